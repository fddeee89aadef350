package views

import (
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room"
)

// tvTeam is one side's people on the television.
type tvTeam struct {
	Side    game.Side
	Seating string // the classes that arrange and size them
	People  List[Medallion]
}

// tvSeating is one way to draw people, as tv-people.css does. Its lengths are in em.
type tvSeating struct {
	class           string
	largest, least  int     // of tvSizes
	narrowest, high float64 // a person's width and height
	besideName      float64 // the width that a person takes besides their name
}

// tvSeatings go from the roomiest to the tightest.
var tvSeatings = [...]tvSeating{
	{class: "seated", largest: 1, least: 6, narrowest: 3.2, high: 3.9, besideName: 1.2},
	{class: "listed", largest: 4, least: 7, high: 1.7, besideName: 2.4},
	{class: "faces", largest: 3, least: 7, narrowest: 1.8, high: 1.7},
}

// TVBox is a place on the television, in rem.
type TVBox struct{ LargestText, Width, Height float64 }

// TVTeam draws the people of one side, or of both together, and marks those who are awaited.
// Names are never cut: where they cannot all fit the box, only the animals are shown.
func (c *Canvas) TVTeam(awaited []game.Seat, box TVBox, sides ...game.Side) Part {
	var people []Medallion
	for _, p := range c.People {
		if slices.Contains(sides, p.Side) && isAtTable(p) {
			person := Medallion{Name: p.Name, Character: p.Character, Away: p.Away}
			if slices.Contains(awaited, p.Seat) {
				person.Doing = Thinking
			}
			people = append(people, person)
		}
	}
	seating, size := chooseSeating(people, box)
	return Region(c, "tv-team", tvTeam{sides[0], seating.class + " z" + strconv.Itoa(size), ListOf(people...)})
}

// isAtTable leaves out a named room's absent members, and anyone who has left and holds no seat.
func isAtTable(p room.Person) bool { return !p.Absent && (p.Side != 0 || !p.Gone) }

// chooseSeating returns the roomiest seating and size that fit the box, or else the tightest.
func chooseSeating(people []Medallion, box TVBox) (seating tvSeating, size int) {
	for _, seating = range tvSeatings {
		for size = seating.largest; size <= seating.least; size++ {
			if rem := tvSizes[size]; rem <= box.LargestText && seating.fits(people, box.Width/rem, box.Height/rem) {
				return seating, size
			}
		}
	}
	return seating, seating.least
}

// fits reports whether people fit a box, in rows that wrap.
func (s tvSeating) fits(people []Medallion, width, height float64) bool {
	rows, used := 0.0, width
	for _, p := range people {
		own := s.narrowest
		if s.besideName > 0 {
			own = max(own, s.besideName+float64(wordWidth(p.Name))*emsPerTenth)
		}
		if own > width {
			return false
		}
		if used += own; used > width {
			rows, used = rows+1, own
		}
	}
	return rows*s.high <= height
}
