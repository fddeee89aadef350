package decrypt

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

func (m *match) Decide(attempt game.Attempt, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	side := game.SideOf(m.members, attempt.Seat)
	switch {
	case side == 0:
		return nil, game.ErrNotPlaying
	case m.phase == game.PhaseOver:
		return nil, game.ErrStale
	}
	late := attempt.Step != m.step
	switch move := attempt.Move.(type) {
	case Draft, Suggest, Say, Note:
		return m.huddle(side, attempt, table)
	case Answer:
		if late {
			return nil, ErrAlreadyAnswered
		}
		return m.answer(side, attempt.Seat, move.Code, table, rng)
	case GiveClues:
		if late {
			return nil, game.ErrStale
		}
		return m.giveClues(attempt.Seat, move.Clues)
	case Pass:
		if late {
			return nil, game.ErrStale
		}
		return m.pass(side, attempt.Seat, table, rng)
	}
	return nil, game.ErrNotYourMove
}

func (m *match) beginTurn(side game.Side, rng *rand.Rand) []game.Event {
	return []game.Event{TurnBegan{side}, m.drawForNext(side, rng)}
}

func (m *match) drawForNext(side game.Side, rng *rand.Rand) CodeDrawn {
	queue := m.team(side).queue
	if len(queue) == 0 {
		return CodeDrawn{}
	}
	return CodeDrawn{Encryptor: queue[0], Code: drawCode(rng)}
}

func (m *match) giveClues(seat game.Seat, clues [3]string) ([]game.Event, error) {
	switch {
	case m.phase != PhaseClues || seat != m.now.Encryptor:
		return nil, game.ErrNotYourMove
	case m.held():
		return nil, ErrHeld
	}
	var used []string
	for i := range m.past {
		if t := &m.past[i]; t.Team == m.now.team {
			used = append(used, text.Key(t.Clues[0]), text.Key(t.Clues[1]), text.Key(t.Clues[2]))
		}
	}
	clued := Clued{Open: len(m.past) >= len(game.Sides)}
	for i, typed := range clues {
		clue := text.Clean(typed)
		if err := m.checkClue(clue, i+1, used); err != nil {
			return nil, err
		}
		clued.Clues[i] = clue
		used = append(used, text.Key(clue))
	}
	return []game.Event{clued}, nil
}

// checkClue never looks at the other team's keywords: a refusal would reveal them.
func (m *match) checkClue(clue string, place int, used []string) error {
	switch {
	case clue == "":
		return ErrNoClue.With(game.Details{Place: place})
	case text.Stacked(clue):
		return ErrClueStacked.With(game.Details{Place: place})
	case !text.Fits(clue, maxClue):
		return ErrClueTooLong.With(game.Details{Place: place, N: maxClue})
	}
	loosely := text.NewClue(clue)
	for _, keyword := range m.team(m.now.team).keywords {
		if loosely.Holds(keyword) {
			return ErrClueHasKeyword.With(game.Details{Place: place, Word: keyword})
		}
	}
	if slices.Contains(used, text.Key(clue)) {
		return ErrClueUsed.With(game.Details{Place: place, Word: clue})
	}
	return nil
}

func (m *match) answer(side game.Side, seat game.Seat, answer Code, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	switch {
	case side != m.answering():
		return nil, game.ErrNotYourMove
	case m.knowsCode(seat, table):
		return nil, ErrKnowsCode
	case !answer.legal() || !answer.Complete():
		return nil, ErrBadDigits
	case m.phase == PhaseIntercept:
		return m.intercept(Intercepted{Answer: answer}), nil
	}
	revealed := Revealed{Answer: answer, Interception: m.now.intercept == m.now.Code, Miscommunication: answer != m.now.Code}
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
		return []game.Event{attempt, Revealed{Interception: true}, Finished{game.Won, listeners}}
	}
	return []game.Event{attempt}
}

func (m *match) result() (Finished, bool) {
	for _, side := range game.Sides {
		if m.team(side).miscommunications == TokensToEnd {
			return Finished{game.Won, side.Other()}, true
		}
	}
	if len(m.past) < MaxTurns {
		return Finished{}, false
	}
	first, second := m.teams[0], m.teams[1]
	switch lead := cmp.Or(first.interceptions-second.interceptions, second.miscommunications-first.miscommunications); {
	case lead > 0:
		return Finished{game.Won, 1}, true
	case lead < 0:
		return Finished{game.Won, 2}, true
	}
	return Finished{Outcome: game.Draw}, true
}

// standIn returns who would take an absent Encryptor's turn. There is one only
// if somebody is also there to decode.
func (m *match) standIn(table game.Table) game.Seat {
	if m.phase != PhaseClues || !table.IsAway(m.now.Encryptor) || m.missing(m.now.team, table) > 0 {
		return ""
	}
	queue := m.team(m.now.team).queue
	return queue[slices.IndexFunc(queue, func(seat game.Seat) bool { return !table.IsAway(seat) })]
}

func (m *match) pass(side game.Side, seat game.Seat, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	next := m.standIn(table)
	if side != m.now.team || seat == m.now.Encryptor || next == "" {
		return nil, ErrCannotPass
	}
	return []game.Event{CodeDrawn{Encryptor: next, Code: drawCode(rng)}}, nil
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

// keepEncryptor follows a change of members with a new Encryptor, if clues are
// due and the change leaves nobody to write them.
func (m *match) keepEncryptor(change game.Event, rng *rand.Rand) []game.Event {
	next := m.after(change)
	if next.phase != PhaseClues || game.SideOf(next.members, next.now.Encryptor) != 0 {
		return []game.Event{change}
	}
	return []game.Event{change, next.drawForNext(next.now.team, rng)}
}

func (*match) End() []game.Event { return []game.Event{Finished{Outcome: game.Ended}} }
