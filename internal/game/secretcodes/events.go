package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Dealt begins a match. Seats and Keys are in the order of the sides.
type Dealt struct {
	Seats  [2]game.Seat        `json:"seats"`
	Words  [grid.Cards]string  `json:"words"`
	Keys   [2][grid.Cards]Role `json:"keys"`
	Tokens int                 `json:"tokens"`
	// Language is that of the words. It is empty before format 6.
	Language string `json:"language,omitempty"`
	// Members is set for a game in sides. Seats then has the first of each.
	Members []game.Member `json:"members,omitempty"`
}

// Clued spends a token and opens a turn.
type Clued struct {
	Giver   game.Side `json:"giver"`
	Word    string    `json:"word"`
	Number  int       `json:"number"`
	Meant   grid.Set  `json:"meant,omitempty"`   // the giver's secret until the game is over
	StandIn bool      `json:"standIn,omitempty"` // a computer made the move for the seat's owner, here and in the other events
	Seat    game.Seat `json:"seat,omitempty"`    // which member of a side made it; a pair's events leave it out
}

// Invited leaves the first clue to one side.
type Invited struct {
	Giver game.Side `json:"giver"`
}

// Prepared is the clue that a side means to give next. It stays private.
type Prepared Clued

// Pencilled is all of a side's pencil marks. They stay private.
type Pencilled struct {
	Side  game.Side `json:"side"`
	Cards grid.Set  `json:"cards"`
}

// Guessed is one card tapped, and what the deciding key said of it.
type Guessed struct {
	Key     game.Side `json:"key"`
	Card    int       `json:"card"`
	Role    Role      `json:"role"`
	StandIn bool      `json:"standIn,omitempty"`
	Seat    game.Seat `json:"seat,omitempty"`
}

// TurnEnded closes a turn. Giver is 0 when sudden death follows.
type TurnEnded struct {
	Why     Ending    `json:"why"`
	Giver   game.Side `json:"giver"`
	StandIn bool      `json:"standIn,omitempty"`
	Seat    game.Seat `json:"seat,omitempty"`
}

// Ending is why a turn ended.
type Ending string

// The ways in which a turn ends.
const (
	Missed  Ending = "bystander"
	AtLimit Ending = "limit"
	Stopped Ending = "stopped"
	KeyDone Ending = "key-done"
	TimeUp  Ending = "time"
)

// HuntPassed gives the hunt to a side. The first one opens sudden death.
type HuntPassed struct {
	Hunter  game.Side `json:"hunter"`
	By      game.Side `json:"by,omitempty"` // who moved it, if it did not pass by itself
	StandIn bool      `json:"standIn,omitempty"`
	Seat    game.Seat `json:"seat,omitempty"`
}

// SeatChanged gives a pair's key to a newcomer or, with no seat, leaves it waiting for one.
type SeatChanged struct {
	Side game.Side `json:"side"`
	Seat game.Seat `json:"seat"`
}

// Joined adds a latecomer to a side.
type Joined struct {
	Member game.Member `json:"member"`
}

// Left takes a member out of a side.
type Left struct {
	Seat game.Seat `json:"seat"`
}

// Finished ends the match.
type Finished struct {
	Outcome game.Outcome `json:"outcome"`
}

// Kind names the event in storage.
func (Dealt) Kind() string { return "dealt" }

// Kind names the event in storage.
func (Clued) Kind() string { return "clued" }

// Kind names the event in storage.
func (Guessed) Kind() string { return "guessed" }

// Kind names the event in storage.
func (TurnEnded) Kind() string { return "turn-ended" }

// Kind names the event in storage.
func (HuntPassed) Kind() string { return "hunt-passed" }

// Kind names the event in storage.
func (SeatChanged) Kind() string { return "seat-changed" }

// Kind names the event in storage.
func (Joined) Kind() string { return "joined" }

// Kind names the event in storage.
func (Left) Kind() string { return "left" }

// Kind names the event in storage.
func (Finished) Kind() string { return "finished" }

// Kind names the event in storage.
func (Invited) Kind() string { return "invited" }

// Kind names the event in storage.
func (Prepared) Kind() string { return "prepared" }

// Kind names the event in storage.
func (Pencilled) Kind() string { return "pencilled" }

// Chatter marks the event as private.
func (Prepared) Chatter() {}

// Chatter marks the event as private.
func (Pencilled) Chatter() {}
