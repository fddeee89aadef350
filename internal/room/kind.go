package room

// KindID names a kind of room. It is stored.
type KindID string

// The kinds of room.
const (
	PartyRoom  KindID = ""       // friends, who come in by its code
	SoloRoom   KindID = "solo"   // one person with computers
	LessonRoom KindID = "lesson" // one person learning a game
	DailyRoom  KindID = "daily"  // one person at a daily board
)

// Kind is what a kind of room allows.
type Kind struct {
	Private   bool   // strangers and televisions are shown nothing, and nobody can join
	Invites   bool   // its player can open it, which makes it a party
	FixedDeal bool   // everyone gets the same deal, so it cannot be dealt again or have its seats changed
	KeepsSeat bool   // a running game is put aside, and not left, so that it can be taken up again
	OneGame   bool   // no other game follows here
	Then      KindID // what it becomes when its game is cleared away
}

var kinds = map[KindID]Kind{
	PartyRoom:  {Then: PartyRoom},
	SoloRoom:   {Private: true, Invites: true, Then: SoloRoom},
	LessonRoom: {Private: true, FixedDeal: true, OneGame: true},
	DailyRoom:  {Private: true, FixedDeal: true, KeepsSeat: true, Then: SoloRoom},
}

func (s *State) kind() Kind { return kinds[s.settings.Kind] }

// goesOn reports whether the game on screen is over, and another may follow it.
func goesOn(s *State, _ *Player) bool { return s.over() && !s.kind().OneGame }

// observePrivate is all that anyone outside a private room learns of it.
func (s *State) observePrivate() *Observation {
	return &Observation{Game: s.game, Door: &Door{Shut: ErrPrivate}}
}
