package live

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"hushword/internal/game"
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

// Think has every computer whose pause is over make its move. It is not for several goroutines at once.
// They think one after another, so that they never take more than one core from the people.
func (rs *Rooms) Think() {
	var moves sync.WaitGroup // Their writes go side by side, and share commits.
	for _, r := range rs.withComputers() {
		r.guarded("a computer's move", func() {
			if thought, ready := r.nextThought(rs.Now()); ready {
				play := thought.Think(rs.rng)
				moves.Go(func() { r.guarded("a computer's move", func() { r.submit(thought, play) }) })
				runtime.Gosched()
			}
		})
	}
	moves.Wait()
}

func (rs *Rooms) withComputers() (rooms []*Room) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, r := range rs.loaded {
		if s := r.State(); s != nil && s.HasComputers() {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// nextThought starts the pause of each move that has become due, and takes out one whose pause is over.
func (r *Room) nextThought(now time.Time) (thought room.Thought, ready bool) {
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
		if !ready && !now.Before(at) {
			thought, ready = due, true
		} else {
			waiting = append(waiting, pending{due, at})
		}
	}
	r.pending = waiting
	return thought, ready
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
