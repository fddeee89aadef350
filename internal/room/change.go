package room

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/deck"
	"hushword/internal/room/standings"
)

// Inputs is all that a decision needs from outside the room.
type Inputs struct {
	Now   time.Time
	Heard Heard
	Rand  *rand.Rand
	// These hold what the command Reads.
	Stock   deck.Stock
	Past    Past
	History standings.History
}

// Result is an accepted change. Until its Writes are stored, nobody may see Next.
type Result struct {
	Next    *State
	Writes  Writes
	Visible bool      // somebody's observation may differ
	Arrived game.Seat // a seat that has a new browser, which counts as heard from now
	Chatter bool      // it is only chat or a private note, whose rate is limited
}

// change is a private copy of a state, on its way to becoming the next one.
type change struct {
	asker
	Inputs
	result Result
}

// Decide returns the result of a request, or a *game.Refusal. It never alters s.
func (s *State) Decide(request Request, inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		if err := c.Check(request); err != nil {
			return err
		}
		c.asker = c.State.asker(request.Caller)
		return request.Command.apply(c)
	})
}

// change is the one path from a state to the next.
func (s *State) change(inputs Inputs, do func(*change) error) (Result, error) {
	next := *s
	next.players, next.settledTable = slices.Clone(s.players), nil
	next.away = s.whoIsAway(inputs.Now, inputs.Heard)
	next.settings.Door = s.settings.Door.Expire(inputs.Now)
	next.settings.announcements = s.settings.announcements.expire(inputs.Now)
	c := &change{asker: asker{State: &next}, Inputs: inputs}
	c.followAbsence()
	if err := do(c); err != nil {
		return Result{}, err
	}
	c.followAbsence()
	if next.settings.Door.Claims != nil {
		next.settings.Door = next.settings.Door.Settle(next.inside(), c.Now)
	}
	c.settleVolunteers()
	c.followGameWithClock()
	next.settings.Deck = next.dealer().Recounted(c.Stock.Own)
	c.noteDifferences(s)

	sameAway := slices.Equal(s.away, next.away) && slices.Equal(s.absent, next.absent)
	if !sameAway || !slices.Equal(s.players, next.players) || !slices.Equal(s.members, next.members) {
		next.people = next.listPeople()
	}
	next.settledTable = new(next.table())
	c.result.Next = &next
	c.result.Visible = !sameAway || !c.result.Writes.Empty()
	return c.result, nil
}

// record applies a move's events to the match, and stores them with the change.
func (c *change) record(events []game.Event) error {
	if len(events) == 0 {
		return nil
	}
	data, err := game.Encode(events)
	if err != nil {
		return err
	}
	wasOver := c.over()
	c.onScreen = c.after(events, len(data))
	c.result.Writes.Moves = append(c.result.Writes.Moves, Move{Match: c.settings.Match, Number: c.moves, Events: data})
	if c.over() && !wasOver {
		c.closeMatch()
	}
	return nil
}

// noteDifferences adds the writes that no command has to remember to ask for.
func (c *change) noteDifferences(before *State) {
	writes := &c.result.Writes
	if !reflect.DeepEqual(&c.settings, &before.settings) {
		writes.Settings = &c.settings
	}
	if !c.activeAt.Equal(before.activeAt) {
		writes.ActiveAt = c.activeAt
	}
	if slices.Equal(c.players, before.players) {
		return
	}
	for _, p := range c.players {
		if !slices.Contains(before.players, p) {
			writes.Players = append(writes.Players, p)
		}
	}
	for _, p := range before.players {
		if !slices.ContainsFunc(c.players, func(kept Player) bool { return kept.Seat == p.Seat }) {
			writes.Deleted = append(writes.Deleted, p)
		}
	}
}
