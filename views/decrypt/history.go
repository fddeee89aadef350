package decrypt

import (
	"html/template"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// sheet is the layout of one team's clues, filed under the numbers that they turned out to mean.
type sheet struct {
	Team    game.Side
	Mine    bool
	Columns [rules.Keywords]column
}

type column struct {
	ID             int // the team, then the digit
	Heading, Clues template.HTML
}

type heading struct {
	ID, Digit int
	Keyword   string // if the viewer may know it
	Note      string // the viewer's team's guess at it
}

// filed is a place for a clue in a column, so that a reveal pushes three clues and not three columns.
type filed struct {
	ID   int
	Clue string // empty until one is filed here
}

// turn is a revealed turn, or a place for one.
type turn struct {
	Index     int
	Team      game.Side // 0 until it is played
	Encryptor string
	Rows      [3]row

	Intercept, Answer answer
	Unfinished        bool // the game was ended in it
}

// answer is what one team made of a turn's clues.
type answer struct {
	Team   game.Side
	Code   rules.Code // zero if it was never given
	Token  bool       // it brought an interception, or a miscommunication
	TimeUp bool
}

// row is one clue and the digit that it stands for, as far as the viewer knows.
type row struct {
	Place   int // 1 to 3
	Clue    string
	Digit   int
	Keyword string
}

// Round counts from 1.
func (t turn) Round() int { return t.Index/len(game.Sides) + 1 }

// Dotted is the answer as people read it.
func (a answer) Dotted() string { return dotted(a.Code) }

// dotted returns a code like "3·1·4".
func dotted(code rules.Code) string {
	digits := code.String()
	return digits[:1] + "·" + digits[1:2] + "·" + digits[2:]
}

func (p presenter) presentSheet(team game.Side) template.HTML {
	var clues [rules.Keywords][rules.MaxTurns / 2]string
	var counts [rules.Keywords]int
	for i := range p.Past {
		if t := &p.Past[i]; t.Team == team {
			for place, digit := range t.Code {
				clues[digit-1][counts[digit-1]] = t.Clues[place]
				counts[digit-1]++
			}
		}
	}
	layout := sheet{Team: team, Mine: team == p.Side}
	for i := range layout.Columns {
		head := heading{ID: int(team)*10 + i + 1, Digit: i + 1, Keyword: p.Teams[team-1].Keywords[i]}
		if team != p.Side {
			head.Note = p.Huddle.Notes[i]
		}
		column := &layout.Columns[i]
		column.ID = head.ID
		column.Heading = views.Place(p.c, "dc-heading", head.Keyword == "" && head.Note == "", head)
		for place, clue := range clues[i] {
			if clue != "" || !p.Over() {
				column.Clues += views.Place(p.c, "dc-filed", clue == "", filed{head.ID*10 + place, clue})
			}
		}
	}
	return views.Layout(p.c, "dc-sheet", layout)
}

// presentReveal shows the last turn until the next clues are out.
func (p presenter) presentReveal() template.HTML {
	var last turn
	if p.Phase == rules.PhaseClues && len(p.Past) > 0 {
		last = p.turn(len(p.Past) - 1)
	}
	return views.Place(p.c, "dc-reveal", last.Team == 0, last)
}

func (p presenter) presentTurns() template.HTML {
	var turns [rules.MaxTurns]template.HTML
	for i := range rules.MaxTurns {
		if shown := p.turn(i); shown.Team != 0 || !p.Over() {
			turns[i] = views.Place(p.c, "dc-turn", shown.Team == 0, shown)
		}
	}
	return views.Join(turns[:])
}

func (p presenter) turn(i int) turn {
	t := &p.Unfinished
	if i < len(p.Past) {
		t = &p.Past[i]
	}
	if i > len(p.Past) || t.Team == 0 {
		return turn{Index: i}
	}
	shown := turn{
		Index: i, Team: t.Team, Encryptor: p.c.People.Name(t.Encryptor), Rows: rows(t.Clues, t.Code),
		Intercept: answer{t.Team.Other(), t.Intercept, t.Interception, t.TimeUp}, Answer: answer{t.Team, t.Answer, t.Miscommunication, false},
		Unfinished: i == len(p.Past),
	}
	if p.Over() {
		shown.Rows = p.withKeywords(shown.Rows, t.Team)
	}
	return shown
}

func rows(clues [3]string, code rules.Code) (rows [3]row) {
	for i := range rows {
		rows[i] = row{Place: i + 1, Clue: clues[i], Digit: code[i]}
	}
	return rows
}

func (p presenter) withKeywords(rows [3]row, team game.Side) [3]row {
	for i := range rows {
		rows[i].Keyword = p.Teams[team-1].Keywords[rows[i].Digit-1]
	}
	return rows
}
