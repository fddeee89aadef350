package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/clock"
	"hushword/internal/room/deck"
	"hushword/internal/room/standings"
	"hushword/internal/room/talk"
)

// Settings is all of a room but its players and its match's events. It is stored as one flat JSON object.
type Settings struct {
	Kind   KindID `json:"kind,omitempty"`
	Title  string `json:"title,omitempty"`
	Lesson Lesson `json:"lesson,omitzero"`

	Evening bool   `json:"evening,omitempty"` // a named room has had a visit since its tally was last cleared
	Sealed  sealed `json:"sealed,omitzero"`

	Game     string                     `json:"game"`
	Options  map[string]json.RawMessage `json:"options,omitempty"` // each game's own, by its id
	Timers   clock.Timers               `json:"timers,omitzero"`
	Strength game.Strength              `json:"strength,omitempty"`
	deck.Deck

	Host        game.Seat                 `json:"host"`
	FormerHosts formerHosts               `json:"formerHosts,omitempty"`
	LineUps     map[string][2][]game.Seat `json:"lineUps,omitempty"`   // the sides in each game that the room has switched from
	Volunteers  [2]game.Seat              `json:"volunteers,omitzero"` // for the game's role, on each side
	TeamNames   TeamNames                 `json:"teamNames,omitzero"`
	Talk        TalkSettings              `json:"talk,omitzero"`
	access.Door
	announcements

	Match int `json:"match"` // the number of the latest deal
	MatchSettings

	// These are of the matches before the one on screen.
	Played      []game.Seat  `json:"played,omitempty"` // who has been dealt in
	Previous    previousGame `json:"previous,omitzero"`
	StoredBytes int          `json:"storedBytes,omitempty"`
	Tallies     []Tally      `json:"tallies,omitempty"`

	// A form carries one of these counts, so that its repeat is known.
	Arrivals  int `json:"arrivals"`
	Shuffles  int `json:"shuffles,omitempty"`
	Withdrawn int `json:"withdrawn,omitempty"` // shared links
}

// Record is a room as it is stored.
type Record struct {
	Settings Settings
	Players  []Player
	ActiveAt time.Time
	OwnStart []string    // the host's list, to just beyond deck.ExcerptBytes
	Talk     []talk.Line // of the whole room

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
	Settings    *Settings // nil if they are as they were
	ActiveAt    time.Time // zero if it is as it was
	Named       *bool     // whether the room has a title, if that may have changed
	Players     []Player  // new or changed
	Deleted     []Player
	Former      []standings.Holder // browsers that have parted from their seats
	OwnList     *deck.OwnList      // one that replaces the last one
	Deal        *Deal
	Moves       []Move
	Past        *Past      // a match that has ended, or whose link has changed
	Said        *talk.Line // a new line of table talk
	TalkDropped int        // the lines up to this number are to be deleted
	Daily       DailyWrites
}

// Empty reports whether there is nothing to store.
func (w *Writes) Empty() bool {
	return w.Settings == nil && w.ActiveAt.IsZero() && w.Deal == nil && w.Past == nil && w.OwnList == nil && w.Said == nil &&
		len(w.Players)+len(w.Deleted)+len(w.Moves) == 0
}

// Restore rebuilds a room, replaying its match. Its clock goes on from now, so
// an outage costs nobody a turn. Errors never quote the record, which holds secrets.
func Restore(record Record, resources *Resources, now time.Time, heard Heard) (restored *State, err error) {
	defer func() {
		// A record can be well-formed and still make no sense to its game.
		if p := recover(); p != nil {
			restored, err = nil, fmt.Errorf("panic in replay: %v", p)
		}
	}()
	s := &State{settings: record.Settings, players: record.Players, activeAt: record.ActiveAt, resources: resources}
	err = s.readGames()
	if err == nil && s.settings.Playing {
		s.onScreen, err = replay(s.game, record.Deal, record.Moves)
	}
	if err != nil {
		return nil, err
	}
	s.settings.Clock = s.settings.Clock.GoingOnFrom(now)
	s.tableTalk = talk.ChatOf(record.Talk)
	s.excerpt = deck.ExcerptOf(record.OwnStart, s.settings.Deck.Own.Count)
	s.away, s.absent = s.whoIsAway(now, heard), s.whoIsAbsent(now)
	s.people, s.settledTable = s.listPeople(), new(s.table())
	return s, nil
}

// readGames works out the room's game and its options from the settings.
func (s *State) readGames() error {
	s.games, s.game = nil, nil
	for _, g := range s.resources.Games {
		options, err := g.DecodeOptions(s.settings.Options[g.ID])
		if err != nil {
			return err
		}
		s.games = append(s.games, g.With(options))
		if g.ID == s.settings.Game {
			s.game, s.options = s.games[len(s.games)-1], options
		}
	}
	if s.game == nil {
		return errors.New("unknown game")
	}
	return nil
}
