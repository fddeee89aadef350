package decrypt

import (
	"cmp"
	"slices"
	"strconv"

	"hushword/internal/game"
)

// Board is one viewer's Decrypt. game.View explains the tags.
type Board struct {
	Side     game.Side // the viewer's team, or 0
	Over     bool
	Keywords []Keyword // the viewer's own
	Scores   [2]Score  `region:"dc-score"`
	Reveal   Reveal    `region:"dc-reveal"`
	Act      Act       `region:"dc-act"`
	Sheets   [2]Sheet
	Rounds   [maxTurns]Turn `region:"dc-turn"` // blank until played
	Huddle   *Huddle
	Peek     Peek `region:"dc-peek"`
}

// Keyword is a keyword and its number.
type Keyword struct {
	Digit int
	Word  string
}

// Score is a team's tokens and its next Encryptor.
type Score struct {
	Team                             game.Side
	Mine                             bool
	Interceptions, Miscommunications int
	Next                             string `hole:""`
}

// Reveal is the last turn, shown until the next clues are out.
type Reveal struct{ Turn *Turn }

// Peek is the latest line of the team's chat, which is otherwise below the fold.
type Peek struct {
	Name, Text string `hole:""`
}

// Sheet is one team's clues, filed under the numbers that they turned out to mean.
type Sheet struct {
	Team    game.Side
	Mine    bool
	Columns [keywords]Column `region:"dc-column"`
}

// Column is the clues for one keyword.
type Column struct {
	Team    game.Side
	Digit   int
	Keyword string              `hole:""` // if the viewer may know it
	Note    string              `hole:""` // the viewer's team's guess at it
	Clues   [maxTurns / 2]Filed `region:"dc-filed"`
}

// Filed is a place for a clue in a column, so that a reveal pushes three clues and not three columns.
type Filed struct {
	ID   int    `hole:""`
	Clue string `hole:""` // empty until one is filed here
}

// Turn is a revealed turn.
type Turn struct {
	Index     int `hole:""`
	Round     int `hole:""`
	Team      game.Side
	Encryptor string `hole:""`
	Rows      []Row
	// These read like "3·1·4". An answer that was never given is empty.
	Code, Intercept, Answer        string `hole:""`
	Interception, Miscommunication bool
}

// Other is the team that listened in.
func (t Turn) Other() game.Side { return t.Team.Other() }

// Row is one clue and the digit that it stands for, as far as the viewer knows.
type Row struct {
	Place   int    // 1 to 3
	Clue    string `hole:""`
	Digit   int
	Keyword string `hole:""`
}

// Act is the turn in play and what the viewer can do in it.
type Act struct {
	Team      game.Side
	Writing   bool   // the clues are not out yet
	Rows      []Row  // with the Encryptor's code, or else the viewer's team's draft
	Code      string `hole:""` // the Encryptor's alone
	CodeID    int    `hole:""`
	Draft     string `hole:""`
	Absent    string `hole:""` // the Encryptor whose turn Pass would pass on
	StandIn   string `hole:""`
	FirstTime bool   // nobody has been in this phase yet, so hints are due
	Listening bool   // the viewer is answering the other team's clues

	Clues, Answer, Pick, Pass *game.Offer
}

// Picked returns a row's place and the digit to show as chosen: the one in a
// refused answer, or else the draft's.
func (a Act) Picked(row Row) Row {
	picked := Row{Place: row.Place, Digit: row.Digit}
	if offer := cmp.Or(a.Answer, a.Pick); offer.Problem != nil {
		picked.Digit, _ = strconv.Atoi(offer.Typed(digitFields[row.Place-1]))
	}
	return picked
}

func (m match) View(viewer game.Seat, table game.Table) game.View {
	side := game.SideOf(m.members, viewer)
	b := &Board{Side: side, Over: m.phase == game.PhaseOver}
	if side != 0 {
		for i, word := range m.team(side).keywords {
			b.Keywords = append(b.Keywords, Keyword{i + 1, word})
		}
	}
	for i, of := range game.Sides {
		b.Scores[i], b.Sheets[i] = m.score(of, side, table), m.sheet(of, side)
	}
	for i := range b.Rounds {
		b.Rounds[i] = m.viewTurn(i, table)
	}
	if n := len(m.past); n > 0 && m.phase == phaseClues {
		b.Reveal.Turn = &b.Rounds[n-1]
	}
	if !b.Over {
		b.Act = m.act(viewer, side, table)
	}
	if side != 0 && !b.Over {
		b.Huddle = m.viewHuddle(viewer, side, table)
		if lines := b.Huddle.Chat.Lines; len(lines) > 0 {
			b.Peek = Peek{lines[len(lines)-1].Name, lines[len(lines)-1].Text}
		}
	}
	v := game.View{Board: b, Counts: []game.Count{{Name: "turn", N: int(b.Act.Team)}}}
	m.narrate(&v, viewer, side, table)
	return v
}

