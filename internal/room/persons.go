package room

import (
	"slices"

	"hushword/internal/game"
)

// Person is what anyone may know of somebody in the room.
type Person struct {
	Seat      game.Seat
	Name      string
	Character string    // the picture that stands for them
	Side      game.Side // in the match on screen or, in the lobby, in the next
	NextSide  game.Side
	Away      bool
	Absent    bool // a member of a named room who has not come this evening, and has no part in the game on screen or the next
	Gone      bool // has left, and is listed only because the match still needs the name
	Wins      int
	// Computer is set while one plays the seat, and StandIn if it does so for a person.
	Computer, StandIn bool
}

// People is everyone, in order of arrival.
type People []Person

// Get returns the person in a seat, or the zero Person.
func (all People) Get(seat game.Seat) Person {
	for i := range all {
		if all[i].Seat == seat {
			return all[i]
		}
	}
	return Person{}
}

// Name returns the name on a seat.
func (all People) Name(seat game.Seat) string { return all.Get(seat).Name }

// AnyComputer reports whether a computer plays some seat.
func (all People) AnyComputer() bool {
	return slices.ContainsFunc(all, func(p Person) bool { return p.Computer })
}

// Names returns the names on some seats.
func (all People) Names(seats []game.Seat) []string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = all.Name(seat)
	}
	return names
}

func (s *State) listPeople() People {
	people := make(People, len(s.players))
	for i := range s.players {
		p := &s.players[i]
		people[i] = Person{
			Seat: p.Seat, Name: p.Name, Side: s.sideOf(p), NextSide: p.Side, Away: s.isAway(p.Seat), Gone: p.gone(), Wins: p.Wins,
			Computer: p.Computer, StandIn: p.Computer && isPerson(p), Absent: s.isAbsent(p.Seat) && s.sideOf(p) == 0 && p.Side == 0,
		}
	}
	people.giveCharacters(s.players)
	return people
}
