// Package game says what a game is to the rest of the server, and owns the one
// error type. A game knows nothing of HTTP, SQL, the clock or global randomness.
package game

import (
	"math/rand/v2"
	"net/url"
)

// Seat is a player's public id within a room. It is empty for those who only watch.
type Seat string

// Side is 1 or 2: a team, or one of two keys. Those on a side share its secrets.
type Side int

// Sides lists both sides in order.
var Sides = [2]Side{1, 2}

// Other returns the opposite side.
func (s Side) Other() Side { return 3 - s }

// Member is a player in a match.
type Member struct {
	Seat   Seat `json:"seat"`
	Side   Side `json:"side"`
	Joined int  `json:"joined"` // order of arrival in the room
	// LastClued orders a room's clue givers across games: higher is more recent, 0 is never.
	LastClued int `json:"lastClued"`
}

// Game describes one game and how to begin it.
type Game struct {
	ID    string
	Rules int // stored with each match; raise it when old events must be read differently

	Teams   bool // the sides compete; otherwise they win or lose together
	MinSide int
	MaxSide int
	Seats   int

	Words  int   // how many words a deal takes
	Pool   int   // the fewest candidates that they may be drawn from
	Tokens []int // the choices of clue tokens, default first; empty if there is no choice

	Deal   func(Setup, *rand.Rand) []Event
	Empty  Match   // the match before its first event
	Events []Event // one of each kind; kinds are only ever added
}

// Setup is what a room decides before a deal.
type Setup struct {
	Members []Member
	Words   []string // Game.Words of them, already shuffled
	Tokens  int
	Played  int // earlier games of this kind in the room
	// LastClued is the highest Member.LastClued in the room, counting those who sit this game out.
	LastClued int
}

// Match is one game in play. It is immutable: Apply returns the next match, so
// a view can be drawn from one while the next is being stored.
type Match interface {
	// Decide checks a move and returns its events, or a *Refusal.
	Decide(Move, Table, *rand.Rand) ([]Event, error)
	// Join, Leave, Expire and End are the room's moves: a latecomer is let in, a
	// player goes for good, the clock runs out, the host cuts the game short.
	Join(Member, *rand.Rand) []Event
	Leave(Seat, *rand.Rand) []Event
	Expire() []Event
	End() []Event

	Apply(Event) Match

	Status() Status
	Members() []Member
	// Secret identifies the secret of this turn alone that the seat has been shown, or is 0.
	Secret(Seat) int
	// View builds, up from nothing, what one viewer may know.
	View(Seat, Table) View
}

// Move is a posted form.
type Move struct {
	Seat   Seat
	Action string
	Step   int // the Offer.Step that the form was drawn with
	Fields url.Values
}

// Status is the public summary of a match that its room acts on.
type Status struct {
	Phase   string
	Begun   bool // the first clue has been given
	Outcome Outcome
	Winner  Side // set when one team beat the other
	// Timed changes whenever a fresh clock is due, and is 0 while none runs.
	Timed int
}

// PhaseOver is the last phase of every game.
const PhaseOver = "over"

// Over reports whether the match has ended.
func (s Status) Over() bool { return s.Phase == PhaseOver }

// Outcome is how a match ended.
type Outcome string

// The outcomes. In a team game's Status, Won goes with a Winner.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"
	Draw  Outcome = "draw"
	Ended Outcome = "ended"
)

// For returns the outcome as a side sees it. Someone on neither of two teams
// has not won or lost.
func (s Status) For(side Side) Outcome {
	switch {
	case s.Winner == 0, s.Winner == side:
		return s.Outcome
	case side == 0:
		return ""
	}
	return Lost
}

// SideOf returns the side that a seat plays on, or 0.
func SideOf(members []Member, seat Seat) Side {
	for _, m := range members {
		if m.Seat == seat {
			return m.Side
		}
	}
	return 0
}
