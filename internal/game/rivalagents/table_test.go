package rivalagents_test

import (
	"fmt"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	rules "hushword/internal/game/rivalagents"
)

const (
	// Wren gives for Robin and Jay, and Lark for Swift.
	wren, robin, jay, lark, swift game.Seat = "Wren", "Robin", "Jay", "Lark", "Swift"
	spectator                     game.Seat = ""

	ours, theirs, bystander, assassin = 0, 9, 17, 24 // the first card of each role
)

// table is a game that the first team starts, with a key in the order of those roles.
type table struct {
	*testing.T
	match game.Match
	room  game.Table
}

func sit(t *testing.T) *table {
	deal := rules.Dealt{Givers: [2]game.Seat{wren, lark}, Starts: 1, Words: [25]string(gametest.Words(25))}
	for i, seat := range []game.Seat{wren, lark, robin, swift, jay} {
		deal.Members = append(deal.Members, game.Member{Seat: seat, Side: game.Sides[i%2]})
	}
	for card := range deal.Key {
		switch {
		case card < theirs:
			deal.Key[card] = rules.FirstTeams
		case card < bystander:
			deal.Key[card] = rules.SecondTeams
		case card < assassin:
			deal.Key[card] = rules.Bystander
		default:
			deal.Key[card] = rules.Assassin
		}
	}
	return &table{T: t, match: rules.Game.Rules[0].Apply(deal)}
}

func (t *table) seenBy(seat game.Seat) *rules.Observation {
	return t.match.Observe(seat, t.room).(*rules.Observation)
}

func (t *table) apply(events []game.Event) { t.match = game.ApplyAll(t.match, events) }

func (t *table) tryAt(step int, seat game.Seat, move game.Move) error {
	events, err := t.match.Decide(game.Attempt{Seat: seat, Step: step, Move: move}, t.room, nil)
	t.apply(events)
	return err
}

func (t *table) try(seat game.Seat, move game.Move) error {
	return t.tryAt(t.match.Status().Step, seat, move)
}

func (t *table) do(seat game.Seat, move game.Move) {
	t.Helper()
	hushtest.Must(t, t.try(seat, move))
}

// turn gives a clue for the team in turn, and has one of its guessers turn over these cards.
func (t *table) turn(number int, cards ...int) {
	t.Helper()
	team := t.seenBy(spectator).Teams[t.seenBy(spectator).Team-1]
	t.do(team.Giver, rules.GiveClue{Word: "hint", Number: number})
	for _, card := range cards {
		t.do(team.Guessers[0], rules.Guess{Card: card})
	}
}

// expect checks the phase and who is awaited, like "guess [Robin Jay]".
func (t *table) expect(want string) {
	t.Helper()
	o := t.seenBy(spectator)
	hushtest.Equal(t, "the phase and who is awaited", fmt.Sprint(o.Phase, " ", o.Waiting), want)
}
