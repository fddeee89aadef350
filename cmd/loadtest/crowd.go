//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

type game int

const (
	secretCodes game = iota
	decrypt
	rivalAgents
)

// games has each game's id, its name, and about how many moves a long game takes.
var games = [...]struct {
	id, name string
	moves    int
}{{"secret-codes", "Secret Codes", 30}, {"decrypt", "Decrypt", 47}, {"rival-agents", "Rival Agents", 35}}

const (
	beatEvery = 10 * time.Second
	// This many rooms are set up at a time. That is enough to share commits, and too few to inflate the server's heap.
	setUpWidth = 32
	// The schedule waits for a room that has this many moves overdue. Their latency still counts from when they were due.
	backlog = 64
)

// plan returns the game of each room.
func (o options) plan() []game {
	var plan []game
	left := max(0, o.phones)
	for _, g := range [...]game{rivalAgents, decrypt, secretCodes} {
		share := [...]float64{secretCodes: 1, decrypt: o.decrypt, rivalAgents: o.rival}[g]
		rooms := int(float64(left)*share) / o.playersIn(g)
		plan, left = append(plan, slices.Repeat([]game{g}, rooms)...), left-rooms*o.playersIn(g)
		if share == 1 {
			break
		}
	}
	rand.New(rand.NewPCG(o.seed, 0)).Shuffle(len(plan), func(i, j int) { plan[i], plan[j] = plan[j], plan[i] })
	return plan
}

func (o options) playersIn(g game) int {
	return [...]int{secretCodes: 2, decrypt: o.roomSize, rivalAgents: o.rivalSize}[g]
}

// crowd is a server and all the phones on it.
type crowd struct {
	program
	options options
	server  *process
	idle    cost
	rooms   []*room
	seats   []seat
	next    int // the room whose move is next

	sizes     sizes
	faults    faults
	streams   sync.WaitGroup
	stopping  atomic.Bool
	stopBeats func()
}

type seat struct {
	*room
	phone *phone
}

// assemble starts a server and seats every phone in a lobby, with its stream open.
func assemble(ctx context.Context, s program, o options) (c *crowd, err error) {
	c = &crowd{program: s, options: o, stopBeats: func() {}}
	for i, g := range o.plan() {
		r := &room{crowd: c, game: g, path: "/r/" + strconv.Itoa(i), rng: rand.New(rand.NewPCG(o.seed, uint64(i))), arrived: make(chan struct{}, 1)}
		for range o.playersIn(g) {
			p := new(phone)
			r.phones, c.seats = append(r.phones, p), append(c.seats, seat{r, p})
		}
		c.rooms = append(c.rooms, r)
	}
	c.server, err = s.start(ctx)
	if err != nil {
		return nil, err
	}
	sleep(ctx, min(o.warmUp, time.Second)) // Memory settles after the start.
	c.idle, err = c.server.cost()
	if err == nil {
		err = each(ctx, c.rooms, setUpWidth, func(r *room) error { return r.gather(ctx) })
	}
	if err == nil {
		c.startBeats(ctx)
		err = c.connect(ctx, setUpWidth)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *crowd) connect(ctx context.Context, width int) error {
	return each(ctx, c.seats, width, func(s seat) error { return s.connect(ctx, s.phone) })
}

// stagger deals, and plays each room to a random point. A room moves only a few
// times in a window, which must still hold late rounds, endings and rematches.
func (c *crowd) stagger(ctx context.Context) error {
	return each(ctx, c.rooms, setUpWidth, func(r *room) (err error) {
		for n := r.rng.IntN(games[r.game].moves); n >= 0 && err == nil; n-- {
			err = r.play(ctx, time.Now(), new(tally))
		}
		return err
	})
}

// drive schedules moves evenly, room after room, whether or not the server keeps up.
func (c *crowd) drive(ctx context.Context, rate float64, length time.Duration) *tally {
	t := &tally{scheduled: int(rate * length.Seconds())}
	queues := make([]chan time.Time, len(c.rooms))
	var playing sync.WaitGroup
	for i, r := range c.rooms {
		queues[i] = make(chan time.Time, backlog)
		playing.Go(func() {
			for due := range queues[i] {
				c.faults.note(r.play(ctx, due, t))
			}
		})
	}
	began := time.Now().Add(50 * time.Millisecond) // The goroutines above get to their queues first.
	for i := 0; i < t.scheduled && ctx.Err() == nil; i++ {
		due := began.Add(time.Duration(float64(i) / rate * float64(time.Second)))
		sleep(ctx, time.Until(due))
		queues[c.next] <- due
		c.next = (c.next + 1) % len(c.rooms)
	}
	for _, queue := range queues {
		close(queue)
	}
	playing.Wait()
	return t
}

// startBeats spreads the phones' heartbeats evenly over their interval.
func (c *crowd) startBeats(ctx context.Context) {
	beating, stop := context.WithCancel(ctx)
	var posts sync.WaitGroup
	c.stopBeats = func() { stop(); posts.Wait() }
	posts.Go(func() {
		began, gap := time.Now(), beatEvery/time.Duration(len(c.seats))
		for i := 0; beating.Err() == nil; i++ {
			s := c.seats[i%len(c.seats)]
			posts.Go(func() {
				_, err := c.server.post(ctx, s.path+"/beat", s.phone.cookie, nil)
				c.faults.note(err)
			})
			sleep(beating, time.Until(began.Add(time.Duration(i+1)*gap)))
		}
	})
}

// stop ends the server with SIGTERM while every stream is open.
func (c *crowd) stop() (time.Duration, error) {
	c.stopBeats()
	c.stopping.Store(true)
	took, err := c.server.stop()
	c.streams.Wait()
	c.stopping.Store(false)
	return took, err
}

func (c *crowd) close() {
	c.stopBeats()
	c.stopping.Store(true)
	c.server.kill()
	c.streams.Wait()
}

// each calls do for the items, width at a time, and stops at the first error.
func each[T any](ctx context.Context, items []T, width int, do func(T) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range width {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(items) {
					return
				}
				if err := do(items[i]); err != nil {
					fail(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

func sleep(ctx context.Context, length time.Duration) {
	if length > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(length):
		}
	}
}

// inPlay runs a scenario on a server whose rooms are in mid-game, and then ends the server.
func inPlay(ctx context.Context, s program, o options, scenario func(*crowd) error) error {
	c, err := assemble(ctx, s, o)
	if err == nil {
		defer c.close()
		err = c.stagger(ctx)
	}
	if err == nil {
		err = scenario(c)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return nil
}