func (m *match) score(of, side game.Side, table game.Table) Score {
	s := Score{Team: of, Mine: of == side, Interceptions: m.team(of).interceptions, Miscommunications: m.team(of).miscommunications}
	queue := slices.DeleteFunc(m.queue(of), func(seat game.Seat) bool { return seat == m.now.Encryptor })
	if len(queue) > 0 && m.phase != game.PhaseOver {
		s.Next = table.Name(queue[0])
	}
	return s
}

func (m *match) sheet(of, side game.Side) Sheet {
	s := Sheet{Team: of, Mine: of == side}
	for i := range s.Columns {
		c := &s.Columns[i]
		c.Team, c.Digit = of, i+1
		for row := range c.Clues {
			c.Clues[row].ID = int(of)*100 + c.Digit*10 + row
		}
		if of == side || m.phase == game.PhaseOver {
			c.Keyword = m.team(of).keywords[i]
		}
		if of == side.Other() {
			c.Note = m.team(side).notes[i]
		}
	}
	var filed [keywords]int
	for i := range m.past {
		if t := &m.past[i]; t.team == of {
			for place, digit := range t.Code {
				s.Columns[digit-1].Clues[filed[digit-1]].Clue = t.clues[place]
				filed[digit-1]++
			}
		}
	}
	return s
}

func (m *match) viewTurn(i int, table game.Table) Turn {
	if i >= len(m.past) {
		return Turn{Index: i}
	}
	t := &m.past[i]
	v := Turn{
		Index: i, Round: i/2 + 1, Team: t.team, Encryptor: table.Name(t.Encryptor), Rows: rows(t.clues, t.Code),
		Code: t.Code.Dotted(), Intercept: spell(t.intercept), Answer: spell(t.Answer),
		Interception: t.Interception, Miscommunication: t.Miscommunication,
	}
	if m.phase == game.PhaseOver {
		m.addKeywords(v.Rows, t.team)
	}
	return v
}

func (m *match) act(viewer game.Seat, side game.Side, table game.Table) Act {
	a, round := Act{Team: m.now.team, Writing: m.phase == phaseClues}, len(m.past)/2+1
	offer := func(action string) *game.Offer { return table.Offer(action, m.step, m.codes) }
	switch {
	case side != 0 && viewer == m.now.Encryptor:
		a.Code, a.CodeID, a.Rows = m.now.Code.String(), m.codes, rows(m.now.clues, m.now.Code)
		m.addKeywords(a.Rows, side)
		if m.phase == phaseClues && !m.held() {
			a.Clues, a.FirstTime = offer("clues"), round <= 2
		}
	case m.phase == phaseClues:
		if next := m.standIn(table); next != "" && side == m.now.team {
			a.Pass, a.Absent, a.StandIn = offer("pass"), table.Name(m.now.Encryptor), table.Name(next)
		}
	case side != 0 && m.mayDraft(side) && !m.knowsCode(viewer, table):
		draft := m.team(side).draft
		a.Rows, a.Draft, a.Listening = rows(m.now.clues, draft), draft.String(), side != m.now.team
		a.FirstTime = round == 1 || round == 2 && a.Listening
		if side == m.answering() {
			a.Answer = offer("answer")
		} else {
			// The draft becomes the answer, and as one form it keeps the focus.
			a.Pick = offer("draft")
			a.Pick.ID = offer("answer").ID
		}
	default:
		a.Rows = rows(m.now.clues, Code{})
	}
	return a
}

func rows(clues [3]string, code Code) []Row {
	rows := make([]Row, len(clues))
	for i := range rows {
		rows[i] = Row{Place: i + 1, Clue: clues[i], Digit: code[i]}
	}
	return rows
}

func (m *match) addKeywords(rows []Row, of game.Side) {
	for i := range rows {
		rows[i].Keyword = m.team(of).keywords[rows[i].Digit-1]
	}
}

func spell(answer Code) string {
	if !answer.Complete() {
		return ""
	}
	return answer.Dotted()
}
