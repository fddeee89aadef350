package rivalagents

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
)

// This file says who gives, who guesses, and what happens when one of them is missing.

// theKey is the game's one secret, as Secret names it.
const theKey = 1

func (m *match) Members() []game.Member { return m.members }

func (m *match) Secret(seat game.Seat) int {
	if slices.Contains(m.shown, seat) {
		return theKey
	}
	return 0
}

// knowsKey reports whether a player has been shown the key, in this seat or another.
func (m *match) knowsKey(seat game.Seat, table game.Table) bool {
	return m.Secret(seat) == theKey || table.Seen[seat] == theKey
}

// guesses reports whether a member is one of a team's guessers: those who have not seen the key.
func (m *match) guesses(member game.Member, team game.Side, table game.Table) bool {
	return member.Side == team && !m.knowsKey(member.Seat, table)
}

func (m *match) guessers(team game.Side, table game.Table) []game.Seat {
	seats := make([]game.Seat, 0, len(m.members)/len(game.Sides))
	for _, member := range m.members {
		if m.guesses(member, team, table) {
			seats = append(seats, member.Seat)
		}
	}
	return seats
}

func (m *match) hasGuesser(team game.Side, table game.Table) bool {
	return slices.ContainsFunc(m.members, func(member game.Member) bool { return m.guesses(member, team, table) })
}

// heirs are those to whom a team may pass its key now. It must be left with a guesser.
func (m *match) heirs(team game.Side, table game.Table) (seats []game.Seat) {
	giver := m.givers[team-1]
	if m.phase == game.PhaseOver || giver != "" && !table.IsAway(giver) {
		return nil
	}
	guessers := len(m.guessers(team, table))
	for _, member := range m.members {
		leavesGuesser := guessers > 1 || guessers == 1 && m.knowsKey(member.Seat, table)
		if member.Side == team && member.Seat != giver && !table.IsAway(member.Seat) && leavesGuesser {
			seats = append(seats, member.Seat)
		}
	}
	return seats
}

func (m *match) passKey(by, to game.Seat, table game.Table) ([]game.Event, error) {
	team := game.SideOf(m.members, by)
	if by == m.givers[team-1] || !slices.Contains(m.heirs(team, table), to) {
		return nil, ErrKeyStays
	}
	return []game.Event{KeyPassed{to}}, nil
}

// waiting returns who must move: the giver, the guessers, or a team that has to pass on the key of a giver who has left.
func (m *match) waiting(table game.Table) []game.Seat {
	switch giver := m.givers[m.team-1]; {
	case m.phase == PhaseGuess:
		return m.guessers(m.team, table)
	case m.phase == PhaseClue && giver != "":
		return []game.Seat{giver}
	case m.heirs(m.team, table) != nil:
		return game.SeatsOn(m.members, m.team)
	}
	return nil
}

// Need is the part that nobody is left to play, in the team whose turn it is.
type Need string

// The needs.
const (
	NeedsGiver   Need = "giver"
	NeedsGuesser Need = "guesser"
)

func (m *match) need(table game.Table) Need {
	switch {
	case m.phase == PhaseClue && m.givers[m.team-1] == "":
		return NeedsGiver
	case m.phase == PhaseGuess && !m.hasGuesser(m.team, table):
		return NeedsGuesser
	}
	return ""
}

func (m *match) ShortHanded(table game.Table) bool { return m.need(table) != "" }

// Vacant reports whether a team has no giver, or no guesser.
func (m *match) Vacant(team game.Side, table game.Table) bool {
	return m.givers[team-1] == "" || !m.hasGuesser(team, table)
}

// Join adds a guesser. Only a computer takes a key that has no holder, since nobody has approved of a latecomer.
func (m *match) Join(member game.Member, _ *rand.Rand) []game.Event {
	if member.Computer && m.givers[member.Side-1] == "" {
		return []game.Event{Joined{member}, KeyPassed{member.Seat}}
	}
	return []game.Event{Joined{member}}
}

func (*match) Leave(seat game.Seat, _ *rand.Rand) []game.Event { return []game.Event{Left{seat}} }

// InChat keeps a team's chat to its guessers.
func (m *match) InChat(seat game.Seat, table game.Table) bool { return !m.knowsKey(seat, table) }

// Silenced refuses whoever has seen the key.
func (m *match) Silenced(seat game.Seat, table game.Table) error {
	if m.knowsKey(seat, table) {
		return ErrKnowsKey
	}
	return nil
}

// KnowsAnswer is true of both givers while a clue is being guessed at.
func (m *match) KnowsAnswer(seat game.Seat, table game.Table) bool {
	return m.phase == PhaseGuess && m.knowsKey(seat, table)
}
