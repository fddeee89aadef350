package game

import (
	"math/rand/v2"
	"slices"
)

// Computer plays one game. It keeps nothing between moves, and has only its seat's observation to go by.
type Computer interface {
	// Due says whether the seat has a move to make, and how long a person would take over it. It is quick.
	Due(Observation, Brief) Effort
	// Move returns a legal move, and the step that it is for, whenever one is Due. It may be slow.
	Move(Observation, Brief, *rand.Rand) (move Move, step int)
	// Object refuses a person's move that only computers must read, if they cannot. The observation is that person's.
	Object(Observation, Brief, Move) error

	// Speaks reports whether it can play with a language's words, and Knows whether it can with one word.
	Speaks(language string) bool
	Knows(language, word string) bool
}

// Brief is what a computer is told besides its observation.
type Brief struct {
	Language string
	Strength Strength
	Members  []Member
	Away     []Seat
	// Computers are the seats that a computer plays.
	Computers []Seat
	// Asked is set when a teammate has asked to see the computer's picks for the move at hand.
	Asked bool
	// Ends is set only while a lesson's coach is on, and is the one thing here that the seat's team may not know.
	// It reports whether a move would end the game, so that the computer can make another.
	Ends func(step int, move Move) bool
}

// MovesFor returns the computer that makes the move for these teammates. That is the first
// of them, or nobody while one of the people is here: computers then only show their picks.
func (b Brief) MovesFor(teammates []Seat) Seat {
	isComputer := func(seat Seat) bool { return slices.Contains(b.Computers, seat) }
	if slices.ContainsFunc(teammates, func(seat Seat) bool { return !isComputer(seat) && !slices.Contains(b.Away, seat) }) {
		return ""
	}
	return Find(teammates, isComputer)
}

// MayShowPicks reports whether a computer's picks would no longer spoil the puzzle: one of the people has picked, or has asked.
func (b Brief) MayShowPicks(teammates []Seat, hasPicked func(Seat) bool) bool {
	return b.Asked || slices.ContainsFunc(teammates, func(seat Seat) bool { return !slices.Contains(b.Computers, seat) && hasPicked(seat) })
}

// Avoids reports whether a move must not be made, because it would cut a lesson short.
func (b Brief) Avoids(step int, move Move) bool { return b.Ends != nil && b.Ends(step, move) }

// Effort is how much thought a move seems to take.
type Effort int

// The efforts.
const (
	NoMove Effort = iota
	Choosing
	Composing
	Following // it comes after a moment that people are still watching
)

// Strength is how hard computers try against people. Beside a person they always do their best.
type Strength string

// The strengths.
const (
	Gentle Strength = "gentle"
	Steady Strength = "steady"
	Sharp  Strength = "sharp"
)

// Strengths lists them, weakest first.
var Strengths = [...]Strength{Gentle, Steady, Sharp}
