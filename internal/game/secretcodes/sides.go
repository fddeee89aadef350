package secretcodes

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// This file says who holds each key: one partner, or a side of several who play as one.

func (m *match) inSides() bool { return m.deal.Members != nil }

func (m *match) Members() []game.Member { return m.members }

func (m *match) sideOf(seat game.Seat) game.Side { return game.SideOf(m.members, seat) }

func (m *match) seatsOn(side game.Side) []game.Seat { return game.SeatsOn(m.members, side) }

func (m *match) empty(side game.Side) bool {
	return !slices.ContainsFunc(m.members, func(member game.Member) bool { return member.Side == side })
}

func (m *match) onlyComputersOn(side game.Side, table game.Table) bool {
	return !m.empty(side) && !slices.ContainsFunc(m.seatsOn(side), func(seat game.Seat) bool { return !slices.Contains(table.Computers, seat) })
}

func (m *match) ShortHanded(game.Table) bool { return m.empty(1) || m.empty(2) }

func (*match) Secret(game.Seat) int { return 0 }

// credit is who an event says has made a move. A pair's events name nobody, since the side tells.
func (m *match) credit(attempt game.Attempt) game.Actor {
	if !m.inSides() {
		attempt.Seat = ""
	}
	return attempt.Actor()
}

// actor undoes credit.
func (m *match) actor(side game.Side, seat game.Seat, standIn bool) game.Actor {
	return game.Actor{Seat: cmp.Or(seat, m.seats[side-1]), StandIn: standIn}
}

func (m *match) Join(member game.Member, _ *rand.Rand) []game.Event {
	if m.inSides() {
		return []game.Event{Joined{member}}
	}
	return []game.Event{SeatChanged{Side: member.Side, Seat: member.Seat}}
}

func (m *match) Leave(seat game.Seat, _ *rand.Rand) []game.Event {
	if m.inSides() {
		return []game.Event{Left{seat}}
	}
	return []game.Event{SeatChanged{Side: m.sideOf(seat)}}
}

func (m *match) changeMembers(event game.Event) {
	var side game.Side
	switch e := event.(type) {
	case Joined:
		side, m.members = e.Member.Side, game.Append(m.members, e.Member)
	case Left:
		side = m.sideOf(e.Seat)
		m.members = game.Without(m.members, func(member game.Member) bool { return member.Seat == e.Seat })
		m.pointers[side-1] = m.pointers[side-1].With(grid.Pointed{Seat: e.Seat})
	case SeatChanged:
		side, m.members = e.Side, game.Without(m.members, func(member game.Member) bool { return member.Side == e.Side })
		if e.Seat != "" {
			m.members = game.Append(m.members, game.Member{Seat: e.Seat, Side: e.Side})
		}
	}
	if m.empty(side) {
		m.notes[side-1] = Notes{}
	} else {
		m.seats[side-1] = m.seatsOn(side)[0]
	}
}

// point lets a side show one another cards at any time, be it for a guess or for their next clue.
func (m *match) point(side game.Side, seat game.Seat, move grid.Point) ([]game.Event, error) {
	if !m.inSides() {
		return nil, game.ErrNotYourMove
	}
	return m.pointers[side-1].Decide(seat, move, m.found)
}

// InChat gives each side a chat, and a pair none.
func (m *match) InChat(game.Seat, game.Table) bool { return m.inSides() }

// Silenced never refuses, since a side's members all hold one key.
func (*match) Silenced(game.Seat, game.Table) error { return nil }

// KnowsAnswer is true of the giver's side while its clue is being guessed at.
func (m *match) KnowsAnswer(seat game.Seat, _ game.Table) bool {
	return m.phase == PhaseGuess && m.sideOf(seat) == m.giver
}
