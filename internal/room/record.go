package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hushword/internal/game"
)

// Settings is all of a room but its players and its match. It is stored as JSON.
type Settings struct {
	Kind     KindID    `json:"kind,omitempty"`
	Game     string    `json:"game"`
	Host     game.Seat `json:"host"`
	Locked   bool      `json:"locked,omitempty"`
	Match    int       `json:"match"` // the number of the latest deal
	Playing  bool      `json:"playing,omitempty"`
	Arrivals int       `json:"arrivals"`
	Shuffles int       `json:"shuffles,omitempty"`

	Played      []game.Seat               `json:"played,omitempty"`      // who has been dealt in, before the match on screen
	LineUps     map[string][2][]game.Seat `json:"lineUps,omitempty"`     // the sides in each game that the room has switched from
	StoredBytes int                       `json:"storedBytes,omitempty"` // of the matches before the one on screen

	Options  map[string]json.RawMessage `json:"options,omitempty"` // each game's own, by its id
	Timers   Timers                     `json:"timers,omitzero"`
	Language string                     `json:"language"` // the built-in list chosen last
	List     string                     `json:"list"`
	Own      OwnWords                   `json:"own,omitzero"`

	Packs      []string    `json:"packs,omitempty"` // of a built-in list; none means the standard one
	GuestsAdd  bool        `json:"guestsAdd,omitempty"`
	GuestWords []guestWord `json:"guestWords,omitempty"`

	Strength game.Strength `json:"strength,omitempty"`
	Known    Known         `json:"known,omitzero"`
	Daily    Daily         `json:"daily,omitzero"`

	Link      string `json:"link,omitempty"`      // the id under which the match on screen is shared
	Withdrawn int    `json:"withdrawn,omitempty"` // how many links have been, so that a repeated Share is known
	Lesson    Lesson `json:"lesson,omitzero"`

	Again    []game.Seat  `json:"again,omitempty"` // who has asked for a rematch
	Previous previousGame `json:"previous,omitzero"`

	Tallies    []Tally        `json:"tallies,omitempty"`
	Clock      clock          `json:"clock,omitzero"`
	Claims     []claim        `json:"claims,omitempty"`
	ClaimCount int            `json:"claimCount,omitempty"`
	Transfers  []transfer     `json:"transfers,omitempty"`
	Browsers   []knownBrowser `json:"traces,omitempty"`

	FormerHosts   []formerHost   `json:"formerHosts,omitempty"` // earliest first
	Announcements []Announcement `json:"announcements,omitempty"`
	Announced     int            `json:"announced,omitempty"`
}

// Record is a room as it is stored.
type Record struct {
	Settings Settings
	Players  []Player
	ActiveAt time.Time
	OwnStart []string // the host's list, to just beyond ExcerptBytes

	// These are of match number Settings.Match, if Settings.Playing.
	Deal  Deal
	Moves []Move
}

// Deal is the stored head of a match.
type Deal struct {
	Match int
	Game  string
	Rules int      // the version that it is played under
	Words []string // so that later deals can avoid them
}

// Move is the stored events of one move.
type Move struct {
	Match, Number int
	Events        string
}

// Writes is what must be stored, together, before a next state may be shown.
type Writes struct {
	Settings  *Settings // nil if they are as they were
	ActiveAt  time.Time // zero if it is as it was
	Players   []Player  // new or changed
	Deleted   []Player
	OwnList   *OwnList // one that replaces the last one
	Deal      *Deal
	Moves     []Move
	Past      *Past // a match that has ended, or whose link has changed
	DailyDone bool  // those moves finish a first try at a daily board
}

// Empty reports whether there is nothing to store.
func (w *Writes) Empty() bool {
	return w.Settings == nil && w.ActiveAt.IsZero() && w.Deal == nil && w.Past == nil && w.OwnList == nil && len(w.Players)+len(w.Deleted)+len(w.Moves) == 0
}

// Restore rebuilds a room, replaying its match. Its clock goes on from now, so
// an outage costs nobody a turn. Errors never quote the record, which holds secrets.
func Restore(record Record, shelf *Shelf, now time.Time, heard Heard) (restored *State, err error) {
	defer func() {
		// A record can be well-formed and still make no sense to its game.
		if p := recover(); p != nil {
			restored, err = nil, fmt.Errorf("panic in replay: %v", p)
		}
	}()
	s := &State{settings: record.Settings, players: record.Players, activeAt: record.ActiveAt, shelf: shelf, clockFrom: now}
	g := shelf.Game(s.settings.Game)
	if g == nil {
		return nil, errors.New("unknown game")
	}
	if err := s.setGame(g); err != nil {
		return nil, err
	}
	if s.settings.Playing {
		if err := s.replay(record.Deal, record.Moves); err != nil {
			return nil, err
		}
	}
	s.excerpt = excerptOf(record.OwnStart, s.settings.Own.Count)
	s.away = s.whoIsAway(now, heard)
	s.people = s.listPeople()
	return s, nil
}

func (s *State) replay(deal Deal, moves []Move) error {
	if deal.Game != s.game.ID || deal.Rules < 1 || deal.Rules > len(s.game.Rules) {
		return errors.New("the match has unknown rules")
	}
	if len(moves) == 0 {
		return errors.New("the deal is missing")
	}
	match := s.game.Rules[deal.Rules-1]
	for i, move := range moves {
		if move.Number != i+1 {
			return errors.New("a move is missing")
		}
		events, err := s.game.Decode(move.Events)
		if err != nil {
			return err
		}
		match = game.ApplyAll(match, events)
		s.matchBytes += len(move.Events)
	}
	s.setMatch(match)
	s.moves = len(moves)
	return nil
}

func (s *State) setGame(g *game.Game) (err error) {
	s.settings.Game, s.game = g.ID, g
	s.options, err = g.DecodeOptions(s.settings.Options[g.ID])
	return err
}
