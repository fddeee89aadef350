// Package secretcodes owns the rules of Secret Codes: two partners, or two sides, each
// holding a different key, find fifteen agents among 25 words.
package secretcodes

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Role is what a key says of a card.
type Role string

// The roles.
const (
	Agent     Role = "agent"
	Bystander Role = "bystander"
	Assassin  Role = "assassin"
)

// Agents is how many there are to find, on both keys together.
const Agents = 15

// overlap is how many cards have each pair of roles.
var overlap = [...]struct {
	first, second Role
	cards         int
}{
	{Agent, Agent, 3}, {Agent, Bystander, 5}, {Agent, Assassin, 1},
	{Bystander, Agent, 5}, {Bystander, Bystander, 7}, {Bystander, Assassin, 1},
	{Assassin, Agent, 1}, {Assassin, Bystander, 1}, {Assassin, Assassin, 1},
}

// Overlap returns how many cards have one role on either key, and the other role on the other.
func Overlap(one, other Role) (cards int) {
	for _, pair := range overlap {
		if pair.first == one && pair.second == other {
			cards = pair.cards
		}
	}
	return cards
}

// Game is Secret Codes.
var Game = &game.Game{
	ID:      "secret-codes",
	MinSide: 1, MaxSide: 1, Seats: 2,
	Words:   grid.Cards,
	Options: Options{Tokens: 9},
	Reseat:  reseat,
	Deal:    deal,
	Daily:   dailyScore,
	Rules:   []game.Match{&match{}},
	Events: []game.Event{
		Dealt{}, Clued{}, Guessed{}, TurnEnded{}, HuntPassed{}, SeatChanged{}, Finished{}, Invited{}, Pencilled{}, Prepared{},
		Joined{}, Left{}, grid.Pointed{},
	},
}

func deal(setup game.Setup, rng *rand.Rand) []game.Event {
	options, _ := setup.Options.(Options)
	d := Dealt{Words: [grid.Cards]string(setup.Words), Tokens: options.Tokens, Language: setup.Language}
	for _, m := range slices.Backward(setup.Members) {
		d.Seats[m.Side-1] = m.Seat
	}
	if options.Sides == Teams {
		d.Members = setup.Members
	}
	places := rng.Perm(grid.Cards)
	for _, pair := range overlap {
		for _, card := range places[:pair.cards] {
			d.Keys[0][card], d.Keys[1][card] = pair.first, pair.second
		}
		places = places[pair.cards:]
	}
	return []game.Event{d}
}
