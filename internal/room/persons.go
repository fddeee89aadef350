package room

import (
	"slices"
	"strconv"
	"strings"

	"hushword/internal/game"
	"hushword/internal/text"
)

// Person is what anyone may know of somebody in the room.
type Person struct {
	Seat      game.Seat
	Name      string
	Mark      string    // a letter or two that nobody else here has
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

// Names lists people for a sentence.
func (all People) Names(seats []game.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = all.Name(seat)
	}
	return strings.Join(names, ", ")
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
	people.giveMarks()
	people.giveCharacters(s.players)
	return people
}

// giveMarks gives everyone their initial. Those who share one also get the first later
// letter of their name that tells them apart or, failing that, a number.
func (all People) giveMarks() {
	sharing, taken := map[string]int{}, map[string]bool{}
	for _, p := range all {
		sharing[text.Look(initial(p.Name))]++
	}
	for i := range all {
		first, rest := initial(all[i].Name), all[i].Name[len(text.Initial(all[i].Name)):]
		mark := first
		for n := 2; mark == first && sharing[text.Look(first)] > 1 || taken[text.Look(mark)]; {
			next := text.Initial(rest)
			rest = rest[len(next):]
			if next == "" {
				next = strconv.Itoa(n)
				n++
			}
			mark = first + strings.TrimSpace(next)
		}
		all[i].Mark, taken[text.Look(mark)] = mark, true
	}
}

func initial(name string) string { return strings.ToUpper(text.Initial(name)) }
