// Package room owns the rules of a room: seats, the host, claims, the line-up, the
// clock and the tally. It is pure. A state, a typed command and the time go in, and
// the next state comes out with what to store. It knows no SQL, goroutine or form.
package room

import (
	"slices"
	"strconv"
	"time"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Shelf is what a server offers to every room.
type Shelf struct {
	Games     []*game.Game
	Library   *words.Library
	Computers map[string]game.Computer // by game, for those that have one
}

// Game returns the game with this id, or nil.
func (s *Shelf) Game(id string) *game.Game {
	return find(s.Games, func(g *game.Game) bool { return g.ID == id })
}

// State is a room at one moment. It is never written to, so any number of readers
// may share it, and a change replaces a slice instead of editing it.
type State struct {
	settings Settings
	players  []Player // in order of arrival
	activeAt time.Time

	shelf   *Shelf
	game    *game.Game
	options game.Options // of that game
	excerpt Excerpt      // of the host's list
	match   game.Match   // nil in the lobby

	moves, matchBytes int // stored for this match

	away      []game.Seat
	clockFrom time.Time // when Clock.Left was true

	// These follow from the rest. They are worked out once, and not for each viewer.
	status  game.Status
	members []game.Member
	people  People
}

// Player is anyone who has given a name: playing, waiting or watching.
type Player struct {
	Seat    game.Seat
	Joined  int     // order of arrival
	Session Session // empty for a computer, and once gone, while the match still needs the name
	Name    string

	Side      game.Side // in the next game; the match knows its own members
	Resting   bool      // chose to watch, so is not seated automatically
	Unasked   bool      // arrived mid-game and has not said whether they were playing
	Streamed  bool      // has opened a stream, so heartbeats are expected
	Computer  bool      // a computer plays this seat
	LastClued int
	Wins      int
}

// SeatOf returns the seat of whoever was the nth to arrive.
func SeatOf(joined int) game.Seat { return game.Seat("p" + strconv.Itoa(joined)) }

func (p *Player) gone() bool { return p.Session == "" && !p.Computer }

func (p *Player) member() game.Member {
	return game.Member{Seat: p.Seat, Side: p.Side, Joined: p.Joined, LastClued: p.LastClued}
}

// GameID names the game that the room plays.
func (s *State) GameID() string { return s.game.ID }

// SeatOf returns the seat that a browser holds, if it holds one.
func (s *State) SeatOf(session Session) (seat game.Seat, seated bool) {
	if p := s.bySession(session); p != nil {
		return p.Seat, true
	}
	return "", false
}

func (s *State) player(is func(*Player) bool) *Player {
	for i := range s.players {
		if p := &s.players[i]; !p.gone() && is(p) {
			return p
		}
	}
	return nil
}

func (s *State) bySession(session Session) *Player {
	return s.player(func(p *Player) bool { return p.Session == session && isPerson(p) })
}

func (s *State) bySeat(seat game.Seat) *Player {
	return s.player(func(p *Player) bool { return p.Seat == seat })
}

// person is bySeat for a seat that is not a computer's own.
func (s *State) person(seat game.Seat) *Player {
	return s.player(func(p *Player) bool { return p.Seat == seat && isPerson(p) })
}

// seats lists the players, not counting those who have gone, for whom is holds.
func (s *State) seats(is func(*Player) bool) (seats []game.Seat) {
	for i := range s.players {
		if p := &s.players[i]; !p.gone() && is(p) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

func anyone(*Player) bool { return true }

func (s *State) isAway(seat game.Seat) bool { return slices.Contains(s.away, seat) }

func (s *State) inLobby() bool { return s.match == nil }
func (s *State) running() bool { return s.match != nil && !s.status.Over() }
func (s *State) over() bool    { return s.status.Over() }

// setMatch takes nil for the lobby.
func (s *State) setMatch(match game.Match) {
	s.match, s.status, s.members = match, game.Status{}, nil
	if match != nil {
		s.status, s.members = match.Status(), match.Members()
	}
}

// playing returns the side on which a seat is playing now, or 0.
func (s *State) playing(seat game.Seat) game.Side {
	if !s.running() {
		return 0
	}
	return game.SideOf(s.members, seat)
}

// sideOf returns a player's side in the match on screen or, in the lobby, in the next.
func (s *State) sideOf(p *Player) game.Side {
	if s.inLobby() {
		return p.Side
	}
	return game.SideOf(s.members, p.Seat)
}

func (s *State) table() game.Table {
	computers := s.computerSeats()
	table := game.Table{Away: without(s.away, func(seat game.Seat) bool { return slices.Contains(computers, seat) }), Computers: computers}
	for _, m := range s.members {
		if s.person(m.Seat) == nil {
			table.Unowned = append(table.Unowned, m.Seat)
		}
	}
	for _, known := range s.settings.Browsers {
		if p := s.bySession(known.Session); p != nil && known.Seen != 0 {
			if table.Seen == nil {
				table.Seen = map[game.Seat]int{}
			}
			table.Seen[p.Seat] = known.Seen
		}
	}
	return table
}

// find returns the first element that matches, or the zero value.
func find[T any](s []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(s, match); i >= 0 {
		return s[i]
	}
	return found
}

// without returns s less the elements that match. It leaves s alone, since an
// earlier state may share it.
func without[T any](s []T, match func(T) bool) []T {
	if !slices.ContainsFunc(s, match) {
		return s
	}
	rest := slices.DeleteFunc(slices.Clone(s), match)
	if len(rest) == 0 {
		return nil
	}
	return rest
}
