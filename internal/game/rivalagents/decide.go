package rivalagents

import (
	"math/rand/v2"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/text"
)

func (m *match) Decide(attempt game.Attempt, table game.Table, _ *rand.Rand) ([]game.Event, error) {
	team := game.SideOf(m.members, attempt.Seat)
	if team == 0 {
		return nil, game.ErrNotPlaying
	}
	if move, points := attempt.Move.(grid.Point); points {
		return m.point(attempt, move, table)
	}
	if attempt.Step != m.step || m.phase == game.PhaseOver {
		return nil, m.latest.TooLate(team, attempt.Seat)
	}
	switch move := attempt.Move.(type) {
	case GiveClue:
		return m.clue(attempt.Actor(), move)
	case Guess:
		return m.guess(attempt.Actor(), move.Card, table)
	case Stop:
		return m.stop(attempt.Actor(), table)
	case PassKey:
		return m.passKey(attempt.Seat, move.To, table)
	}
	return nil, game.ErrNotYourMove
}

func (m *match) mayClue(seat game.Seat) bool {
	return m.phase == PhaseClue && seat == m.givers[m.team-1]
}

func (m *match) clue(by game.Actor, move GiveClue) ([]game.Event, error) {
	if !m.mayClue(by.Seat) {
		return nil, game.ErrNotYourMove
	}
	given := Clued{By: by, Word: text.Clean(move.Word), Number: move.Number, Any: move.Any, Meant: move.Meant}
	if given.Any {
		given.Number = 0
	}
	if err := grid.CheckClue(given.Word, given.Number, m.deal.Words, m.turned, m.deal.Language); err != nil {
		return nil, err
	}
	if given.Meant&^m.openAgents() != 0 {
		return nil, grid.ErrNotAgents
	}
	return []game.Event{given}, nil
}

// openAgents are those that the team in turn has yet to find.
func (m *match) openAgents() (open grid.Set) {
	for card, role := range m.deal.Key {
		if role == AgentOf(m.team) && !m.turned[card] {
			open |= 1 << card
		}
	}
	return open
}

// checkGuesser refuses all but a guesser of the team that is guessing.
func (m *match) checkGuesser(seat game.Seat, table game.Table) error {
	switch {
	case m.knowsKey(seat, table):
		return ErrKnowsKey
	case m.phase != PhaseGuess || game.SideOf(m.members, seat) != m.team:
		return game.ErrNotYourMove
	}
	return nil
}

// point takes any step of the turn in play, so that a teammate's guess does not make it stale.
func (m *match) point(attempt game.Attempt, move grid.Point, table game.Table) ([]game.Event, error) {
	if m.phase != PhaseGuess || attempt.Step < m.turn().Step {
		return nil, game.ErrStale
	}
	if err := m.checkGuesser(attempt.Seat, table); err != nil {
		return nil, err
	}
	return m.pointers.Decide(attempt.Seat, move, m.turned)
}

func (m *match) guess(by game.Actor, card int, table game.Table) ([]game.Event, error) {
	if err := m.checkGuesser(by.Seat, table); err != nil {
		return nil, err
	}
	switch {
	case !grid.IsCard(card):
		return nil, grid.ErrNoCard
	case m.turned[card]:
		return nil, ErrTurnedOver.With(game.Details{Word: m.deal.Words[card]})
	}
	guessed := Guessed{By: by, Card: card, Role: m.deal.Key[card]}
	return append([]game.Event{guessed}, m.after(guessed).follow(guessed)...), nil
}

// follow returns what comes of the guess that was just applied.
func (m *match) follow(g Guessed) []game.Event {
	switch {
	case g.Role == Assassin, m.agentsLeft(m.team.Other()) == 0:
		return []game.Event{Finished{m.team.Other()}}
	case m.agentsLeft(m.team) == 0:
		return []game.Event{Finished{m.team}}
	case g.Role != AgentOf(m.team):
		return []game.Event{TurnEnded{Why: Missed}}
	case m.turn().GuessesLeft() == 0:
		return []game.Event{TurnEnded{Why: AtLimit}}
	}
	return nil
}

func (m *match) stop(by game.Actor, table game.Table) ([]game.Event, error) {
	if err := m.checkGuesser(by.Seat, table); err != nil {
		return nil, err
	}
	if len(m.turn().Guesses) == 0 {
		return nil, grid.ErrGuessFirst
	}
	return []game.Event{TurnEnded{Why: Stopped, By: by}}, nil
}

func (m *match) Expire() []game.Event {
	if m.phase != PhaseGuess {
		return nil
	}
	return []game.Event{TurnEnded{Why: TimeUp}}
}

func (*match) End() []game.Event { return []game.Event{Finished{}} }
