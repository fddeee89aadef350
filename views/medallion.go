package views

import (
	"slices"

	"hushword/internal/game"
)

// Medallion is a person as they sit at the table: their animal, their name, and what they are doing.
// The template "medallion" draws it. The zero Medallion is nobody.
type Medallion struct {
	Name, Character string // without a name, the animal stands alone
	You, Away       bool
	Doing           Activity
}

// Activity is what a person's animal shows them doing.
type Activity string

// The activities of someone for whom the game is waiting.
const (
	Thinking Activity = "thinking"
	Writing  Activity = "writing"
)

// Medallion describes whoever holds a seat.
func (c *Canvas) Medallion(seat game.Seat) Medallion {
	p := c.People.Get(seat)
	return Medallion{Name: p.Name, Character: p.Character, You: seat != "" && seat == c.room.You.Seat, Away: p.Away}
}

// awaitedFace is the animal beside the prompt: the viewer's own if it is their move, or else that of someone who is awaited.
func (c *Canvas) awaitedFace(awaited []game.Seat, mine, writing bool) Medallion {
	if mine {
		return Medallion{Character: c.room.You.Character}
	}
	if len(awaited) == 0 {
		return Medallion{}
	}
	present := slices.IndexFunc(awaited, func(seat game.Seat) bool { return !c.People.Get(seat).Away })
	p := c.People.Get(awaited[max(0, present)])
	switch {
	case p.Away && !p.Computer:
		return Medallion{Character: p.Character, Away: true}
	case writing:
		return Medallion{Character: p.Character, Doing: Writing}
	}
	return Medallion{Character: p.Character, Doing: Thinking}
}
