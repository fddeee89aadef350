// Package gametest owns the properties that every game must hold, and the
// random players that test them.
package gametest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"hushword/internal/game"
)

// maxSteps is many times the longest game, with all its talk and wrong taps.
const maxSteps = 3000

// Check plays seeded random games, with legal and illegal moves, clocks that run
// out and players who come and go. It returns how many ended in each way.
func Check(t *testing.T, g *game.Game, games int) map[game.Outcome]int {
	t.Helper()
	outcomes, kinds := map[game.Outcome]int{}, map[string]bool{}
	for seed := range uint64(games) {
		player := Player{Rand: rand.New(rand.NewPCG(seed, 1)), Skill: []float64{0, 0.5, 0.8, 0.97}[seed%4], Dawdle: float64(seed%3) / 3}
		r := &run{game: g, Player: player, kinds: kinds}
		if err := r.play(); err != nil {
			t.Fatalf("seed %d, after %d moves: %v", seed, len(r.stored), err)
		}
		outcomes[r.match.Status().Outcome]++
	}
	for _, e := range g.Events {
		if !kinds[e.Kind()] {
			t.Errorf("no game had a %q event", e.Kind())
		}
	}
	t.Logf("%d games: %v", games, outcomes)
	return outcomes
}

// Words returns n different words that no random clue can collide with.
func Words(n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = "Word" + strconv.Itoa(i)
	}
	return words
}

// run is one game.
type run struct {
	Player
	game  *game.Game
	match game.Match
	table game.Table

	stored  []string     // each move's events
	history []game.Match // the match after each of them
	kinds   map[string]bool
}

// form is an offer, and who has it.
type form struct {
	*game.Offer
	seat  game.Seat
	board any
}

func (r *run) play() error {
	setup := game.Setup{Words: Words(r.game.Words), Played: r.IntN(2)}
	if choices := r.game.Tokens; len(choices) > 0 {
		setup.Tokens = choices[r.IntN(len(choices))]
	}
	for _, side := range game.Sides {
		for range min(r.game.MinSide+r.IntN(2), r.game.MaxSide) {
			setup.Members = append(setup.Members, r.newcomer(side))
		}
	}
	r.match = r.game.Empty
	err := r.record(r.game.Deal(setup, r.Rand))
	for steps := 0; err == nil && !r.match.Status().Over(); steps++ {
		if steps == maxSteps {
			return errors.New("the game does not end")
		}
		err = r.step()
	}
	if err != nil {
		return err
	}
	if forms, _, _ := r.look(); len(forms) > 0 {
		return fmt.Errorf("%q is offered after the end", forms[0].Action)
	}
	return errors.Join(r.blunder(nil), r.replay())
}

