package live

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"hushword/internal/game"
	"hushword/internal/quota"
	"hushword/internal/room"
)

const thinkEvery = 200 * time.Millisecond

// pauses let a person follow the play. They depend on nothing but the kind of move, so they give nothing away.
var pauses = map[game.Effort]time.Duration{
	game.Choosing: 1400 * time.Millisecond, game.Composing: 2400 * time.Millisecond, game.Following: 5500 * time.Millisecond,
}

// coachedPauses leave the time to read what a lesson's coach says, and keep a lesson within its two minutes.
var coachedPauses = map[game.Effort]time.Duration{
	game.Choosing: 5400 * time.Millisecond, game.Composing: 4 * time.Second, game.Following: pauses[game.Following],
}

// pending is a computer's move that waits for its pause to end.
type pending struct {
	room.Thought
	at time.Time
}

// Think has the computers whose pause is over make their moves. It is not for several goroutines at once.
// They think one after another, so that they never take more than one core from the people, and
// addresses take turns. It returns after thinkEvery, so that a long queue cannot hide newly due moves.
func (rs *Rooms) Think() {
	began := rs.Now()
	for r, addr := range rs.withComputers() {
		r.guarded("a computer's move", func() {
			if !r.queued && r.readyThought(began) >= 0 {
				r.queued = true
				rs.thinkers.Push(addr, r)
			}
		})
	}
	var moves sync.WaitGroup // Their writes go side by side, and share commits.
	for r, ok := rs.thinkers.Pop(); ok; r, ok = rs.thinkers.Pop() {
		r.queued = false
		r.guarded("a computer's move", func() { r.think(&moves) })
		if rs.Now().Sub(began) >= thinkEvery {
			break
		}
	}
	moves.Wait()
}

// think makes one move, unless the room has moved on while it waited for its turn.
func (r *Room) think(moves *sync.WaitGroup) {
	i := r.readyThought(r.rooms.Now())
	if i < 0 || r.Closed() {
		return
	}
	thought := r.pending[i].Thought
	r.pending = slices.Delete(r.pending, i, i+1)
	play := thought.Think(r.rooms.rng)
	moves.Go(func() { r.guarded("a computer's move", func() { r.submit(thought, play) }) })
	runtime.Gosched()
}

// withComputers returns those rooms, each with the address that it counts for.
func (rs *Rooms) withComputers() map[*Room]quota.Address {
	rooms := map[*Room]quota.Address{}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.loaded {
		if s := r.State(); s != nil && s.HasComputers() {
			rooms[r] = r.opener
		}
	}
	return rooms
}

// readyThought starts the pause of each move that has become due. It returns the index in r.pending of one whose pause is over, or -1.
func (r *Room) readyThought(now time.Time) int {
	var waiting []pending
	for _, due := range r.State().Thoughts() {
		at := now.Add(pauses[due.Effort])
		if due.Coached {
			at = now.Add(coachedPauses[due.Effort])
		}
		same := func(p pending) bool { return p.Seat == due.Seat && p.Match == due.Match && p.Effort == due.Effort }
		if i := slices.IndexFunc(r.pending, same); i >= 0 {
			at = r.pending[i].at
		}
		waiting = append(waiting, pending{due, at})
	}
	r.pending = waiting
	return slices.IndexFunc(waiting, func(p pending) bool { return !now.Before(p.at) })
}

// submit needs no retry: a move that was not made is still due when the computer next looks.
func (r *Room) submit(thought room.Thought, play room.Play) {
	err := r.change(func(s *room.State, inputs room.Inputs) (room.Result, error) {
		return s.DecideThought(thought, play, inputs)
	})
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && (refusal.Kind == game.Invalid || refusal.Kind == game.Forbidden) {
		r.rooms.Log.Error("a computer's move was refused", "room", r.id, "error", err)
	}
}
