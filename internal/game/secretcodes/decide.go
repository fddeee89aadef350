package secretcodes

import (
	"math/rand/v2"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/text"
)

func (m *match) Decide(attempt game.Attempt, table game.Table, _ *rand.Rand) ([]game.Event, error) {
	side := m.sideOf(attempt.Seat)
	switch {
	case side == 0:
		return nil, game.ErrNotPlaying
	case m.phase == game.PhaseOver:
		return nil, m.latest.TooLate(side, attempt.Seat)
	}
	switch move := attempt.Move.(type) {
	case Pencil, Prepare:
		return m.note(side, move)
	case grid.Point:
		return m.point(side, attempt.Seat, move)
	}
	if attempt.Step != m.step {
		return nil, m.latest.TooLate(side, attempt.Seat)
	}
	by := m.credit(attempt)
	switch move := attempt.Move.(type) {
	case GiveClue:
		return m.clue(Clued{side, text.Clean(move.Word), move.Number, move.Meant, by.StandIn, by.Seat})
	case Invite:
		if m.mayInvite(side, table) {
			return []game.Event{Invited{side.Other()}}, nil
		}
	case Guess:
		return m.guess(side, move.Card, by)
	case Stop:
		return m.stop(side, by)
	case HandOver:
		return m.handover(side, by)
	}
	return nil, game.ErrNotYourMove
}

func (m *match) mayClue(side game.Side) bool {
	return m.phase == PhaseClue && (m.giver == 0 || m.giver == side)
}

func (m *match) clue(given Clued) ([]game.Event, error) {
	if !m.mayClue(given.Giver) {
		return nil, game.ErrNotYourMove
	}
	if err := grid.CheckClue(given.Word, given.Number, m.deal.Words, m.found, m.deal.Language); err != nil {
		return nil, err
	}
	if given.Meant&^m.openAgents(given.Giver) != 0 {
		return nil, grid.ErrNotAgents
	}
	return []game.Event{given}, nil
}

func (m *match) openAgents(key game.Side) (open grid.Set) {
	for card, role := range m.deal.Keys[key-1] {
		if role == Agent && !m.found[card] {
			open |= 1 << card
		}
	}
	return open
}

// mayInvite is for the partner of a computer, which gives the first clue only when it is asked to.
func (m *match) mayInvite(side game.Side, table game.Table) bool {
	return m.phase == PhaseClue && m.giver == 0 && m.onlyComputersOn(side.Other(), table)
}

func (m *match) guess(side game.Side, card int, by game.Actor) ([]game.Event, error) {
	key := side.Other()
	switch {
	case m.guesser() != side:
		return nil, game.ErrNotYourMove
	case !grid.IsCard(card):
		return nil, grid.ErrNoCard
	case m.found[card]:
		return nil, ErrAlreadyFound.With(game.Details{Word: m.deal.Words[card]})
	case m.marked[key-1][card]:
		return nil, ErrKnownBystander.With(game.Details{Word: m.deal.Words[card]})
	}
	guessed := Guessed{Key: key, Card: card, Role: m.deal.Keys[key-1][card], StandIn: by.StandIn, Seat: by.Seat}
	return append([]game.Event{guessed}, m.after(guessed).follow(guessed)...), nil
}

// follow returns what comes of the guess that was just applied.
func (m *match) follow(g Guessed) []game.Event {
	hunting := m.phase == PhaseHunt
	switch {
	case g.Role == Assassin, g.Role == Bystander && hunting:
		return []game.Event{Finished{game.Lost}}
	case m.foundCount() == Agents:
		return []game.Event{Finished{game.Won}}
	case hunting && m.done(g.Key):
		return []game.Event{HuntPassed{Hunter: g.Key}}
	case hunting:
		return nil
	case g.Role == Bystander:
		return m.endTurn(TurnEnded{Why: Missed})
	case m.done(g.Key):
		return m.endTurn(TurnEnded{Why: KeyDone})
	case m.turn().GuessesLeft() == 0:
		return m.endTurn(TurnEnded{Why: AtLimit})
	}
	return nil
}

// endTurn adds who goes next to the end of a turn.
func (m *match) endTurn(ended TurnEnded) []game.Event {
	// The roles swap, unless the guesser's key has nothing left to give clues for.
	next := m.giver.Other()
	if m.done(next) {
		next = m.giver
	}
	if m.tokens > 0 {
		ended.Giver = next
		return []game.Event{ended}
	}
	// In sudden death, the key that would have given the next clue decides.
	return []game.Event{ended, HuntPassed{Hunter: next.Other()}}
}

func (m *match) stop(side game.Side, by game.Actor) ([]game.Event, error) {
	switch {
	case m.phase != PhaseGuess || m.guesser() != side:
		return nil, game.ErrNotYourMove
	case len(m.turn().Guesses) == 0:
		return nil, grid.ErrGuessFirst
	}
	return m.endTurn(TurnEnded{Why: Stopped, StandIn: by.StandIn, Seat: by.Seat}), nil
}

func (m *match) handover(side game.Side, by game.Actor) ([]game.Event, error) {
	switch {
	case m.phase != PhaseHunt:
		return nil, game.ErrNotYourMove
	case m.done(m.hunter):
		return nil, ErrHuntStays
	}
	return []game.Event{HuntPassed{Hunter: m.hunter.Other(), By: side, StandIn: by.StandIn, Seat: by.Seat}}, nil
}

func (m *match) Expire() []game.Event {
	if m.phase != PhaseGuess {
		return nil
	}
	return m.endTurn(TurnEnded{Why: TimeUp})
}

func (*match) End() []game.Event { return []game.Event{Finished{game.Ended}} }
