// Package game says what a game is to the rest of the server, and owns the one
// error type. A game takes typed moves and options, and gives typed events and
// observations. It knows no form, page, database, clock or global randomness.
package game

import "math/rand/v2"

// Game describes one game and how to begin it.
type Game struct {
	ID string

	Compete bool // the sides compete; otherwise they win or lose together
	MinSide int
	MaxSide int
	Seats   int
	Fewest  int // players in all, if that is more than both sides' MinSide

	Role             string // a part that one member of each side takes, such as "giver", or nothing
	OpenToLatecomers bool   // a side holds no secret but that role's, so joining it needs nobody's approval

	Words       int  // how many words a deal takes
	HiddenWords bool // each side has half of them, hidden from the other; otherwise all see all

	Computer Computer // nil if none plays the game
	// Daily, if set, makes this the game of the daily board, and scores a finished match as one seat sees it.
	Daily func(Observation) Score

	Options Options // the defaults, or nil if the game has no options
	// Reseat, if set, changes the sizes above for some options.
	Reseat func(*Game, Options)
	Deal   func(Setup, *rand.Rand) []Event
	Events []Event // one of each kind; kinds are only ever added

	// Rules holds, for each version of the rules from 1 on, a match before its first
	// event. A deal uses the last, and a stored match goes on under the one that dealt it.
	Rules []Match
}

// PlayedBy returns the game with its computer. The rules cannot name that themselves, since it is built on them.
func (g Game) PlayedBy(computer Computer) *Game {
	g.Computer = computer
	return &g
}

// With returns the game as it seats people under some options.
func (g *Game) With(options Options) *Game {
	if g.Reseat == nil {
		return g
	}
	reseated := *g
	g.Reseat(&reseated, options)
	return &reseated
}

// HasTeams reports whether a side can have several players, who then choose their side.
func (g *Game) HasTeams() bool { return g.MaxSide > 1 }

// ComputerSpeaks reports whether a computer can play the game with a language's words.
func (g *Game) ComputerSpeaks(language string) bool {
	return g.Computer != nil && g.Computer.Speaks(language)
}

// Options are a game's own settings, which the host chooses between games. They are stored as JSON.
type Options interface {
	// With returns these options with all that is set in change, or ErrNoSuchOption.
	With(change Options) (Options, error)
}

// Setup is what a room decides before a deal.
type Setup struct {
	RoleHolders [2]Seat // of Game.Role, on each side
	Members     []Member
	Words       []string // Game.Words of them, already shuffled; teams that each have their own take a half, in order
	Language    string   // of the words
	Options     Options
	Played      int // earlier games of this kind in the room
	// LastClued is the highest Member.LastClued in the room, counting those who sit this game out.
	LastClued int
}

// Match is one game in play. It is immutable: Apply returns the next match, so
// one can be observed while the next is being stored.
type Match interface {
	// Decide checks a move and returns its events, or a *Refusal.
	Decide(Attempt, Table, *rand.Rand) ([]Event, error)
	// Join, Leave, Expire and End are the room's moves: a latecomer is let in, a
	// player goes for good, the clock runs out, the host cuts the game short.
	Join(Member, *rand.Rand) []Event
	Leave(Seat, *rand.Rand) []Event
	Expire() []Event
	End() []Event

	Apply(Event) Match

	Status() Status
	// Members returns a slice that the caller must not change.
	Members() []Member
	// ShortHanded reports whether play needs someone who has left or is away.
	ShortHanded(Table) bool
	// Secret identifies the secret of this turn alone that the seat has been shown, or is 0.
	Secret(Seat) int
	// KnowsAnswer reports whether the seat holds the secret behind a clue that is being answered, and so must keep silent.
	KnowsAnswer(Seat, Table) bool
	// Observe builds, up from nothing, what one seat may know. The empty seat gets public facts.
	Observe(Seat, Table) Observation
}

// Chatting is a match in which each side has a chat. The room keeps the lines.
type Chatting interface {
	// InChat reports whether a member reads their side's chat.
	InChat(Seat, Table) bool
	// Silenced refuses a member who must not write just now.
	Silenced(Seat, Table) error
}

// Conferring is a Chatting match in which a side may have something left to decide once the match is over.
type Conferring interface {
	// Confers reports whether a side's chat is still open after the end.
	Confers(Side, Table) bool
}

// Casting is a match whose sides need someone in each of several parts, and not only enough members.
type Casting interface {
	// Vacant reports whether a side has a part that nobody plays.
	Vacant(Side, Table) bool
}

// Move is a value of one of a game's own types of move.
type Move any

// Attempt is a move, with who makes it and the moment that they made it for.
type Attempt struct {
	Seat Seat
	Step int // from the observation that they acted on, so that a repeat or a late move is known
	Move Move
	// StandIn says that a computer makes the move for the seat's owner. The events keep it, for the credit.
	StandIn bool
}

// Actor returns who makes the attempt.
func (a Attempt) Actor() Actor { return Actor{a.Seat, a.StandIn} }

// Observation is a value of a game's own type, which holds one seat's knowledge of a match.
type Observation interface {
	// Awaited returns the seats that the game is waiting for.
	Awaited() []Seat
}

// Teaching is an observation of a game that has a lesson.
type Teaching interface {
	// Taught reports whether play has gone past the turns that a lesson explains.
	Taught() bool
}
