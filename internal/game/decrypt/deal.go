// Package decrypt owns the rules of Decrypt: two teams pass three-digit codes in
// clues that the other team hears too. It includes each team's private picks and notes.
package decrypt

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
)

// The numbers of the game.
const (
	Keywords    = 4  // for each team
	MaxTurns    = 16 // eight rounds
	TokensToEnd = 2  // of one kind
	minTeam     = 2
	maxClue     = 60
)

// Game is Decrypt.
var Game = &game.Game{
	ID:      "decrypt",
	Compete: true, MinSide: minTeam, MaxSide: 10, Seats: 12,
	Words: 2 * Keywords, HiddenWords: true,
	Options: Options{Pace: InTurns},
	Deal:    deal,
	Rules:   []game.Match{&match{}},
	Events: []game.Event{
		Dealt{}, TurnBegan{}, CodeDrawn{}, Clued{}, Intercepted{}, Revealed{}, Joined{}, Left{}, Finished{},
		Drafted{}, Noted{}, Suggested{}, DrawnAhead{}, Sealed{}, Unsealed{}, Named{},
	},
}

// Code is three different digits from 1 to 4. In a draft, 0 is a digit not yet picked.
type Code [3]int

// String returns the code like "314".
func (c Code) String() string {
	return string([]byte{'0' + byte(c[0]), '0' + byte(c[1]), '0' + byte(c[2])})
}

// Complete reports whether all three digits are picked.
func (c Code) Complete() bool { return c[0] != 0 && c[1] != 0 && c[2] != 0 }

// legal reports whether the digits picked so far are different, and from 1 to 4.
func (c Code) legal() bool {
	for i, digit := range c {
		if digit < 0 || digit > Keywords || digit != 0 && slices.Contains(c[:i], digit) {
			return false
		}
	}
	return true
}

func drawCode(rng *rand.Rand) Code {
	p := rng.Perm(Keywords)
	return Code{p[0] + 1, p[1] + 1, p[2] + 1}
}

func deal(setup game.Setup, rng *rand.Rand) []game.Event {
	options, _ := setup.Options.(Options)
	d := Dealt{Members: setup.Members, LastClued: setup.LastClued, Together: options.Pace == Together, Language: setup.Language}
	copy(d.Keywords[0][:], setup.Words)
	copy(d.Keywords[1][:], setup.Words[Keywords:])
	return append([]game.Event{d}, new(match).after(d).beginTurn(game.Sides[setup.Played%2], rng)...)
}
