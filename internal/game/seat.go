package game

import "slices"

// Seat is a player's public id within a room. It is empty for those who only watch.
type Seat string

// Actor is who made a move: the holder of a seat, or a computer that stood in for them.
type Actor struct {
	Seat    Seat `json:"seat"`
	StandIn bool `json:"standIn,omitempty"`
}

// Side is 1 or 2: a team, or one of two keys. Those on a side share its secrets.
type Side int

// Sides lists both sides in order.
var Sides = [2]Side{1, 2}

// Valid reports whether this is one of the two sides.
func (s Side) Valid() bool { return s == 1 || s == 2 }

// Other returns the opposite side.
func (s Side) Other() Side { return 3 - s }

// Member is a player in a match.
type Member struct {
	Seat   Seat `json:"seat"`
	Side   Side `json:"side"`
	Joined int  `json:"joined"` // order of arrival in the room
	// LastClued orders a room's clue givers across games: higher is more recent, 0 is never.
	LastClued int  `json:"lastClued"`
	Computer  bool `json:"computer,omitempty"` // the seat is a computer's own
}

// SideOf returns the side that a seat plays on, or 0.
func SideOf(members []Member, seat Seat) Side {
	for i := range members {
		if members[i].Seat == seat {
			return members[i].Side
		}
	}
	return 0
}

// SeatsOn returns the seats of one side.
func SeatsOn(members []Member, side Side) (seats []Seat) {
	for i := range members {
		if members[i].Side == side {
			seats = append(seats, members[i].Seat)
		}
	}
	return seats
}

// Table is what a match is told of the people around it.
type Table struct {
	Away      []Seat
	Computers []Seat // the seats that a computer plays, which are never away
	// Unowned are the seats that belong to no person: a computer's own, and those of players who have gone.
	// The seat that a computer stands in for is still its owner's.
	Unowned []Seat
	// Seen has, for those whose browser held another seat earlier, the Match.Secret that it was shown there.
	Seen map[Seat]int
	// Cleared says that the room has gone on from this finished match, which then has nothing left to uncover.
	Cleared bool
}

// IsAway reports whether a player has gone quiet.
func (t Table) IsAway(seat Seat) bool { return slices.Contains(t.Away, seat) }
