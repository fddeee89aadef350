package views

import (
	"html/template"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// crew is the layout of everyone in the room during a game.
type crew struct{ Chips, Watching template.HTML }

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

// chip is a person at one place in the crew. Whether they are up changes with every move, so it stands apart.
type chip struct {
	Place  int
	Person person
}

type upTag struct {
	Place int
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

func (c *Canvas) presentCrew(awaited []game.Seat) template.HTML {
	chips := make([]template.HTML, 0, 12)
	for _, side := range game.Sides {
		for _, p := range c.People {
			if p.Side == side {
				place := len(chips)
				name := Region(c, "chip-name", chip{place, c.person(p)})
				up := FixedRegion(c, "chip-up", upTag{place, slices.Contains(awaited, p.Seat)})
				chips = append(chips, Layout(c, "chip", name+up))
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
	return Layout(c, "crew", crew{Join(chips), Region(c, "spectators", spectators{c.People.Names(watching), c.People.Names(joining)})})
}

// cast is one side's players, by their characters.
type cast struct {
	Side   game.Side
	People List[part]
}

type part struct {
	Name, Character string
	Up, Away        bool
}

// Cast draws a side for the television or a recap, and marks those who are awaited.
func (c *Canvas) Cast(side game.Side, awaited []game.Seat) template.HTML {
	shown := cast{Side: side}
	for _, p := range c.People {
		if p.Side == side {
			shown.People.Add(part{p.Name, p.Character, slices.Contains(awaited, p.Seat), p.Away})
		}
	}
	return Region(c, "cast", shown)
}
