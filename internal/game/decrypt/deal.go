// Package decrypt owns the rules of Decrypt: two teams pass three-digit codes in
// clues that the other team hears too. It includes each team's private huddle.
package decrypt

import (
	"math/rand/v2"

	"hushword/internal/game"
)

const (
	keywords = 4
	maxTurns = 16 // eight rounds
	toEnd    = 2  // tokens of one kind that end the game
	minTeam  = 2
	maxClue  = 60
)

// Game is Decrypt.
var Game = &game.Game{
	ID: "decrypt", Rules: 1,
	Teams: true, MinSide: minTeam, MaxSide: 10, Seats: 12,
	Words: 2 * keywords, Pool: 40,
	Deal:  deal,
	Empty: match{},
	Events: []game.Event{
		Dealt{}, TurnBegan{}, CodeDrawn{}, Clued{}, Intercepted{}, Revealed{}, Joined{}, Left{}, Finished{},
		Drafted{}, Said{}, Noted{},
	},
}

// Code is three different digits from 1 to 4. In a draft, 0 is a digit not yet picked.
type Code [3]int

// String returns the code like "314".
func (c Code) String() string {
	return string([]byte{'0' + byte(c[0]), '0' + byte(c[1]), '0' + byte(c[2])})
}

// Dotted returns the code as people read it, like "3·1·4".
func (c Code) Dotted() string {
	s := c.String()
	return s[:1] + "·" + s[1:2] + "·" + s[2:]
}

// Complete reports whether all three digits are picked.
func (c Code) Complete() bool { return c[0] != 0 && c[1] != 0 && c[2] != 0 }

func drawCode(rng *rand.Rand) Code {
	p := rng.Perm(keywords)
	return Code{p[0] + 1, p[1] + 1, p[2] + 1}
}

func deal(setup game.Setup, rng *rand.Rand) []game.Event {
	d := Dealt{Members: setup.Members, LastClued: setup.LastClued}
	copy(d.Keywords[0][:], setup.Words)
	copy(d.Keywords[1][:], setup.Words[keywords:])
	m, _ := match{}.Apply(d).(match)
	return append([]game.Event{d}, m.beginTurn(game.Sides[setup.Played%2], rng)...)
}
