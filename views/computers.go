package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// computerOffer is the way to bring a computer into the game.
type computerOffer struct {
	Teams bool
	Sides List[Team]
	Seats List[namedSeat] // of those who are away

	LimitsWords   bool // the room plays words that a computer may not know
	LacksLanguage bool // no computer knows its list

	Add, StandIn Form
}

// computerOffer offers a computer in a running game only while it cannot go on without one.
func (c *Canvas) computerOffer(stuck bool) computerOffer {
	o := c.room
	var s computerOffer
	if !stuck {
		return s
	}
	s.Teams, s.LimitsWords = o.Game.HasTeams(), o.UnlistedWords
	s.LacksLanguage = c.computerLacksLanguage()
	for _, side := range o.Computers.Sides {
		s.Sides.Add(c.Team(side))
	}
	s.Add, s.StandIn = c.Form(o.May.To(room.AddComputer{}), "bot", o.Arrivals, 0), c.roomForm(o.May.To(room.StandIn{}), "stand-in")
	for _, seat := range o.Computers.Seats {
		s.Seats.Add(namedSeat{seat, c.People.Name(seat)})
	}
	return s
}

// thinking reports whether the game waits for a computer, and for no person who is here.
func (c *Canvas) thinking(awaited []game.Seat) bool {
	computer := func(seat game.Seat) bool { return c.People.Get(seat).Computer }
	person := func(seat game.Seat) bool { return !computer(seat) && !c.People.Get(seat).Away }
	return !slices.ContainsFunc(awaited, person) && slices.ContainsFunc(awaited, computer)
}

// onlyComputersHere reports whether no person is present in a running game that has computers, which then wait.
func (c *Canvas) onlyComputersHere() bool {
	here := func(p room.Person) bool { return p.Side != 0 && !p.Away && (!p.Computer || p.StandIn) }
	return c.room.Running() && !slices.ContainsFunc(c.People, here) && c.People.AnyComputer()
}

// unknownWords says what is left out of the deal for a computer's sake.
func (c *Canvas) unknownWords(lines *List[Message]) {
	unknown := c.room.Next.Unknown
	switch {
	case unknown.First != "":
		lines.Add(Message{ID: "computer.unknown.own", N: unknown.Own, Word: unknown.First})
	case unknown.Own > 0:
		lines.Add(Message{ID: "computer.unknown.host", N: unknown.Own})
	}
	if unknown.Listed > 0 {
		lines.Add(Message{ID: "computer.unknown.listed", N: unknown.Listed})
	}
	for _, word := range unknown.Mine {
		lines.Add(Message{ID: "computer.unknown.mine", Word: word})
	}
}

type askForPicks struct {
	Form       Form
	KeepsPlace bool
}

// AskForPicks is a region with the form that asks a computer to show its picks. It is nothing in a room without computers.
// With keepsPlace, it stays as an empty space once the form has gone, so that no button moves under the player's finger.
func (c *Canvas) AskForPicks(keepsPlace bool) Part {
	if !c.People.AnyComputer() {
		return Part{}
	}
	return Region(c, "ask-picks", askForPicks{c.Form(c.room.May.To(room.AskForPicks{}), "ask-picks", c.room.Status.Step, 0), keepsPlace})
}

// StrengthChoice is the opponents' strength in the form that starts a game alone.
type StrengthChoice struct{ Chosen game.Strength }

// All returns the strengths to choose from.
func (StrengthChoice) All() []game.Strength { return game.Strengths[:] }
