package rooms

import (
	"slices"
	"strconv"
	"time"

	"hushword/internal/game"
)

// state is a room at one moment. Once published it is never written to, so a
// change replaces a slice instead of editing it.
type state struct {
	settings
	players  []player // in order of arrival
	activeAt time.Time

	game  *game.Game
	match game.Match // nil in the lobby
	seq   int        // moves stored for this match

	away      []game.Seat
	clockFrom time.Time // when Clock.Left was true
}

// settings is stored as JSON. Fields are only ever added.
type settings struct {
	Game     string    `json:"game"`
	Host     game.Seat `json:"host"`
	Locked   bool      `json:"locked,omitempty"`
	Match    int       `json:"match"` // the number of the latest deal
	Playing  bool      `json:"playing,omitempty"`
	Arrivals int       `json:"arrivals"`
	Shuffles int       `json:"shuffles,omitempty"`

	Tokens   int      `json:"tokens,omitempty"`
	Timer    int      `json:"timer,omitempty"` // seconds for a step, or 0
	Language string   `json:"language"`        // the built-in list chosen last
	List     string   `json:"list"`
	Own      ownWords `json:"own,omitzero"`

	Tallies    []Tally    `json:"tallies,omitempty"`
	Clock      clock      `json:"clock,omitzero"`
	Claims     []claim    `json:"claims,omitempty"`
	ClaimCount int        `json:"claimCount,omitempty"`
	Transfers  []transfer `json:"transfers,omitempty"`
	Traces     []trace    `json:"traces,omitempty"`
}

// player is anyone who has given a name: playing, waiting or watching.
type player struct {
	seat    game.Seat
	joined  int
	session Session // empty once gone, while the match still needs the name
	name    string

	side      game.Side // in the next game; the match knows its own members
	resting   bool      // chose to watch, so is not seated automatically
	unasked   bool      // arrived mid-game and has not said whether they were playing
	streamed  bool
	lastClued int
	wins      int
}

func seatOf(joined int) game.Seat { return game.Seat("p" + strconv.Itoa(joined)) }

func (p *player) gone() bool { return p.session == "" }

func (p *player) member() game.Member {
	return game.Member{Seat: p.seat, Side: p.side, Joined: p.joined, LastClued: p.lastClued}
}

func (s *state) find(is func(*player) bool) *player {
	for i := range s.players {
		if p := &s.players[i]; !p.gone() && is(p) {
			return p
		}
	}
	return nil
}

func (s *state) bySession(session Session) *player {
	return s.find(func(p *player) bool { return p.session == session })
}

func (s *state) bySeat(seat game.Seat) *player {
	return s.find(func(p *player) bool { return p.seat == seat })
}

// seats lists the players, not counting those who have gone, for whom is holds.
func (s *state) seats(is func(*player) bool) (seats []game.Seat) {
	for i := range s.players {
		if p := &s.players[i]; !p.gone() && is(p) {
			seats = append(seats, p.seat)
		}
	}
	return seats
}

func anyone(*player) bool { return true }

func (s *state) isAway(seat game.Seat) bool { return slices.Contains(s.away, seat) }

func (s *state) inLobby() bool { return s.match == nil }
func (s *state) running() bool { return s.match != nil && !s.match.Status().Over() }
func (s *state) over() bool    { return s.match != nil && s.match.Status().Over() }

// playing returns the side on which a seat is playing now, or 0.
func (s *state) playing(seat game.Seat) game.Side {
	if !s.running() {
		return 0
	}
	return game.SideOf(s.match.Members(), seat)
}

// sideOf returns a player's side in the match on screen or, in the lobby, in the next.
func (s *state) sideOf(p *player) game.Side {
	if s.inLobby() {
		return p.side
	}
	return game.SideOf(s.match.Members(), p.seat)
}

func (s *state) table(code string) game.Table {
	t := game.Table{Room: code, Match: s.Match, People: make([]game.Person, len(s.players))}
	for i, p := range s.players {
		t.People[i] = game.Person{Seat: p.seat, Name: p.name, Away: s.isAway(p.seat), Seen: s.trace(p.session).Seen}
	}
	return t
}

// without returns s less the elements that match. It leaves s alone, since a
// published state may share it.
func without[T any](s []T, match func(T) bool) []T {
	if !slices.ContainsFunc(s, match) {
		return s
	}
	if s = slices.DeleteFunc(slices.Clone(s), match); len(s) == 0 {
		return nil
	}
	return s
}
