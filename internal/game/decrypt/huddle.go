package decrypt

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	maxLine      = 200  // characters in a line of chat
	maxLines     = 1000 // lines from one team in one game
	maxChatBytes = 400 << 10
	maxNote      = 40
	maxNotes     = 500 // changes by one team in one game
)

// huddle decides a team's private talk.
func (m *match) huddle(side game.Side, attempt game.Attempt, table game.Table) ([]game.Event, error) {
	if m.silenced(attempt.Seat, table) {
		return nil, ErrKnowsCode
	}
	switch move := attempt.Move.(type) {
	case Draft:
		return m.draft(side, attempt.Seat, attempt.Step, move.Picks)
	case Suggest:
		return m.suggest(Suggested{side, attempt.Seat, move.Code}, attempt.Step)
	case Say:
		return m.say(Said{Team: side, Seat: attempt.Seat, Text: text.Clean(move.Text), Step: attempt.Step})
	case Note:
		return m.note(Noted{Team: side, Column: move.Column, Text: text.Clean(move.Text)}, move.Erase)
	}
	return nil, game.ErrNotYourMove
}

// silenced reports whether a player must keep out of the huddle. When both Encryptors write
// at once, each is free until their own clues are read out.
func (m *match) silenced(seat game.Seat, table game.Table) bool {
	return m.knowsCode(seat, table) && (!m.together || m.phase != PhaseClues)
}

func (m *match) say(said Said) ([]game.Event, error) {
	switch chat := m.team(said.Team).chat; {
	case said.Text == "":
		return nil, ErrNothingSaid
	case text.Stacked(said.Text):
		return nil, ErrLineStacked
	case !text.Fits(said.Text, maxLine):
		return nil, ErrLineTooLong.With(game.Details{N: maxLine})
	case slices.Contains(chat, said):
		return nil, nil
	case len(chat) >= maxLines, m.team(said.Team).chatBytes >= maxChatBytes:
		return nil, ErrChatFull.With(game.Details{N: len(chat)})
	}
	return []game.Event{said}, nil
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
