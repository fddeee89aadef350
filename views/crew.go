package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/views/region"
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
type spectators struct{ Watching, Joining List[string] }

// person is one player's presence.
type person struct {
	Seat            game.Seat
	Name, Character string
	Team            Team // 0 unless the game has teams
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
	if c.room.Game.HasTeams() {
		shown.Team = c.Team(p.Side)
	}
	return shown
}

// sharedCrew is the crew as it looks to someone who is not in it. It is described once for all of a room's viewers,
// or a move's cost would grow with the square of their number. So it must hold nothing in a viewer's language.
type sharedCrew struct {
	// It follows from these.
	people  room.People
	awaited []game.Seat
	host    game.Seat
	game    *game.Game
	names   room.TeamNames

	tree   region.Tree
	layout Part
	chips  []describedChip
}

type describedChip struct {
	data   chipName
	region Part
}

// presentCrew must come before anything else is put on the canvas.
func (c *Canvas) presentCrew(awaited []game.Seat) Part {
	shared := &c.crew
	if shared.game != c.room.Game || shared.host != c.room.Host || shared.names != c.room.TeamNames ||
		!slices.Equal(shared.awaited, awaited) || !slices.Equal(shared.people, c.People) {
		c.describeCrew(awaited)
	}
	c.tree.Adopt(&shared.tree)
	for i := range shared.chips {
		if own := shared.chips[i]; own.data.Person.Seat == c.room.You.Seat {
			own.data.Person.You = true
			region.Replace(&c.tree, own.region, own.data)
		}
	}
	return shared.layout
}

func (c *Canvas) describeCrew(awaited []game.Seat) {
	shared, tree := &c.crew, &c.crew.tree
	shared.people, shared.awaited, shared.host, shared.game, shared.chips = c.People, awaited, c.room.Host, c.room.Game, shared.chips[:0]
	shared.names = c.room.TeamNames
	tree.Begin(Screen{})
	var layout crew
	for _, side := range game.Sides {
		for _, p := range c.People {
			if p.Side == side {
				name := chipName{len(shared.chips), c.person(p)}
				name.Person.You = false
				parts := chip{region.Add(tree, "chip-name", name), region.Add(tree, "chip-up", chipUp{name.Index, slices.Contains(awaited, p.Seat)})}
				layout.Chips.Add(parts)
				shared.chips = append(shared.chips, describedChip{name, parts.Name})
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
	layout.Spectators = region.Add(tree, "spectators", spectators{ListOf(c.People.Names(watching)...), ListOf(c.People.Names(joining)...)})
	shared.layout = region.AddLayout(tree, "crew", layout)
}

// cast is one side's players, each with the picture of their character.
type cast struct {
	Side   game.Side
	People List[castMember]
}

type castMember struct {
	Name, Character string
	Away            bool
}

// Cast draws a side for a recap.
func (c *Canvas) Cast(side game.Side) Part {
	shown := cast{Side: side}
	for _, p := range c.People {
		if p.Side == side {
			shown.People.Add(castMember{p.Name, p.Character, p.Away})
		}
	}
	return Region(c, "cast", shown)
}
