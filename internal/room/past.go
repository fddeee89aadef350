package room

import (
	"fmt"
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/standings"
)

// Past is a finished match, as the room keeps it beside its moves. The zero Past is a match that is not kept.
type Past struct {
	Match  int
	Ending Ending
	Link   string            // the id under which it is shared, if it is
	Result *standings.Result // set only on its way to being stored
}

// Ending is how a match ended and who was in it, so that it can be told after they have left. It is stored as JSON.
type Ending struct {
	At        time.Time    `json:"at"`
	Outcome   game.Outcome `json:"outcome"`
	Winner    game.Side    `json:"winner,omitempty"`
	LostOn    string       `json:"lostOn,omitempty"`
	Cast      []Part       `json:"cast"`
	Daily     Daily        `json:"daily,omitzero"`
	TeamNames TeamNames    `json:"teamNames,omitzero"`
	// Earlier are the browsers that gave up or lost a seat during the match. Their names are still on it.
	Earlier []access.Session `json:"earlier,omitempty"`
}

// Part is somebody who played in a match.
type Part struct {
	Seat      game.Seat      `json:"seat"`
	Session   access.Session `json:"session,omitempty"`
	Name      string         `json:"name"`
	Character string         `json:"character"`
	Side      game.Side      `json:"side,omitempty"` // 0 if they left before the end
	Computer  bool           `json:"computer,omitempty"`
}

// People returns what anyone may know of the cast.
func (e Ending) People() People {
	people := make(People, len(e.Cast))
	for i, part := range e.Cast {
		people[i] = Person{Seat: part.Seat, Name: part.Name, Character: part.Character, Side: part.Side, Computer: part.Computer}
	}
	return people
}

// asPast describes the finished match on screen. Those who left it are still among the players, for their names.
func (c *change) asPast() Past {
	ending := Ending{
		At: c.Now.UTC(), Outcome: c.status.Outcome, Winner: c.status.Winner, LostOn: c.status.LostOn,
		Daily: c.settings.Daily, TeamNames: c.settings.TeamNames,
	}
	for _, known := range c.settings.Door.Browsers {
		if known.Side != 0 {
			ending.Earlier = append(ending.Earlier, known.Session)
		}
	}
	for i, person := range c.listPeople() {
		if person.Side != 0 || person.Gone {
			ending.Cast = append(ending.Cast, Part{person.Seat, c.players[i].Session, person.Name, person.Character, person.Side, person.Computer})
		}
	}
	return Past{Match: c.settings.Match, Ending: ending, Link: c.settings.Link}
}

// PlayedIn reports whether a browser played in a past match, or now holds a seat that did.
func (s *State) PlayedIn(past Past, caller access.Caller) bool {
	seat, _ := s.SeatOf(caller.Session())
	isCaller := func(part Part) bool { return part.Session == caller.Session() || part.Seat == seat }
	return caller.Session() != "" && (slices.ContainsFunc(past.Ending.Cast, isCaller) || slices.Contains(past.Ending.Earlier, caller.Session()))
}

// Withdrawn is what a Share must say to be taken as new.
func (s *State) Withdrawn() int { return s.settings.Withdrawn }

// playedToTheEnd reports whether the match on screen is over, and the asker was in it.
func (a asker) playedToTheEnd() bool { return a.over() && a.me != nil && a.sideOf(a.me) != 0 }

// pastOf returns a match that the caller has played to its end.
func (c *change) pastOf(match int) (Past, error) {
	past := c.Past
	if past.Match == 0 && match == c.settings.Match && c.over() { // It ended before format 4.
		past = c.asPast()
	}
	switch {
	case past.Match == 0:
		return past, game.ErrStale
	case !c.PlayedIn(past, c.caller):
		return past, ErrNotItsPlayer
	}
	return past, nil
}

func (c *change) setLink(past Past, link string) {
	past.Link, c.result.Writes.Past = link, &past
	if past.Match == c.settings.Match && c.over() {
		c.settings.Link = link
	}
}

// Share gives a finished match a link that anyone can open. Withdrawn is the room's count when the form was drawn.
type Share struct{ Match, Withdrawn int }

func (cmd Share) rule() rule {
	return rule{
		who: forPlayers, offered: func(a asker) bool { return a.playedToTheEnd() && a.settings.Link == "" },
		reads: func(*State) Reads { return Reads{PastMatch: cmd.Match} },
	}
}

func (cmd Share) apply(c *change) error {
	past, err := c.pastOf(cmd.Match)
	switch {
	case err != nil, past.Link != "":
		return err
	case cmd.Withdrawn != c.settings.Withdrawn:
		return game.ErrStale
	}
	c.setLink(past, fmt.Sprintf("%016x%016x", c.Rand.Uint64(), c.Rand.Uint64()))
	return nil
}

// Unshare withdraws a link for good. Any of the match's players may, even one who has left the room.
type Unshare struct {
	Match int
	Link  string
}

func (cmd Unshare) rule() rule {
	return rule{
		who: forAnyone, offered: func(a asker) bool { return a.playedToTheEnd() && a.settings.Link != "" },
		reads: func(*State) Reads { return Reads{PastMatch: cmd.Match} },
	}
}

func (cmd Unshare) apply(c *change) error {
	past, err := c.pastOf(cmd.Match)
	if err != nil || past.Link == "" || past.Link != cmd.Link {
		return err
	}
	c.settings.Withdrawn++
	c.setLink(past, "")
	return nil
}

// Recap replays a past match, and returns its public facts. While it is still on screen, it covers what the television covers.
func Recap(record Record, past Past, resources *Resources) (*Observation, error) {
	onScreen := record.Settings.Playing && record.Settings.Match == past.Match
	record.Settings, record.Players = Settings{Game: record.Deal.Game, MatchSettings: MatchSettings{Playing: true}}, nil
	s, err := Restore(record, resources, past.Ending.At, nil)
	if err != nil {
		return nil, err
	}
	table, people := game.Table{Cleared: !onScreen}, past.Ending.People()
	for _, part := range past.Ending.Cast {
		if part.Computer && part.Session == "" {
			table.Unowned = append(table.Unowned, part.Seat)
		}
	}
	return &Observation{
		Game: s.game, Status: s.status, People: people, TeamNames: past.Ending.TeamNames, Daily: past.Ending.Daily, Played: s.match.Observe("", table),
	}, nil
}
