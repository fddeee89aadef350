package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/clock"
	"hushword/internal/room/deck"
	"hushword/internal/room/talk"
)

// Observation is all that one browser may know of a room. Its slices are shared, and must not be changed.
type Observation struct {
	Game       *game.Game
	Kind       Kind
	Title      string      // the room's name, if it has one; empty for a stranger who is not invited
	Match      int         // the number of the latest deal
	Status     game.Status // zero in the lobby
	Host       game.Seat
	HostAbsent bool // others may run the games
	Locked     bool
	Invitation access.Invitation // of a named room, for those who may pass it on
	People     People
	TeamNames  TeamNames
	You        Person // zero for a stranger and for the public
	May        May

	Door   *DoorSign        // a stranger's, who gets neither Played nor Next
	Played game.Observation // nil in the lobby
	Next   *Next            // nil while a game is running

	Language string // of the room's word list
	// UnlistedWords says that the room plays words of its own. They may be in any language, and a seated computer is dealt only those that it knows.
	UnlistedWords bool

	Chat     talk.Chat // of the viewer's side
	InChat   bool      // the viewer's side has a chat, which they read
	Talk     TableTalk
	Clock    clock.Face
	Timed    bool // the room has a timer, so its players are at the table together
	Previous Previous
	Daily    Daily
	From     Origin // of a learner
	Sharing  Sharing

	Notice        access.Notice
	LostRole      LostRole // for a former host who may take the role back
	Announcements []Announcement
	Arrivals      int         // for AddComputer and RemoveWatchers
	Watchers      int         // how many RemoveWatchers would remove, for the host
	Pending       *Pending    // the viewer's own claim
	Claims        []OpenClaim // those that the viewer may answer
	Claimable     []game.Seat // the seats that the viewer may claim
	OpenSides     []OpenSide  // those that the viewer may ask to enter
	Computers     Computers
	Transfer      string // the token of the link that carries the viewer's seat
}

// InLobby reports whether there is no match on screen.
func (o *Observation) InLobby() bool { return o.Status.Phase == "" }

// Running reports whether a match is being played.
func (o *Observation) Running() bool { return !o.InLobby() && !o.Status.Over() }

// Computers is where the viewer may put one.
type Computers struct {
	Sides []game.Side
	Seats []game.Seat // to stand in for
}

// Sharing is how the finished match on screen stands, for one of its players.
type Sharing struct {
	Link      string
	Withdrawn int
}

// DoorSign is what a stranger is told.
type DoorSign struct {
	Uninvited bool          // the room is named, and they have only its code
	Shut      *game.Refusal // why they cannot join, or nil
	MayAsk    bool          // for a seat, once there is one to claim
	NoSeat    bool          // they could only watch the next game
}

// Next is the next game, as it is being set up.
type Next struct {
	Missing      *game.Refusal // what keeps it from starting, or nil
	Absentees    []game.Seat   // in the line-up, and away
	Full         bool          // every seat is taken
	Shuffles     int
	NewcomersSum int         // for Rematch
	Again        []game.Seat // who has asked for one

	Games       []*game.Game // each as it seats people under the room's options
	RoleHolders [2]game.Seat // who would take the game's role on each side
	Options     game.Options
	Timers      clock.Timers
	Strength    game.Strength // empty unless computers are seated in a game of teams
	Tallies     []Tally
	Challenge   Challenge

	deck.Summary
}

// Pending is a claim that waits for an answer.
type Pending struct {
	Approvers []game.Seat
	Needed    []game.Seat // with no approver here, those who would be one if they came back
	Check     int
}

// LostRole is how the viewer stopped being the host while they were away.
type LostRole struct {
	To       string // the name of whoever took over, if that is known
	WithSeat bool   // another device was given their seat, and the role with it
}

// OpenSide is a side of the running game that has a place for a latecomer.
type OpenSide struct {
	Side     game.Side
	Replaces game.Seat // the computer that would make way, if any
	AtOnce   bool      // nobody has to approve
}

// OpenClaim is a claim as its approver sees it.
type OpenClaim struct {
	ID         int
	Seat       game.Seat // the one claimed, or the latecomer's own
	Side       game.Side // the one that a latecomer asks for
	Replaces   game.Seat // the computer that would make way for a latecomer, if any
	Claimant   game.Seat // empty for a stranger
	Name       string    // a newcomer's
	Television bool
	Check      int // the number on the claimant's screen
}
