package gametest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"hushword/internal/game"
)

// maxSteps is many times the longest game, with all its talk and wrong taps.
const maxSteps = 3000

// run is one random game.
type run struct {
	*rand.Rand
	subject Subject
	player  Player

	match game.Match
	table game.Table
	seats []game.Seat // everyone who has ever played

	stored  []string     // each move's events
	history []game.Match // the match after each of them
	kinds   map[string]bool
}

// choice is an offer, and who has it.
type choice struct {
	Offer
	seat game.Seat
	own  game.Observation
}

func newRun(subject Subject, seed uint64) *run {
	rng := rand.New(rand.NewPCG(seed, 1))
	player := Player{Rand: rng, Skill: []float64{0, 0.5, 0.8, 0.97}[seed%4], Dawdle: float64(seed%3) / 3}
	return &run{Rand: rng, subject: subject, player: player, kinds: map[string]bool{}}
}

// empty is a match of the latest rules, before its first event.
func (r *run) empty() game.Match {
	rules := r.subject.Game.Rules
	return rules[len(rules)-1]
}

func (r *run) play() error {
	if err := r.deal(); err != nil {
		return err
	}
	for steps := 0; !r.match.Status().Over(); steps++ {
		if steps == maxSteps {
			return errors.New("the game does not end")
		}
		if err := r.step(); err != nil {
			return err
		}
	}
	return errors.Join(r.checkEnd(), r.checkBlunder(nil), r.checkReplay())
}

func (r *run) deal() error {
	g := r.subject.Game
	setup := game.Setup{Words: Words(g.Words), Options: g.Options, Played: r.IntN(2)}
	if choices := r.subject.Options; len(choices) > 0 {
		setup.Options = choices[r.IntN(len(choices))]
	}
	g = g.With(setup.Options)
	for i, side := range game.Sides {
		for range min(g.MinSide+r.IntN(3), g.MaxSide) {
			setup.Members = append(setup.Members, r.newcomer(side))
		}
		setup.RoleHolders[i] = r.seats[len(r.seats)-1]
	}
	r.match, r.table.Computers = r.empty(), slices.Clone(r.seats[:r.IntN(2)])
	return r.record(g.Deal(setup, r.Rand))
}

func (r *run) newcomer(side game.Side) game.Member {
	n := len(r.seats) + 1
	seat := game.Seat("p" + strconv.Itoa(n))
	r.seats = append(r.seats, seat)
	return game.Member{Seat: seat, Side: side, Joined: n}
}

func (r *run) record(events []game.Event) error {
	for _, e := range events {
		r.kinds[e.Kind()] = true
	}
	data, err := game.Encode(events)
	r.match = game.ApplyAll(r.match, events)
	r.stored, r.history = append(r.stored, data), append(r.history, r.match)
	return err
}

// shortSide returns a side that has too few members, or 0.
func (r *run) shortSide() game.Side {
	if casting, ok := r.match.(game.Casting); ok {
		return game.Find(game.Sides[:], func(side game.Side) bool { return casting.Vacant(side, r.table) })
	}
	var sizes [len(game.Sides)]int
	for _, m := range r.match.Members() {
		sizes[m.Side-1]++
	}
	return game.Side(1 + slices.IndexFunc(sizes[:], func(size int) bool { return size < r.subject.Game.MinSide }))
}

// look returns what each member sees, and every move that is open to one of them.
func (r *run) look() (observations []game.Observation, choices []choice) {
	for _, m := range r.match.Members() {
		own := r.match.Observe(m.Seat, r.table)
		observations = append(observations, own)
		for _, offer := range r.subject.Offers(own) {
			choices = append(choices, choice{offer, m.Seat, own})
		}
	}
	return observations, choices
}

func (r *run) step() error {
	observations, choices := r.look()
	if err := errors.Join(r.checkObservations(observations, choices), r.checkBlunder(choices)); err != nil {
		return err
	}
	members, short := r.match.Members(), r.shortSide()
	switch roll := r.IntN(1000); {
	case short != 0 && (roll < 400 || len(choices) == 0):
		return r.record(r.match.Join(r.newcomer(short), r.Rand))
	case roll >= 999:
		return r.record(r.match.End())
	case roll >= 980 && len(members) > 0:
		return r.record(r.match.Leave(members[r.IntN(len(members))].Seat, r.Rand))
	case roll >= 960:
		r.toggleAway(r.seats[r.IntN(len(r.seats))])
		return nil
	case roll >= 930:
		return r.record(r.match.Expire())
	case len(choices) == 0:
		return nil
	case roll >= 200: // Mostly play, not talk.
		if play := slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return Talk(c.Name) }); len(play) > 0 {
			choices = play
		}
	}
	return r.checkMove(r.pick(choices, observations), r.pick(choices, observations))
}

func (r *run) toggleAway(seat game.Seat) {
	if i := slices.Index(r.table.Away, seat); i >= 0 {
		r.table.Away = slices.Delete(r.table.Away, i, i+1)
		return
	}
	r.table.Away = append(r.table.Away, seat)
}

func (r *run) pick(choices []choice, observations []game.Observation) game.Attempt {
	c := choices[r.IntN(len(choices))]
	return game.Attempt{Seat: c.seat, Step: c.Step, Move: r.subject.Move(r.player, c.Name, c.own, observations)}
}
