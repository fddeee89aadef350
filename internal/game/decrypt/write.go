package decrypt

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

// maxUnseals is for one turn.
const maxUnseals = 50

// write decides the moves that come before a turn's clues are read out.
func (m *match) write(side game.Side, attempt game.Attempt, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	if attempt.Step != m.writingStep(side) {
		return nil, game.ErrStale
	}
	switch move := attempt.Move.(type) {
	case GiveClues:
		return m.giveClues(side, attempt.Actor(), move.Clues)
	case Pass:
		return m.pass(side, attempt.Seat, table, rng)
	}
	if !m.mayUnseal(attempt.Seat) {
		return nil, game.ErrStale
	}
	return []game.Event{Unsealed{}}, nil
}

// writingStep is a count of the team's own when both write at once, so that nothing the other team does makes its form stale.
func (m *match) writingStep(side game.Side) int {
	switch {
	case !m.together:
		return m.step
	case side == m.now.team:
		return m.now.slip
	}
	return m.ahead.slip
}

// unwritten returns the turn for which a team has yet to send clues, or nil.
func (m *match) unwritten(side game.Side) *turn {
	switch {
	case m.phase == game.PhaseOver:
	case side == m.now.team && m.phase == PhaseClues:
		return &m.now
	case side == m.ahead.team && !m.ahead.sealed:
		return &m.ahead
	}
	return nil
}

func (m *match) mayUnseal(seat game.Seat) bool {
	return seat == m.ahead.Encryptor && m.ahead.sealed && m.ahead.unsealed < maxUnseals
}

// beginTurn goes straight on to the answers if the turn's clues were sealed.
func (m *match) beginTurn(side game.Side, rng *rand.Rand) []game.Event {
	switch {
	case side == m.ahead.team && m.ahead.sealed:
		return []game.Event{TurnBegan{side}, m.readOut(m.ahead.kept, m.ahead.standIn)}
	case side == m.ahead.team:
		return []game.Event{TurnBegan{side}}
	}
	events := []game.Event{TurnBegan{side}, m.drawForNext(side, rng)}
	if m.together {
		events = append(events, DrawnAhead{side.Other(), m.drawForNext(side.Other(), rng)})
	}
	return events
}

func (m *match) readOut(clues [3]string, standIn bool) Clued {
	return Clued{Clues: clues, Open: len(m.past) >= len(game.Sides), StandIn: standIn}
}

func (m *match) drawForNext(side game.Side, rng *rand.Rand) CodeDrawn {
	queue := m.team(side).queue
	if len(queue) == 0 {
		return CodeDrawn{}
	}
	return CodeDrawn{Encryptor: queue[0], Code: drawCode(rng)}
}

// redraw hands an unwritten turn to another Encryptor.
func (m *match) redraw(t *turn, drawn CodeDrawn) game.Event {
	if t == &m.ahead {
		return DrawnAhead{t.team, drawn}
	}
	return drawn
}

func (m *match) giveClues(side game.Side, by game.Actor, clues [3]string) ([]game.Event, error) {
	t := m.unwritten(side)
	switch {
	case t == nil && m.together:
		return nil, game.ErrStale
	case t == nil || by.Seat != t.Encryptor:
		return nil, game.ErrNotYourMove
	case m.held():
		return nil, ErrHeld
	}
	var used []string
	for i := range m.past {
		if past := &m.past[i]; past.Team == side {
			used = append(used, text.Key(past.Clues[0]), text.Key(past.Clues[1]), text.Key(past.Clues[2]))
		}
	}
	for i, typed := range clues {
		clues[i] = text.Clean(typed)
		if err := m.team(side).checkClue(clues[i], m.language, i+1, used); err != nil {
			return nil, err
		}
		used = append(used, text.Key(clues[i]))
	}
	if t == &m.ahead {
		return []game.Event{Sealed{clues, by.StandIn}}, nil
	}
	return []game.Event{m.readOut(clues, by.StandIn)}, nil
}

// checkClue never looks at the other team's keywords: a refusal would reveal them.
func (t *team) checkClue(clue, language string, place int, used []string) error {
	switch {
	case clue == "":
		return ErrNoClue.With(game.Details{Place: place})
	case text.Stacked(clue):
		return ErrClueStacked.With(game.Details{Place: place})
	case !text.Fits(clue, maxClue):
		return ErrClueTooLong.With(game.Details{Place: place, N: maxClue})
	}
	loosely := text.NewClue(clue, language)
	for _, keyword := range t.keywords {
		if loosely.Holds(keyword) {
			return ErrClueHasKeyword.With(game.Details{Place: place, Word: keyword})
		}
	}
	if slices.Contains(used, text.Key(clue)) {
		return ErrClueUsed.With(game.Details{Place: place, Word: clue})
	}
	return nil
}

// standIn returns who would take the turn of a team's absent Encryptor. There is one only
// if somebody is also there to decode.
func (m *match) standIn(side game.Side, table game.Table) game.Seat {
	if t := m.unwritten(side); t == nil || !table.IsAway(t.Encryptor) || m.missing(side, table) > 0 {
		return ""
	}
	queue := m.team(side).queue
	return queue[slices.IndexFunc(queue, func(seat game.Seat) bool { return !table.IsAway(seat) })]
}

func (m *match) pass(side game.Side, seat game.Seat, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	next := m.standIn(side, table)
	if next == "" || m.turnOf(seat) != nil {
		return nil, ErrCannotPass
	}
	return []game.Event{m.redraw(m.unwritten(side), CodeDrawn{Encryptor: next, Code: drawCode(rng)})}, nil
}

// keepEncryptor follows a change of members with a new Encryptor, if clues are
// due and the change leaves nobody to write them.
func (m *match) keepEncryptor(change game.Event, rng *rand.Rand) []game.Event {
	next, events := m.after(change), []game.Event{change}
	for _, side := range game.Sides {
		if t := next.unwritten(side); t != nil && game.SideOf(next.members, t.Encryptor) == 0 {
			events = append(events, next.redraw(t, next.drawForNext(side, rng)))
		}
	}
	return events
}
