package room

import "time"

// Create asks for a new room.
type Create struct {
	Name, Game string
	List       string // the id of a word list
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
	settings := Settings{Game: create.Game, Host: host.Seat, Arrivals: 1, Language: fallbackList}
	if err := settings.chooseList(shelf.Library, create.List); err != nil {
		return Record{}, err
	}
	return Record{Settings: settings, Players: []Player{host}, ActiveAt: now}, nil
}
