package room

import "time"

// Create asks for a new room.
type Create struct {
	Name, Game string
	List       string // the id of a word list
	Kind       KindID
}

// New returns the record of a new room, with the caller as its host.
func New(create Create, caller Caller, shelf *Shelf, now time.Time) (Record, error) {
	name, err := cleanName(create.Name)
	if err != nil {
		return Record{}, err
	}
	if shelf.Game(create.Game) == nil {
		return Record{}, ErrNoGame
	}
	host := Player{Seat: SeatOf(1), Joined: 1, Session: caller.session, Name: name, Side: 1}
	settings := Settings{Kind: create.Kind, Game: create.Game, Host: host.Seat, Arrivals: 1, Language: fallbackList}
	if err := settings.chooseList(shelf.Library, create.List); err != nil {
		return Record{}, err
	}
	return Record{Settings: settings, Players: []Player{host}, ActiveAt: now}, nil
}

// Answers reports whether the room still is what the form that made it asks for. A repeat of that form then leads here.
// It does not once the caller has left, or has finished the game or the lesson that the form dealt.
func (s *State) Answers(create Create, caller Caller) bool {
	me := s.bySession(caller.session)
	switch {
	case me == nil:
		return false
	case create.Kind == PartyRoom || s.settings.Match == 0:
		return true
	}
	return s.settings.Match == 1 && s.running() && (!s.lesson().On || s.coaches(s.match.Observe(me.Seat, s.table())))
}
