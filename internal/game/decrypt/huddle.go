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
	maxPicks     = 200 // changes to one team's draft in one turn
)

// huddle decides a team's private talk. Whoever knows the code takes no part in it.
func (m *match) huddle(side game.Side, attempt game.Attempt, table game.Table) ([]game.Event, error) {
	if m.knowsCode(attempt.Seat, table) {
		return nil, ErrKnowsCode
	}
	switch move := attempt.Move.(type) {
	case Draft:
		return m.draft(side, attempt.Step, move.Picks)
	case Suggest:
		return m.suggest(Suggested{side, attempt.Seat, move.Code}, attempt.Step)
	case Say:
		return m.say(Said{Team: side, Seat: attempt.Seat, Text: text.Clean(move.Text), Step: attempt.Step})
	case Note:
		return m.note(Noted{Team: side, Column: move.Column, Text: text.Clean(move.Text)}, move.Erase)
	}
	return nil, game.ErrNotYourMove
}

// mayDraft lets the decoding team start on its answer while the opponents give theirs.
func (m *match) mayDraft(side game.Side) bool {
	return m.phase == PhaseIntercept || m.phase == PhaseDecode && side == m.now.team
}

// draft changes only the digits that were picked, so teammates can work on different clues at once.
func (m *match) draft(side game.Side, step int, picks Code) ([]game.Event, error) {
	// A pick may cross with the opponents' answer, which is the one step between the two phases.
	crossed := m.phase == PhaseDecode && step == m.step-1
	switch {
	case !m.mayDraft(side), step != m.step && !crossed:
		return nil, game.ErrStale
	case !picks.legal():
		return nil, ErrBadDigits
	}
	draft := m.team(side).draft
	for i, digit := range draft {
		if picks[i] != 0 || slices.Contains(picks[:], digit) {
			draft[i] = picks[i]
		}
	}
	if draft == m.team(side).draft {
		return nil, nil
	}
	if m.team(side).picks >= maxPicks {
		return nil, ErrManyPicks.With(game.Details{N: maxPicks})
	}
	return []game.Event{Drafted{side, draft}}, nil
}

// suggest takes one suggestion from each member in a turn.
func (m *match) suggest(suggested Suggested, step int) ([]game.Event, error) {
	earlier := func(s Suggested) bool { return s.Seat == suggested.Seat }
	switch {
	case step != m.step, suggested.Team != m.answering(), slices.ContainsFunc(m.team(suggested.Team).suggestions, earlier):
		return nil, game.ErrStale
	case !suggested.Code.legal() || !suggested.Code.Complete():
		return nil, ErrBadDigits
	}
	return []game.Event{suggested}, nil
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
