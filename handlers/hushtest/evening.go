package hushtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Guest is one browser at an evening.
type Guest struct {
	Caller access.Caller
	Sees   *room.Observation
	Asleep bool
	// Seat and Story are tracked by the test itself, so that they can be compared with what the room says.
	Seat  game.Seat
	Story Story
}

// Evening simulates a party at random, from a seed: one room, and browsers that come and go, claim
// and move seats, and play. They act on their observations, by typed commands.
type Evening struct {
	gametest.Player
	Venue  *Venue
	Room   *live.Room
	Guests []*Guest
	Diary  []Act    // everything that has happened
	Churn  int      // how many more steps in a hundred begin a change of seats
	Names  []string // guests take these in turn, with a number
	// Computers lets the guests add computer players, and has people give clues that a computer can read.
	Computers bool

	plan                            []intent
	claims                          []claim // in order, so that a claim's id follows from its index
	offers                          []offer // reused between steps, to save allocations
	arrivals, names, cookies, clues int
	sides                           secretcodes.Sides // see PlayInSides
}

// Act is one step of an evening.
type Act struct {
	// Action is the type of a room's command, such as "TakeOver", the name of a game's
	// move, or else "wait", "wake", "think", "restart" or "arrive".
	Action  string
	Seat    game.Seat // of whoever acted, beforehand
	Refusal error
}

func (a Act) String() string { return fmt.Sprint(a.Seat, " ", a.Action, " ", a.Refusal) }

// Evening opens a room, and gathers three guests more than the game needs. All but the last two are about to join.
func (v *Venue) Evening(t testing.TB, seed uint64, g *game.Game, skill float64) *Evening {
	t.Helper()
	player := gametest.Player{Rand: rand.New(rand.NewPCG(seed, 3)), Skill: skill}
	e := &Evening{Player: player, Venue: v, Names: []string{"Wren"}, arrivals: 1}
	for range 2*g.MinSide + 3 {
		e.Guests = append(e.Guests, e.newGuest())
	}
	for _, guest := range e.Guests[1 : len(e.Guests)-2] {
		e.plan = append(e.plan, intent{"Join", guest})
	}
	host := e.Guests[0]
	host.Seat, host.Story = room.SeatOf(1), Joined
	code, err := v.Create(host.Caller, room.Create{Name: "Robin", Game: g.ID, List: "en"}, "")
	Must(t, err)
	e.Room, err = v.Get(code)
	Must(t, err)
	Must(t, e.refreshObservations())
	return e
}

func (e *Evening) newGuest() *Guest {
	e.cookies++
	return &Guest{Caller: access.NewCaller("cookie " + strconv.Itoa(e.cookies)), Story: Stranger}
}

// Last returns what the latest Step did.
func (e *Evening) Last() Act { return e.Diary[len(e.Diary)-1] }

// Step makes one thing happen. It fails if an offered command is refused, one that
// was not offered is accepted, or the room and the evening disagree on who sits where.
func (e *Evening) Step() error {
	if err := e.act(); err != nil {
		return err
	}
	return e.refreshObservations()
}

func (e *Evening) act() error {
	if len(e.Diary) > 0 && e.Last().Action == "restart" {
		return e.wait(0) // A server ticks as soon as it is up.
	}
	offers := e.offered()
	if len(e.plan) > 0 {
		return e.follow(offers)
	}
	g := oneOf(e, e.Guests...)
	switch roll := e.IntN(100); {
	case roll < 3:
		e.Diary = append(e.Diary, Act{Action: "restart"})
		e.Venue.Restart(oneOf(e, 0, time.Minute, 2*time.Hour))
		return e.find()
	case roll >= 40 && roll < 80 && len(e.Room.State().Thoughts()) > 0:
		return e.think()
	case roll < 7:
		return e.wait(oneOf(e, 6*time.Second, 31*time.Second, 61*time.Second, 5*time.Minute))
	case roll < 10 && g.Seat != "":
		return e.sleep(g)
	case roll < 13 && g.Seat == "" && g.Sees.Pending == nil:
		e.Diary = append(e.Diary, Act{Action: "arrive"})
		e.Guests[slices.Index(e.Guests, g)] = e.newGuest()
		return nil
	case roll < 15, roll >= 100-e.Churn:
		e.planSeatChange()
		return e.follow(offers)
	case roll < 22 && !g.Asleep && g.Sees.Pending == nil:
		return e.intrude(g, offers)
	case (roll < 45 || len(offers) == 0) && g.Asleep:
		e.Diary = append(e.Diary, Act{Action: "wake", Seat: g.Seat})
		g.Asleep = false
		e.Room.Touch(g.Caller)
		return nil
	case len(offers) == 0:
		return e.wait(time.Second)
	}
	chosen := e.choose(offers)
	return e.send(chosen.to, chosen, true)
}

func (e *Evening) find() (err error) {
	e.Room, err = e.Venue.Get(e.Room.Code())
	return err
}

func (e *Evening) wait(d time.Duration) error {
	e.Diary = append(e.Diary, Act{Action: "wait"})
	e.Venue.Time = e.Venue.Time.Add(d)
	if err := e.find(); err != nil {
		return err
	}
	for _, g := range e.Guests {
		if !g.Asleep {
			e.Room.Touch(g.Caller)
		}
	}
	e.Venue.Tick()
	return nil
}

// think lets one computer make its move.
func (e *Evening) think() error {
	e.Venue.Think()
	err := e.wait(6 * time.Second)
	e.Diary[len(e.Diary)-1].Action = "think"
	e.Venue.Think()
	return err
}

// sleep makes a guest fall silent, as with a flat battery. A page without script sends no heartbeat, and counts as away later.
func (e *Evening) sleep(g *Guest) error {
	quiet := room.AwayWithoutScript
	hasScript := e.IntN(4) > 0
	if hasScript && !g.Asleep {
		e.Room.Beat(g.Caller)
		quiet = 30 * time.Second
	}
	g.Asleep = true
	return e.wait(quiet)
}

// refreshObservations renews every observation, even a sleeper's, without counting as a request.
func (e *Evening) refreshObservations() error {
	state := e.Room.State()
	for _, g := range e.Guests {
		g.Sees = state.Observe(g.Caller)
		if in := g.Seat != ""; e.Room.Has(g.Caller) != in || (g.Sees.Door == nil) != in {
			return fmt.Errorf("the room is wrong about a browser that %s, in seat %q", g.Story, g.Seat)
		}
		if g.Sees.You.Seat != g.Seat {
			return fmt.Errorf("the browser in seat %q is told that it is %+v", g.Seat, g.Sees.You)
		}
	}
	return nil
}

func oneOf[T any](e *Evening, choices ...T) T { return choices[e.IntN(len(choices))] }
