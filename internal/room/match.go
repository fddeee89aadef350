package room

import (
	"errors"

	"hushword/internal/game"
	"hushword/internal/room/clock"
	"hushword/internal/room/talk"
)

// onScreen is the match that a room shows, running or over, as its events have left it. It is zero in the lobby.
type onScreen struct {
	match   game.Match
	status  game.Status
	members []game.Member
	chats   [2]talk.Chat // each side's

	moves, bytes int // stored for it
}

// MatchSettings is what is stored of the match on screen besides its events. It is emptied when that is cleared away.
type MatchSettings struct {
	Playing     bool         `json:"playing,omitempty"`
	Clock       clock.Clock  `json:"clock,omitzero"`
	Daily       Daily        `json:"daily,omitzero"`
	RoleHolders [2]game.Seat `json:"roleHolders,omitzero"` // as they were dealt
	Link        string       `json:"link,omitempty"`       // the id under which it is shared
	Best        partnersBest `json:"best,omitzero"`
	Expected    []game.Seat  `json:"expected,omitempty"` // absent, and given a seat in the next game all the same
	Again       []game.Seat  `json:"again,omitempty"`    // who has asked for a rematch

	AskedForPicks [2]int `json:"askedForPicks,omitzero"` // the step at which each side last asked its computers
}

func (m *onScreen) inLobby() bool { return m.match == nil }
func (m *onScreen) running() bool { return m.match != nil && !m.status.Over() }
func (m *onScreen) over() bool    { return m.status.Over() }

// playing returns the side on which a seat is playing now, or 0.
func (m *onScreen) playing(seat game.Seat) game.Side {
	if !m.running() {
		return 0
	}
	return game.SideOf(m.members, seat)
}

func (m *onScreen) memberSizes() (n sizes) {
	for _, member := range m.members {
		n[member.Side-1]++
	}
	return n
}

// after returns the match once a move has been made, which takes so many bytes to store.
func (m onScreen) after(events []game.Event, bytes int) onScreen {
	for _, event := range events {
		if said, isChat := event.(talk.Said); isChat {
			m.chats[said.Side-1] = m.chats[said.Side-1].With(talk.Line{Said: said, Step: m.match.Status().Step})
		} else {
			m.match = m.match.Apply(event)
		}
	}
	m.status, m.members = m.match.Status(), m.match.Members()
	m.moves, m.bytes = m.moves+1, m.bytes+bytes
	return m
}

// replay rebuilds a stored match under the version of the rules that dealt it.
func replay(g *game.Game, deal Deal, moves []Move) (onScreen, error) {
	if deal.Game != g.ID || deal.Rules < 1 || deal.Rules > len(g.Rules) {
		return onScreen{}, errors.New("the match has unknown rules")
	}
	if len(moves) == 0 {
		return onScreen{}, errors.New("the deal is missing")
	}
	m := onScreen{match: g.Rules[deal.Rules-1]}
	for i, move := range moves {
		if move.Number != i+1 {
			return onScreen{}, errors.New("a move is missing")
		}
		events, err := g.Decode(move.Events, talk.Said{})
		if err != nil {
			return onScreen{}, err
		}
		m = m.after(events, len(move.Events))
	}
	return m, nil
}