func (r *run) newcomer(side game.Side) game.Member {
	n := len(r.table.People) + 1
	seat := game.Seat("p" + strconv.Itoa(n))
	r.table.People = append(r.table.People, game.Person{Seat: seat, Name: "Wren " + strconv.Itoa(n)})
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

// look collects everyone's forms, and checks that the game is not stuck.
func (r *run) look() (forms []form, boards []any, err error) {
	public := r.match.View("", r.table)
	if len(Offers(public.Board)) > 0 || public.Mine {
		return nil, nil, errors.New("a spectator is asked to move")
	}
	for _, m := range r.match.Members() {
		view, able := r.match.View(m.Seat, r.table), false
		for _, offer := range Offers(view.Board) {
			forms, able = append(forms, form{offer, m.Seat, view.Board}), able || Advances(offer.Action)
		}
		boards = append(boards, view.Board)
		if awaited := slices.Contains(public.Waiting, m.Seat); able != awaited || view.Mine != awaited || view.Prompt.ID == "" {
			err = fmt.Errorf("%s: awaited %t, has a form %t, is told %q", m.Seat, awaited, able, view.Prompt.ID)
		}
	}
	if len(public.Waiting) == 0 && (public.Need.ID == "" || r.shortSide() == 0) {
		err = errors.New("nobody can move, and nobody is missing")
	}
	return forms, boards, err
}

func (r *run) size(side game.Side) (n int) {
	for _, m := range r.match.Members() {
		if m.Side == side {
			n++
		}
	}
	return n
}

func (r *run) shortSide() game.Side {
	for _, side := range game.Sides {
		if r.size(side) < r.game.MinSide {
			return side
		}
	}
	return 0
}

func (r *run) step() error {
	forms, boards, err := r.look()
	if err == nil {
		err = r.blunder(forms)
	}
	if err != nil {
		return err
	}
	members := r.match.Members()
	switch roll := r.IntN(1000); {
	case r.shortSide() != 0 && (roll < 400 || len(forms) == 0):
		return r.record(r.match.Join(r.newcomer(r.shortSide()), r.Rand))
	case roll >= 999:
		return r.record(r.match.End())
	case roll >= 980:
		return r.record(r.match.Leave(members[r.IntN(len(members))].Seat, r.Rand))
	case roll >= 960:
		person := &r.table.People[r.IntN(len(r.table.People))]
		person.Away = !person.Away
		return nil
	case roll >= 930:
		return r.record(r.match.Expire())
	case len(forms) == 0:
		return nil
	case roll >= 200: // Mostly play, not talk.
		if play := slices.DeleteFunc(slices.Clone(forms), func(f form) bool { return Talk(f.Action) }); len(play) > 0 {
			forms = play
		}
	}
	return r.move(forms, boards)
}

func (r *run) move(forms []form, boards []any) error {
	pick := func() game.Move {
		f := forms[r.IntN(len(forms))]
		return game.Move{Seat: f.seat, Action: f.Action, Step: f.Step, Fields: r.Fill(f.Action, f.board, boards)}
	}
	before, move, rival := r.match, pick(), pick()
	events, err := before.Decide(move, r.table, r.Rand)
	if err != nil {
		return fmt.Errorf("the offered %q: %w", move.Action, err)
	}
	if err := r.record(events); err != nil {
		return err
	}
	if again, _ := r.match.Decide(move, r.table, r.Rand); len(again) > 0 {
		return fmt.Errorf("a double tap on %q acts twice", move.Action)
	}
	// A move whose write fails is applied and thrown away. It must leave no mark on any other match.
	if events, err = before.Decide(rival, r.table, r.Rand); err != nil {
		return fmt.Errorf("the offered %q: %w", rival.Action, err)
	}
	game.ApplyAll(before, events)
	return nil
}

var (
	anyAction = []string{"clue", "guess", "stop", "handover", "clues", "answer", "pass", "draft", "chat", "note", "", "dance"}
	anyField  = []string{"word", "number", "card", "clue1", "clue2", "clue3", "digit1", "digit2", "digit3", "text", "column", "note"}
	anyValue  = []string{"", " ", "0", "1", "2", "3", "4", "5", "-1", "25", "99999999999999999999", "Word1", "two words", "\xff", "٣", "🐦"}
)

// blunder posts anything, from anyone. It is refused, unless it happens to be on offer.
func (r *run) blunder(forms []form) error {
	move := game.Move{Action: anyAction[r.IntN(len(anyAction))], Step: r.IntN(len(r.stored) + 2), Fields: url.Values{}}
	if i := r.IntN(len(r.table.People) + 1); i < len(r.table.People) {
		move.Seat = r.table.People[i].Seat
	}
	if len(forms) > 0 && r.IntN(4) > 0 {
		move.Step = forms[r.IntN(len(forms))].Step
	}
	for _, field := range anyField {
		move.Fields.Set(field, anyValue[r.IntN(len(anyValue))])
	}
	events, err := r.match.Decide(move, r.table, r.Rand)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Message.ID != "" && events == nil {
		return nil
	}
	offered := slices.ContainsFunc(forms, func(f form) bool {
		return f.seat == move.Seat && f.Action == move.Action && (f.Step == move.Step || Talk(f.Action))
	})
	switch {
	case err != nil:
		return fmt.Errorf("%q from %q did not get a plain refusal: %w", move.Action, move.Seat, err)
	case !offered:
		return fmt.Errorf("%q from %q was not offered, and was accepted", move.Action, move.Seat)
	}
	game.ApplyAll(r.match, events)
	return nil
}

// replay compares each match as it is now, after every later Decide, View and
// Apply, with one freshly read from the stored events.
func (r *run) replay() error {
	match := r.game.Empty
	for i, data := range r.stored {
		events, err := r.game.Decode(data)
		if err != nil {
			return err
		}
		if match = game.ApplyAll(match, events); !reflect.DeepEqual(match, r.history[i]) {
			return fmt.Errorf("the match after move %d differs from its replay:\n%+v\n%+v", i+1, r.history[i], match)
		}
	}
	return nil
}
