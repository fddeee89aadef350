// Package rules is a toy game that exists only to prove what adding one takes. One
// player is shown a secret number, and the other has a few tries to find it.
package rules

import (
	"cmp"
	"math/rand/v2"

	"hushword/internal/game"
)

// Highest is the largest number that can be the secret.
const Highest = 8

// Game is Higher or Lower. The first side keeps the secret, and the second guesses.
var Game = &game.Game{
	ID: "higher", MinSide: 1, MaxSide: 1, Seats: 2,
	Options: Options{Tries: 4},
	Rules:   []game.Match{match{}},
	Events:  []game.Event{Dealt{}, Tried{}, Finished{}},
	Deal: func(setup game.Setup, rng *rand.Rand) []game.Event {
		return []game.Event{Dealt{Members: setup.Members, Secret: 1 + rng.IntN(Highest), Tries: setup.Options.(Options).Tries}}
	},
}

// Options are what the host chooses.
type Options struct{ Tries int }

// With returns these options with all that is set in change.
func (o Options) With(change game.Options) (game.Options, error) {
	o.Tries = cmp.Or(change.(Options).Tries, o.Tries)
	if o.Tries != 1 && o.Tries != 4 {
		return nil, game.ErrNoSuchOption
	}
	return o, nil
}

// Try is the one move.
type Try struct{ Number int }

// ErrOutOfRange refuses a number that cannot be the secret.
var ErrOutOfRange = game.NewRefusal(game.Invalid, "the number is out of range")

// The events.
type (
	Dealt struct {
		Members       []game.Member
		Secret, Tries int
	}
	Tried    struct{ Number int }
	Finished struct{ Outcome game.Outcome }
)

func (Dealt) Kind() string    { return "dealt" }
func (Tried) Kind() string    { return "tried" }
func (Finished) Kind() string { return "finished" }

// Observation is what one seat knows.
type Observation struct {
	game.Status
	Secret  int // the keeper's alone
	Step    int
	Higher  bool // than the last try
	MayTry  bool
	Waiting []game.Seat

	Above, Below int // the tries have shown the secret to lie between these
}

// Awaited returns the guesser.
func (o *Observation) Awaited() []game.Seat { return o.Waiting }

// Taught reports whether the lesson has shown all that there is, which one try does.
func (o *Observation) Taught() bool { return o.Step > 0 }

type match struct {
	deal    Dealt
	step    int
	last    int
	outcome game.Outcome

	above, below int
}

func (m match) Decide(attempt game.Attempt, _ game.Table, _ *rand.Rand) ([]game.Event, error) {
	try, known := attempt.Move.(Try)
	switch {
	case !known || game.SideOf(m.deal.Members, attempt.Seat) != 2:
		return nil, game.ErrNotYourMove
	case attempt.Step != m.step:
		return nil, game.ErrStale
	case try.Number < 1 || try.Number > Highest:
		return nil, ErrOutOfRange.With(game.Details{N: Highest})
	case try.Number == m.deal.Secret:
		return []game.Event{Tried(try), Finished{game.Won}}, nil
	case m.step+1 == m.deal.Tries:
		return []game.Event{Tried(try), Finished{game.Lost}}, nil
	}
	return []game.Event{Tried(try)}, nil
}

func (m match) Apply(event game.Event) game.Match {
	switch e := event.(type) {
	case Dealt:
		m.deal, m.below = e, Highest+1
	case Tried:
		m.step, m.last = m.step+1, e.Number
		if e.Number < m.deal.Secret {
			m.above = e.Number
		} else {
			m.below = e.Number
		}
	case Finished:
		m.outcome = e.Outcome
	}
	return m
}

func (m match) Observe(seat game.Seat, _ game.Table) game.Observation {
	o := &Observation{Status: m.Status(), Step: m.step, Higher: m.deal.Secret > m.last, Above: m.above, Below: m.below}
	for _, member := range m.deal.Members {
		switch {
		case member.Side == 1 && member.Seat == seat:
			o.Secret = m.deal.Secret
		case member.Side == 2 && !o.Over():
			o.Waiting, o.MayTry = []game.Seat{member.Seat}, member.Seat == seat
		}
	}
	return o
}

func (m match) Status() game.Status {
	if m.outcome != "" {
		return game.Status{Phase: game.PhaseOver, Begun: true, Outcome: m.outcome}
	}
	return game.Status{Phase: "trying", Begun: m.step > 0}
}

// The game has no clock and no latecomers, and ends when either player leaves.

func (m match) Members() []game.Member                   { return m.deal.Members }
func (match) ShortHanded(game.Table) bool                { return false }
func (match) Secret(game.Seat) int                       { return 0 }
func (match) Expire() []game.Event                       { return nil }
func (match) Join(game.Member, *rand.Rand) []game.Event  { return nil }
func (m match) Leave(game.Seat, *rand.Rand) []game.Event { return m.End() }
func (match) End() []game.Event                          { return []game.Event{Finished{game.Ended}} }

func (match) KnowsAnswer(game.Seat, game.Table) bool { return false }
