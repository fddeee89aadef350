// Package room owns the rules of a room: its people, the host, the line-up and the match on screen. It asks
// the packages below it who may come in (access), which words are dealt (deck), what time is left (clock)
// and what has been said (talk), and holds their answers.
//
// It is pure. A state, a typed command and the time go in, and the next state comes
// out with what to store. It knows no SQL, goroutine or form.
package room

import (
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/room/talk"
	"hushword/internal/words"
)

// Resources are the games and word lists that a server offers to every room.
type Resources struct {
	Games   []*game.Game
	Library *words.Library
}

// Game returns the game with this id, or nil.
func (r *Resources) Game(id string) *game.Game {
	return game.Find(r.Games, func(g *game.Game) bool { return g.ID == id })
}

// State is a room at one moment. It is never written to, so any number of readers
// may share it, and a change replaces a slice instead of editing it.
type State struct {
	settings Settings
	players  roster
	activeAt time.Time
	onScreen
	tableTalk talk.Chat

	resources *Resources
	games     []*game.Game // each as it seats people under this room's options
	game      *game.Game
	options   game.Options // of that game
	excerpt   deck.Excerpt // of the host's list

	away, absent []game.Seat // whoever is absent is away too

	// These follow from the rest, and are worked out once for all viewers.
	people       People
	settledTable *game.Table // nil during a change
}

// GameID names the game that the room plays.
func (s *State) GameID() string { return s.game.ID }

// SeatOf returns the seat that a browser holds, if it holds one.
func (s *State) SeatOf(session access.Session) (seat game.Seat, seated bool) {
	if p := s.players.bySession(session); p != nil {
		return p.Seat, true
	}
	return "", false
}

func (s *State) isAway(seat game.Seat) bool { return slices.Contains(s.away, seat) }

// sideOf returns a player's side in the match on screen or, in the lobby, in the next.
func (s *State) sideOf(p *Player) game.Side {
	if s.inLobby() {
		return p.Side
	}
	return game.SideOf(s.members, p.Seat)
}

// hasPlayed reports whether somebody has been dealt in here.
func (s *State) hasPlayed(p *Player) bool {
	return p.Wins > 0 || p.LastClued > 0 || slices.Contains(s.settings.Played, p.Seat) || game.SideOf(s.members, p.Seat) != 0
}

// table is what the match is told of the room.
func (s *State) table() game.Table {
	if s.settledTable != nil {
		return *s.settledTable
	}
	computers := s.players.seats(byComputer)
	table := game.Table{Away: game.Without(s.away, func(seat game.Seat) bool { return slices.Contains(computers, seat) }), Computers: computers}
	for _, m := range s.members {
		if s.players.person(m.Seat) == nil {
			table.Unowned = append(table.Unowned, m.Seat)
		}
	}
	for _, known := range s.settings.Door.Browsers {
		if p := s.players.bySession(known.Session); p != nil && known.Seen != 0 {
			if table.Seen == nil {
				table.Seen = map[game.Seat]int{}
			}
			table.Seen[p.Seat] = known.Seen
		}
	}
	return table
}

// inside is what the door is told of the room.
func (s *State) inside() access.Inside {
	inside := access.Inside{Running: s.running(), Compete: s.game.Compete, Open: [2]bool{s.open(1), s.open(2)}}
	for i := range s.players {
		if p := &s.players[i]; isPerson(p) {
			inside.People = append(inside.People, access.Occupant{
				Seat: p.Seat, Session: p.Session, Side: s.sideOf(p), Away: s.isAway(p.Seat), Host: p.Seat == s.settings.Host, HasPlayed: s.hasPlayed(p),
				Outsider: s.sealedFrom(p) != sealed{},
			})
		}
	}
	return inside
}

// dealer is what the deck is told of the room.
func (s *State) dealer() deck.Dealer {
	dealer := deck.Dealer{Deck: s.settings.Deck, Library: s.resources.Library, Game: s.game}
	if s.HasComputers() {
		dealer.Computer = s.computer()
	}
	return dealer
}
