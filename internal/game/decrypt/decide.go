package decrypt

import (
	"cmp"
	"math/rand/v2"

	"hushword/internal/game"
)

func (m *match) Decide(attempt game.Attempt, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	side := game.SideOf(m.members, attempt.Seat)
	switch move, names := attempt.Move.(Name); {
	case side == 0:
		return nil, game.ErrNotPlaying
	case names && m.phase == game.PhaseOver:
		return m.name(side, move.Guesses, table)
	case m.phase == game.PhaseOver:
		return nil, game.ErrStale
	}
	switch move := attempt.Move.(type) {
	case Draft, Suggest, Note:
		return m.huddle(side, attempt, table)
	case Answer:
		if attempt.Step != m.step {
			return nil, ErrAlreadyAnswered
		}
		return m.answer(side, attempt.Actor(), move.Code, table, rng)
	case GiveClues, Unseal, Pass:
		return m.write(side, attempt, table, rng)
	}
	return nil, game.ErrNotYourMove
}

func (m *match) answer(side game.Side, by game.Actor, answer Code, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	switch {
	case side != m.answering():
		return nil, game.ErrNotYourMove
	case m.knowsCode(by.Seat, table):
		return nil, ErrKnowsCode
	case !answer.legal() || !answer.Complete():
		return nil, ErrBadDigits
	case m.phase == PhaseIntercept:
		return m.intercept(Intercepted{Answer: answer, By: by.Seat, StandIn: by.StandIn}), nil
	}
	revealed := Revealed{
		Answer: answer, By: by.Seat, StandIn: by.StandIn,
		Interception: m.now.intercept == m.now.Code, Miscommunication: answer != m.now.Code,
	}
	next := m.after(revealed)
	if finished, over := next.result(); over {
		return []game.Event{revealed, finished}, nil
	}
	return append([]game.Event{revealed}, next.beginTurn(side.Other(), rng)...), nil
}

// intercept keeps quiet about whether the answer was right, unless that ends the game.
func (m *match) intercept(attempt Intercepted) []game.Event {
	listeners := m.now.team.Other()
	if attempt.Answer == m.now.Code && m.team(listeners).interceptions+1 == TokensToEnd {
		return []game.Event{attempt, Revealed{Interception: true}, wonBy(listeners)}
	}
	return []game.Event{attempt}
}

func wonBy(side game.Side) Finished { return Finished{Outcome: game.Won, Winner: side, Naming: true} }

func (m *match) result() (Finished, bool) {
	for _, side := range game.Sides {
		if m.team(side).miscommunications == TokensToEnd {
			return wonBy(side.Other()), true
		}
	}
	if len(m.past) < MaxTurns {
		return Finished{}, false
	}
	first, second := m.teams[0], m.teams[1]
	switch lead := cmp.Or(first.interceptions-second.interceptions, second.miscommunications-first.miscommunications); {
	case lead > 0:
		return wonBy(1), true
	case lead < 0:
		return wonBy(2), true
	}
	return Finished{Outcome: game.Draw, Naming: true}, true
}

func (m *match) Expire() []game.Event {
	if m.phase != PhaseIntercept {
		return nil
	}
	if draft := m.team(m.answering()).draft; draft.Complete() {
		return m.intercept(Intercepted{Answer: draft, TimeUp: true})
	}
	return m.intercept(Intercepted{TimeUp: true})
}

func (m *match) Join(member game.Member, rng *rand.Rand) []game.Event {
	return m.keepEncryptor(Joined{member}, rng)
}

func (m *match) Leave(seat game.Seat, rng *rand.Rand) []game.Event {
	return m.keepEncryptor(Left{seat}, rng)
}

func (*match) End() []game.Event { return []game.Event{Finished{Outcome: game.Ended}} }
