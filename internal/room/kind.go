package room

import (
	"math/rand/v2"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/words"
)

// KindID names a kind of room. It is stored.
type KindID string

// The kinds of room.
const (
	PartyRoom  KindID = ""       // friends, who come in by its code
	SoloRoom   KindID = "solo"   // one person with computers
	LessonRoom KindID = "lesson" // one person learning a game
	DailyRoom  KindID = "daily"  // one person at a daily board
)

// Kind is what a kind of room allows, how it deals, and what follows its game. Nothing else asks which kind a room is.
type Kind struct {
	Private   bool // strangers and televisions are shown nothing, and nobody can join
	Invites   bool // its player can open it, which makes it a party
	KeepsSeat bool // a running game is put aside, and not left, so that it can be taken up again
	TakesName bool // its host can name it, which makes it last
	Coached   bool // a coach explains the first turns

	FixedDeal bool                      // everyone gets the same deal, so it cannot be dealt again or have its seats changed
	prepare   func(*change, StartAlone) // readies that deal

	OneGame bool   // no other game follows here
	then    KindID // what the room becomes when its game is cleared away
}

var kinds = map[KindID]Kind{
	PartyRoom:  {TakesName: true, then: PartyRoom},
	SoloRoom:   {Private: true, Invites: true, TakesName: true, then: SoloRoom},
	LessonRoom: {Private: true, Coached: true, FixedDeal: true, prepare: prepareLesson, OneGame: true},
	DailyRoom:  {Private: true, KeepsSeat: true, FixedDeal: true, prepare: prepareDaily, then: SoloRoom},
}

func (s *State) kind() Kind { return kinds[s.settings.Kind] }

func prepareLesson(c *change, start StartAlone) {
	const seed = 3 // It deals a first code that is out of order, as most are.
	c.settings.Lesson, c.settings.Deck.Packs = Lesson{start.From}, []string{words.Easy}
	c.me.LastClued = 1 // A teammate gives clues first, so that the learner has read some before writing any.
	c.Rand = rand.New(rand.NewPCG(seed, 0))
}

func prepareDaily(c *change, start StartAlone) {
	c.Rand = rand.New(rand.NewChaCha8(start.Seed)) //nolint:gosec // ChaCha8 is a secure generator, and the seed is secret.
}

// Create asks for a new room.
type Create struct {
	Name, Game string
	List       string // the id of a word list
	Kind       KindID
}

// New returns the record of a new room, with the caller as its host.
func New(create Create, caller access.Caller, resources *Resources, now time.Time) (Record, error) {
	name, err := CleanName(create.Name)
	if err != nil {
		return Record{}, err
	}
	if resources.Game(create.Game) == nil {
		return Record{}, ErrNoGame
	}
	host := Player{Seat: SeatOf(1), Joined: 1, Session: caller.Session(), Name: name, Side: 1}
	settings := Settings{Kind: create.Kind, Game: create.Game, Host: host.Seat, Arrivals: 1}
	settings.Deck, err = deck.New(resources.Library, create.List)
	return Record{Settings: settings, Players: []Player{host}, ActiveAt: now}, err
}

// CanReuseFor reports whether a repeat of the form that made this room should lead back to it. It should
// not once the caller has left, or has finished the game or the lesson that the form dealt.
func (s *State) CanReuseFor(create Create, caller access.Caller) bool {
	me := s.players.bySession(caller.Session())
	switch {
	case me == nil:
		return false
	case !kinds[create.Kind].Private || s.settings.Match == 0:
		return true
	}
	return s.settings.Match == 1 && s.running() && (!s.kind().Coached || s.coaches(s.match.Observe(me.Seat, s.table())))
}

// StartAlone deals a new room's first game as its kind has it, with computers in the other seats.
type StartAlone struct {
	Strength game.Strength // of the opponents, or empty for the default

	From  Origin   // of a learner
	Daily Daily    // of a daily board,
	Seed  [32]byte // whose deal follows from this alone
}

func (StartAlone) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return a.settings.Match == 0 }, reads: readsForDeal}
}

func (cmd StartAlone) apply(c *change) error {
	if prepare := c.kind().prepare; prepare != nil {
		prepare(c, cmd)
	}
	c.settings.Strength = cmd.Strength
	c.fillWithComputers()
	c.settings.Deck = c.dealer().Recounted(c.Stock.Own)
	err := c.dealNext()
	c.settings.Daily = cmd.Daily
	return err
}
