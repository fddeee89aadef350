package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/text"
)

// maxNotes is how often one player may change their notes in one game.
const maxNotes = 1000

// Notes are what one player, or one side, keeps for themselves. They go with the players, and not with the key.
type Notes struct {
	Pencilled grid.Set
	Prepared  Prepared
	changes   int
}

// note decides a private move. None depends on the step, so the partner's moves never make one stale.
func (m *match) note(side game.Side, move game.Move) ([]game.Event, error) {
	var changed []game.Event
	var err error
	switch move := move.(type) {
	case Pencil:
		changed, err = m.pencil(side, move)
	case Prepare:
		changed, err = m.prepare(side, move)
	}
	if changed != nil && m.notes[side-1].changes >= maxNotes {
		return nil, ErrManyNotes.With(game.Details{N: maxNotes})
	}
	return changed, err
}

func (m *match) pencil(side game.Side, move Pencil) ([]game.Event, error) {
	switch cards := m.notes[side-1].Pencilled; {
	case m.inSides():
		return nil, game.ErrNotYourMove
	case !grid.IsCard(move.Card):
		return nil, grid.ErrNoCard
	case cards.Has(move.Card) == move.On:
		return nil, nil
	default:
		return []game.Event{Pencilled{side, cards ^ 1<<move.Card}}, nil
	}
}

// hasClueAhead reports whether a token is left for a side's next clue, after any that the partner gives first.
func (m *match) hasClueAhead(side game.Side) bool {
	partner := side.Other()
	partnerFirst := m.phase == PhaseClue && m.giver == partner || m.phase == PhaseGuess && m.giver == side && !m.done(partner)
	return !m.done(side) && (m.tokens > 1 || m.tokens == 1 && !partnerFirst)
}

// prepare leaves the board out of its checks, since that changes before the clue is given.
func (m *match) prepare(side game.Side, move Prepare) ([]game.Event, error) {
	if !m.hasClueAhead(side) {
		return nil, game.ErrStale
	}
	prepared := Prepared{Giver: side, Word: text.Clean(move.Word), Number: move.Number, Meant: move.Meant & m.openAgents(side)}
	if err := grid.CheckDraft(prepared.Word, prepared.Number); err != nil {
		return nil, err
	}
	if prepared == m.notes[side-1].Prepared {
		return nil, nil
	}
	return []game.Event{prepared}, nil
}
