package decrypt

import (
	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	maxNote  = 40
	maxNotes = 500 // changes by one team in one game
)

// huddle decides a team's private picks and notes.
func (m *match) huddle(side game.Side, attempt game.Attempt, table game.Table) ([]game.Event, error) {
	if err := m.Silenced(attempt.Seat, table); err != nil {
		return nil, err
	}
	switch move := attempt.Move.(type) {
	case Draft:
		return m.draft(side, attempt.Seat, attempt.Step, move.Picks)
	case Suggest:
		return m.suggest(Suggested{side, attempt.Seat, move.Code}, attempt.Step)
	case Note:
		return m.note(Noted{Team: side, Column: move.Column, Text: text.Clean(move.Text)}, move.Erase)
	}
	return nil, game.ErrNotYourMove
}

// Silenced keeps whoever knows the code out of the huddle, its chat included. When both Encryptors
// write at once, each is free until their own clues are read out.
func (m *match) Silenced(seat game.Seat, table game.Table) error {
	if m.phase != game.PhaseOver && m.knowsCode(seat, table) && (!m.together || m.phase != PhaseClues) {
		return ErrKnowsCode
	}
	return nil
}

func (m *match) note(noted Noted, erase bool) ([]game.Event, error) {
	switch {
	case noted.Column < 1 || noted.Column > Keywords:
		return nil, ErrNoColumn
	case text.Stacked(noted.Text):
		return nil, ErrNoteStacked
	case erase:
		return m.erase(noted)
	case !text.Fits(noted.Text, maxNote):
		return nil, ErrNoteTooLong.With(game.Details{N: maxNote})
	case noted.Text == "", noted.Text == m.team(noted.Team).notes[noted.Column-1]:
		return nil, nil
	case m.team(noted.Team).notesMade >= maxNotes:
		return nil, ErrManyNotes.With(game.Details{N: maxNotes})
	}
	return []game.Event{noted}, nil
}

// erase takes away only the note that the player saw.
func (m *match) erase(seen Noted) ([]game.Event, error) {
	switch note := m.team(seen.Team).notes[seen.Column-1]; {
	case note == "":
		return nil, nil
	case note != seen.Text:
		return nil, ErrNoteChanged
	case m.team(seen.Team).notesMade >= maxNotes:
		return nil, ErrManyNotes.With(game.Details{N: maxNotes})
	}
	return []game.Event{Noted{Team: seen.Team, Column: seen.Column}}, nil
}

// InChat is true of every member: an Encryptor reads along.
func (*match) InChat(game.Seat, game.Table) bool { return true }

// KnowsAnswer is true of whoever was shown the code, from the reading of its clues to the reveal.
func (m *match) KnowsAnswer(seat game.Seat, table game.Table) bool {
	return m.answering() != 0 && m.knowsCode(seat, table)
}
