package rivalagents

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Dealt begins a match.
type Dealt struct {
	Members   []game.Member      `json:"members"`
	Givers    [2]game.Seat       `json:"givers"`
	Starts    game.Side          `json:"starts"`
	Words     [grid.Cards]string `json:"words"`
	Key       [grid.Cards]Role   `json:"key"`
	LastClued int                `json:"lastClued"` // the room's, from which this match's givers count on
	// Language is that of the words. It is empty before format 6.
	Language string `json:"language,omitempty"`
}

// Clued opens a team's guessing.
type Clued struct {
	By     game.Actor `json:"by"`
	Word   string     `json:"word"`
	Number int        `json:"number"`
	Any    bool       `json:"any,omitempty"`
	Meant  grid.Set   `json:"meant,omitempty"` // the giver's secret until the game is over
}

// Guessed is a card turned over, and what it proved to be.
type Guessed struct {
	By   game.Actor `json:"by"`
	Card int        `json:"card"`
	Role Role       `json:"role"`
}

// TurnEnded passes play to the other team.
type TurnEnded struct {
	Why Ending     `json:"why"`
	By  game.Actor `json:"by,omitzero"` // who stopped
}

// Ending is why a turn ended.
type Ending string

// The ways in which a turn ends.
const (
	Missed  Ending = "missed" // on a bystander, or the other team's agent
	AtLimit Ending = "limit"
	Stopped Ending = "stopped"
	TimeUp  Ending = "time"
)

// KeyPassed makes another member the team's giver.
type KeyPassed struct {
	To game.Seat `json:"to"`
}

// Joined adds a latecomer, as a guesser.
type Joined struct {
	Member game.Member `json:"member"`
}

// Left takes a member out for good.
type Left struct {
	Seat game.Seat `json:"seat"`
}

// Finished ends the match. With no winner, it was cut short.
type Finished struct {
	Winner game.Side `json:"winner,omitempty"`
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
func (KeyPassed) Kind() string { return "key-passed" }

// Kind names the event in storage.
func (Joined) Kind() string { return "joined" }

// Kind names the event in storage.
func (Left) Kind() string { return "left" }

// Kind names the event in storage.
func (Finished) Kind() string { return "finished" }
