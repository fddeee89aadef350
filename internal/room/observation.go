package room

import (
	"slices"
	"strings"
	"time"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Observation is all that one browser may know of a room. Its slices are shared, and must not be changed.
type Observation struct {
	Game   *game.Game
	Match  int         // the number of the latest deal
	Status game.Status // zero in the lobby
	Host   game.Seat
	Kind   Kind
	Locked bool
	People People
	You    Person // zero for a stranger and for the public
	May    May

	Door     *Door            // a stranger's, who gets neither Played nor Next
	Played   game.Observation // nil in the lobby
	Clock    Clock
	Timed    bool // the room has a timer, so its players are at the table together
	Previous Previous
	Daily    Daily
	Lesson   Lesson
	Sharing  Sharing
	Next     *Next // nil while a game is running

	Notice        Notice
	LostRole      LostRole // for a former host who may take the role back
	Announcements []Announcement
	Watchers      Watchers    // for the host
	Pending       *Pending    // the viewer's own claim
	Claims        []OpenClaim // those that the viewer may answer
	Claimable     []game.Seat // the seats that the viewer may claim
	OpenSides     []game.Side // those that the viewer may ask to enter
	Computers     Computers
	Transfer      string // the token of the link that carries the viewer's seat
}

// InLobby reports whether there is no match on screen.
func (o *Observation) InLobby() bool { return o.Status.Phase == "" }

// Running reports whether a match is being played.
func (o *Observation) Running() bool { return !o.InLobby() && !o.Status.Over() }

// Person is what anyone may know of somebody in the room.
type Person struct {
	Seat      game.Seat
	Name      string
	Mark      string    // a letter or two that nobody else here has
	Character string    // the picture that stands for them
	Side      game.Side // in the match on screen or, in the lobby, in the next
	NextSide  game.Side
	Away      bool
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

// May has a field for each command that a viewer can be offered, set if it would be accepted now.
type May struct {
	Join, Rename, Leave, SayNew, Dismiss          bool
	HandOver, TakeOver, TakeBack                  bool
	Remove, RemoveWatchers, Readmit, Lock, Unlock bool

	JoinTeam                                                 [2]bool
	Sit, Watch, Shuffle, Pick, Bench, Place, DropAbsentees   bool
	SetOptions, SetWords, ChoosePack, LetGuestsAdd, AddWords bool

	Start, Rematch, AskRematch, Redeal, End, ToLobby, SwitchGame, Pause, Resume, Share, Unshare bool

	Claim, Enter, Withdraw, OfferTransfer, CancelTransfer bool

	AddComputer, StandIn, Return bool
}

// Computers is where the viewer may put one.
type Computers struct {
	Sides    []game.Side
	Seats    []game.Seat // to stand in for
	Arrivals int
	// LimitWords says that the room plays words of its own, of which only those that a seated computer knows are dealt.
	LimitWords bool
}

// Sharing is how the finished match on screen stands, for one of its players.
type Sharing struct {
	Link      string
	Withdrawn int
}

// Door is what a stranger is told.
type Door struct {
	Shut   *game.Refusal // why they cannot join, or nil
	MayAsk bool          // for a seat, once there is one to claim
	NoSeat bool          // they could only watch the next game
}

// Clock is the timer. It is zero unless one is set for this step.
type Clock struct {
	Shown, Paused, Overtime bool
	Left                    time.Duration // while it is paused
	Deadline                time.Time     // while it runs
}

// Next is the next game, as it is being set up.
type Next struct {
	Missing      *game.Refusal // what keeps it from starting, or nil
	Absentees    []game.Seat   // in the line-up, and away
	Full         bool          // every seat is taken
	Shuffles     int
	NewcomersSum int         // for Rematch
	Again        []game.Seat // who has asked for one

	Games    []*game.Game
	Options  game.Options
	Timers   Timers
	Strength game.Strength // empty unless computers are seated in a game of teams
	Tallies  []Tally
	Teaches  bool // the game has a lesson

	Lists   []words.Entry
	List    string
	Packs   []words.Pack // of that list
	Listed  int          // the words in those that are chosen
	Own     OwnWords     // only the host learns how it was read
	Excerpt Excerpt      // for the host
	Words   int          // how many the room can be sure of having
	Blend   Blend
	Unknown Unknown

	GuestsAdd  bool
	GuestWords int      // everyone's
	MyWords    []string // the viewer's
}

// Unknown is the words that are left out because a seated computer does not know them.
type Unknown struct {
	Own, Listed int
	First       string   // of the host's, for the host
	Mine        []string // of the viewer's words in the hat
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

// Watchers are those whom RemoveWatchers would remove.
type Watchers struct{ Count, Arrivals int }

// OpenClaim is a claim as its approver sees it.
type OpenClaim struct {
	ID       int
	Seat     game.Seat // the one claimed, or the latecomer's own
	Side     game.Side // the one that a latecomer asks for
	Claimant game.Seat // empty for a stranger
	Check    int       // the number on the claimant's screen
}
