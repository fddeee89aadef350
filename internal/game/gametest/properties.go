package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"hushword/internal/game"
)

// checkObservations holds that everyone is told the same of who is awaited and
// who is missing, that the awaited alone can play on, and that the game is not stuck.
func (r *run) checkObservations(observations []game.Observation, choices []choice) error {
	public, short := r.match.Observe("", r.table), r.match.ShortHanded(r.table)
	waiting := public.Awaited()
	switch {
	case len(r.subject.Offers(public)) > 0, slices.Contains(waiting, ""):
		return errors.New("a spectator is asked to move")
	case r.subject.Lacks(public) != short:
		return fmt.Errorf("short-handed is %t, and a spectator is told otherwise", short)
	case len(waiting) == 0 && !r.match.Status().Over() && (!short || r.shortSide() == 0):
		return errors.New("nobody can move, and nobody is missing")
	}
	for i, m := range r.match.Members() {
		able := slices.ContainsFunc(choices, func(c choice) bool { return c.seat == m.Seat && c.Advances() })
		switch own, awaited := observations[i], slices.Contains(waiting, m.Seat); {
		case able != awaited:
			return fmt.Errorf("%s: awaited %t, has a move %t", m.Seat, awaited, able)
		case !slices.Equal(own.Awaited(), waiting):
			return fmt.Errorf("%s is told that the game awaits %v, and a spectator %v", m.Seat, own.Awaited(), waiting)
		case r.subject.Lacks(own) != short:
			return fmt.Errorf("short-handed is %t, and %s is told otherwise", short, m.Seat)
		}
	}
	return nil
}

// checkEnd holds that a finished game waits for nobody, and that whatever it still offers runs out and changes no result.
func (r *run) checkEnd() error {
	result := r.match.Status()
	for range len(game.Sides) + 1 {
		observations, choices := r.look()
		if err := r.checkObservations(observations, choices); err != nil || len(choices) == 0 {
			return err
		}
		if err := r.checkMove(r.pick(choices, observations), r.pick(choices, observations)); err != nil {
			return err
		}
		if r.match.Status() != result {
			return fmt.Errorf("%q changes the result", choices[0].Name)
		}
	}
	return errors.New("moves go on after the end")
}

// checkMove plays an offered move, which must be accepted and act only once.
// The rival is another that was offered at the same moment.
func (r *run) checkMove(attempt, rival game.Attempt) error {
	before := r.match
	events, err := before.Decide(attempt, r.table, r.Rand)
	if err != nil {
		return fmt.Errorf("the offered %T: %w", attempt.Move, err)
	}
	if err := r.record(events); err != nil {
		return err
	}
	if again, _ := r.match.Decide(attempt, r.table, r.Rand); len(again) > 0 {
		return fmt.Errorf("a double tap on %T acts twice", attempt.Move)
	}
	// A move whose write fails is applied and thrown away. It must leave no mark on any other match.
	events, err = before.Decide(rival, r.table, r.Rand)
	if err != nil {
		return fmt.Errorf("the offered %T: %w", rival.Move, err)
	}
	game.ApplyAll(before, events)
	return nil
}

// checkBlunder attempts anything, from anyone. It is refused, unless it happens to be on offer.
func (r *run) checkBlunder(choices []choice) error {
	name, move := r.subject.Blunder(r.Rand)
	attempt := game.Attempt{Step: r.IntN(len(r.stored) + 2), Move: move}
	if i := r.IntN(len(r.seats) + 1); i < len(r.seats) {
		attempt.Seat = r.seats[i]
	}
	if len(choices) > 0 && r.IntN(4) > 0 {
		attempt.Step = choices[r.IntN(len(choices))].Step
	}
	events, err := r.match.Decide(attempt, r.table, r.Rand)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Reason != "" && events == nil {
		return nil
	}
	offered := slices.ContainsFunc(choices, func(c choice) bool {
		return c.seat == attempt.Seat && c.Name == name && (c.Step == attempt.Step || Talk(name))
	})
	switch {
	case err != nil:
		return fmt.Errorf("%T from %q did not get a plain refusal: %w", move, attempt.Seat, err)
	case !offered:
		return fmt.Errorf("%T from %q was not offered, and was accepted", move, attempt.Seat)
	}
	game.ApplyAll(r.match, events)
	return nil
}

// checkReplay compares each match as it is now, after every later Decide, Observe
// and Apply, with one freshly read from the stored events.
func (r *run) checkReplay() error {
	match := r.empty()
	for i, data := range r.stored {
		events, err := r.subject.Game.Decode(data)
		if err != nil {
			return err
		}
		match = game.ApplyAll(match, events)
		if !reflect.DeepEqual(match, r.history[i]) {
			return fmt.Errorf("the match after move %d differs from its replay:\n%+v\n%+v", i+1, r.history[i], match)
		}
	}
	return nil
}
