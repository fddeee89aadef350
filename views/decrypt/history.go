package decrypt

import (
	"slices"
	"strings"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// turn is a revealed turn, or the empty place for one.
type turn struct {
	Index     int
	Team      views.Team // 0 until it is played
	Encryptor string
	Rows      [3]row

	Intercept, Answer answer
	Unfinished        bool // the game was ended in it
	Unread            bool // the game ended while its clues were sealed

	// These are for the recap.
	Decisive              bool
	InterceptBy, AnswerBy string
}

// answer is what one team made of a turn's clues.
type answer struct {
	Team   views.Team
	Code   rules.Code // zero if it was never given
	Token  bool       // it brought an interception, or a miscommunication
	TimeUp bool
}

// row is one clue and the digit that it stands for, as far as the viewer knows.
type row struct {
	Position int // 1 to 3
	Clue     string
	Digit    int
	Keyword  string
	TakenFor string // what its own team made of it, if that was wrong
}

// Round counts from 1.
func (t turn) Round() int { return t.Index/len(game.Sides) + 1 }

// Dotted is the answer as people read it.
func (a answer) Dotted() string { return dotted(a.Code) }

// dotted returns a code like "3·1·4", or a draft like "3·?·4".
func dotted(code rules.Code) string {
	digits := strings.ReplaceAll(code.String(), "0", "?")
	return digits[:1] + "·" + digits[1:2] + "·" + digits[2:]
}

func (p presenter) presentTurns() (turns [rules.MaxTurns]views.Part) {
	for i := range rules.MaxTurns {
		if shown := p.turn(i); shown.Team.Side != 0 || !p.Over() {
			turns[i] = views.Region(p.c, "dc-turn", shown)
		}
	}
	return turns
}

func (p presenter) turn(i int) turn {
	var t *rules.Turn
	switch {
	case i < len(p.Past):
		t = &p.Past[i]
	case i == len(p.Past) && p.Unfinished.Team != 0:
		t = &p.Unfinished
	case i == len(p.Past)|1 && p.Unread.Team != 0: // It is always a round's second.
		t = &p.Unread
	default:
		return turn{Index: i}
	}
	shown := turn{
		Index: i, Team: p.c.Team(t.Team), Encryptor: p.c.Credit(t.Encryptor), Rows: rows(t.Clues, t.Code),
		Intercept: answer{p.c.Team(t.Team.Other()), t.Intercept, t.Interception, t.TimeUp}, Answer: answer{p.c.Team(t.Team), t.Answer, t.Miscommunication, false},
		Unfinished: t == &p.Unfinished, Unread: t == &p.Unread,
	}
	if p.Over() {
		shown.Rows, shown.Decisive = p.withKeywords(shown.Rows, t), i == p.decisive()
		shown.InterceptBy, shown.AnswerBy = p.c.Credit(t.InterceptBy), p.c.Credit(t.AnswerBy())
	}
	return shown
}

func rows(clues [3]string, code rules.Code) (rows [3]row) {
	for i := range rows {
		rows[i] = row{Position: i + 1, Clue: clues[i], Digit: code[i]}
	}
	return rows
}

func (p presenter) withKeywords(rows [3]row, t *rules.Turn) [3]row {
	keywords := &p.Teams[t.Team-1].Keywords
	for i := range rows {
		rows[i].Keyword = keywords[rows[i].Digit-1]
		if taken := t.Answer[i]; taken != 0 && taken != rows[i].Digit {
			rows[i].TakenFor = keywords[taken-1]
		}
	}
	return rows
}

// decisive returns the index of the last turn with a token in the winners' favour, or -1.
func (p presenter) decisive() int {
	for i, t := range slices.Backward(p.Past) {
		if p.Winner == t.Team.Other() && (t.Interception || t.Miscommunication) {
			return i
		}
	}
	return -1
}
