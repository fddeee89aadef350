package decrypt

import (
	"html"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	maxLine  = 200  // characters in a line of chat
	maxLines = 1000 // lines from one team in one game
	// A view has the latest lines that fit both limits, since each new line pushes them all.
	shownChat  = 30
	shownBytes = 3500
	maxNote    = 40
)

// huddle decides a team's private talk. Whoever knows the code takes no part in it.
func (m *match) huddle(side game.Side, move game.Move, table game.Table) ([]game.Event, error) {
	if m.knowsCode(move.Seat, table) {
		return nil, errKnows
	}
	switch move.Action {
	case "draft":
		return m.pick(side, move)
	case "chat":
		return m.say(side, move)
	}
	return m.note(side, move)
}

// mayDraft lets the decoding team start on its answer while the opponents give theirs.
func (m *match) mayDraft(side game.Side) bool {
	return m.phase == phaseIntercept || m.phase == phaseDecode && side == m.now.team
}

// pick changes only the digits that were posted, so teammates can work on different clues at once.
func (m *match) pick(side game.Side, move game.Move) ([]game.Event, error) {
	// A pick may cross with the opponents' answer, which is the one step between the two phases.
	crossed := m.phase == phaseDecode && move.Step == m.step-1
	if !m.mayDraft(side) || move.Step != m.step && !crossed {
		return nil, game.ErrStale
	}
	picks, ok := readDigits(move.Fields)
	if !ok {
		return nil, errDigits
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
	return []game.Event{Drafted{side, draft}}, nil
}

func (m *match) say(side game.Side, move game.Move) ([]game.Event, error) {
	said := Said{Team: side, Seat: move.Seat, Text: text.Clean(move.Fields.Get("text")), Step: move.Step}
	switch chat := m.team(side).chat; {
	case said.Text == "":
		return nil, game.Reject("text", game.Say("dc.refuse.say-something"))
	case !text.Fits(said.Text, maxLine):
		return nil, game.Reject("text", game.Message{ID: "refuse.too-long", N: maxLine})
	case slices.Contains(chat, said):
		return nil, nil
	case len(chat) >= maxLines:
		return nil, game.Reject("text", game.Message{ID: "dc.refuse.chat-full", N: maxLines})
	}
	return []game.Event{said}, nil
}

func (m *match) note(side game.Side, move game.Move) ([]game.Event, error) {
	column, err := strconv.Atoi(move.Fields.Get("column"))
	if err != nil || column < 1 || column > keywords {
		return nil, game.Reject("note", game.Say("dc.refuse.column"))
	}
	note := text.Clean(move.Fields.Get("note"))
	switch {
	case !text.Fits(note, maxNote):
		return nil, game.Reject("note", game.Message{ID: "refuse.too-long", N: maxNote})
	case note == m.team(side).notes[column-1]:
		return nil, nil
	}
	return []game.Event{Noted{side, column, note}}, nil
}

// Huddle is a team's private place to think.
type Huddle struct {
	Chat Chat `region:"dc-chat"`
	Talk Talk `region:"dc-talk"`
}

// Chat is the latest lines, oldest first.
type Chat struct{ Lines []Line }

// Line is one line of chat.
type Line struct {
	Index      int    `hole:""`
	Name, Text string `hole:""`
	Mine       bool
}

// Talk is the forms for chat and notes. Both are nil for someone who knows the code.
type Talk struct {
	Say, Note *game.Offer
}

func (m *match) viewHuddle(viewer game.Seat, side game.Side, table game.Table) *Huddle {
	h := &Huddle{}
	chat, spoken := m.team(side).chat, 0
	room := shownBytes
	for i, said := range slices.Backward(chat) {
		if said.Seat == viewer {
			spoken++
		}
		if room > 0 && len(h.Chat.Lines) < shownChat {
			line := Line{i, table.Name(said.Seat), said.Text, said.Seat == viewer}
			h.Chat.Lines, room = append(h.Chat.Lines, line), room-len(html.EscapeString(line.Name+line.Text))
		}
	}
	slices.Reverse(h.Chat.Lines)
	if !m.knowsCode(viewer, table) {
		h.Talk = Talk{Say: table.Offer("chat", spoken, 0), Note: table.Offer("note", 0, 0)}
	}
	return h
}
