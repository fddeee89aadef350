package rivalagents

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// The phases before game.PhaseOver.
const (
	PhaseClue  = "clue"
	PhaseGuess = "guess"
)

type match struct {
	deal    *Dealt
	members []game.Member
	givers  [2]game.Seat // empty for a team whose giver has left
	shown   []game.Seat  // everyone who has been shown the key

	turned   [grid.Cards]bool
	pointers grid.Pointers

	phase  string
	team   game.Side // whose turn it is
	step   int
	turns  []Turn
	meant  []grid.Set // by each turn's clue
	latest grid.Latest
	winner game.Side
}

// Turn is a clue and what came of it. All of it is public.
type Turn struct {
	Team    game.Side
	Clued       // without Meant
	Step    int // that the clue led to; each guess led to one more
	Guesses []Guessed
	Ended   TurnEnded // zero for the turn in play, and for the last of a game
}

// GuessesLeft is negative when the clue set no limit.
func (t *Turn) GuessesLeft() int {
	if t.Number == 0 {
		return -1
	}
	return t.Number + 1 - len(t.Guesses)
}

func (m *match) Apply(event game.Event) game.Match { return m.after(event) }

// after returns a copy of the match with the event applied.
func (m *match) after(event game.Event) *match {
	next := *m
	next.apply(event)
	return &next
}

// apply leaves the step alone for pointing and for changes among the players, so that those make nobody's move stale.
func (m *match) apply(event game.Event) {
	switch e := event.(type) {
	case grid.Pointed:
		m.pointers = m.pointers.With(e)
	case KeyPassed:
		m.givers[game.SideOf(m.members, e.To)-1], m.shown = e.To, game.Append(m.shown, e.To)
		m.pointers = m.pointers.With(grid.Pointed{Seat: e.To})
	case Joined:
		m.members = game.Append(m.members, e.Member)
	case Left:
		if team := slices.Index(m.givers[:], e.Seat); team >= 0 {
			m.givers[team] = ""
		}
		m.members = game.Without(m.members, func(member game.Member) bool { return member.Seat == e.Seat })
		m.pointers = m.pointers.With(grid.Pointed{Seat: e.Seat})
	default:
		m.step++
		m.play(event)
	}
}

func (m *match) play(event game.Event) {
	switch e := event.(type) {
	case Dealt:
		m.deal, m.members, m.givers, m.shown = &e, e.Members, e.Givers, e.Givers[:]
		m.phase, m.team = PhaseClue, e.Starts
	case Clued:
		m.meant, e.Meant = game.Append(m.meant, e.Meant), 0
		m.turns, m.phase = game.Append(m.turns, Turn{Team: m.team, Clued: e, Step: m.step}), PhaseGuess
		m.members, m.latest = slices.Clone(m.members), grid.Latest{}
		giver := slices.IndexFunc(m.members, func(member game.Member) bool { return member.Seat == e.By.Seat })
		m.members[giver].LastClued = m.deal.LastClued + len(m.turns)
	case Guessed:
		t := m.editTurn()
		t.Guesses, m.turned[e.Card] = game.Append(t.Guesses, e), true
		m.pointers = m.pointers.Without(1 << e.Card)
		m.latest = grid.Latest{Side: m.team, By: e.By.Seat, Refusal: grid.ErrBeatenToGuess, Word: m.deal.Words[e.Card]}
	case TurnEnded:
		switch e.Why {
		case Stopped:
			m.latest = grid.Latest{Side: m.team, By: e.By.Seat, Refusal: grid.ErrBeatenToStop}
		case TimeUp:
			m.latest = grid.Latest{}
		}
		m.editTurn().Ended = e
		m.phase, m.team, m.pointers = PhaseClue, m.team.Other(), m.pointers.Cleared()
	case Finished:
		m.phase, m.winner, m.pointers = game.PhaseOver, e.Winner, m.pointers.Cleared()
	}
}

func (m *match) editTurn() *Turn {
	m.turns = slices.Clone(m.turns)
	return m.turn()
}

func (m *match) turn() *Turn { return &m.turns[len(m.turns)-1] }

// agentsLeft counts a team's agents that are not yet turned over.
func (m *match) agentsLeft(team game.Side) (n int) {
	for card, role := range m.deal.Key {
		if role == AgentOf(team) && !m.turned[card] {
			n++
		}
	}
	return n
}

func (m *match) Status() game.Status {
	s := game.Status{Phase: m.phase, Begun: len(m.turns) > 0, Step: m.step, Writing: m.phase == PhaseClue, Winner: m.winner}
	switch {
	case m.phase == PhaseClue:
		s.Timed = 2*len(m.turns) + 1
	case m.phase == PhaseGuess:
		s.Timed = 2 * len(m.turns)
	case m.winner != 0:
		s.Outcome = game.Won
	default:
		s.Outcome = game.Ended
	}
	return s
}
