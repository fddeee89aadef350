package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// crew is the layout of everyone in the room during a game.
type crew struct {
	Container
	Chips      List[chip]
	Spectators Part
}

// chip is one player in the crew. Whether they are up changes with every move, so that is a region of its own.
type chip struct{ Name, Up Part }

// spectators are the names of those who only watch, and of those with a seat in the next game.
type spectators struct{ Watching, Joining string }

// person is one player's presence.
type person struct {
	Seat            game.Seat
	Name, Character string
	Team            game.Side // 0 unless the game has teams
	You, Host, Away bool
	Computer        bool
}

type chipName struct {
	Index  int
	Person person
}

type chipUp struct {
	Index int
	Up    bool
}

func (c *Canvas) person(p room.Person) person {
	shown := person{Seat: p.Seat, Name: p.Name, Character: p.Character, Away: p.Away, Computer: p.Computer}
	shown.You, shown.Host = p.Seat == c.room.You.Seat, p.Seat == c.room.Host
	if c.room.Game.Compete {
		shown.Team = p.Side
	}
	return shown
}

func (c *Canvas) presentCrew(awaited []game.Seat) Part {
	var layout crew
	index := 0
	for _, side := range game.Sides {
		for _, p := range c.People {
			if p.Side == side {
				name := Region(c, "chip-name", chipName{index, c.person(p)})
				layout.Chips.Add(chip{name, Region(c, "chip-up", chipUp{index, slices.Contains(awaited, p.Seat)})})
				index++
			}
		}
	}
	var watching, joining []game.Seat
	for _, p := range c.People {
		switch {
		case p.Side != 0 || p.Gone:
		case p.NextSide != 0:
			joining = append(joining, p.Seat)
		case !p.Away:
			watching = append(watching, p.Seat)
		}
	}
	layout.Spectators = Region(c, "spectators", spectators{c.People.Names(watching), c.People.Names(joining)})
	return Layout(c, "crew", layout)
}

// cast is one side's players, by their characters.
type cast struct {
	Side   game.Side
	People List[castMember]
}

type castMember struct {
	Name, Character string
	Up, Away        bool
}

// Cast draws a side for the television or a recap, and marks those who are awaited.
func (c *Canvas) Cast(side game.Side, awaited []game.Seat) Part {
	shown := cast{Side: side}
	for _, p := range c.People {
		if p.Side == side {
			shown.People.Add(castMember{p.Name, p.Character, slices.Contains(awaited, p.Seat), p.Away})
		}
	}
	return Region(c, "cast", shown)
}
