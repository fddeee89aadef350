package decrypt

import (
	"strconv"
	"strings"
	"unicode/utf8"

	rules "hushword/internal/game/decrypt"
	"hushword/internal/text"
	"hushword/views"
)

// historyLength is how many characters of a keyword's earlier clues stand beside its field. The sheet has them whole.
const historyLength = 120

const betweenClues = " · "

// act is the viewer's part in writing their team's clues.
type act struct {
	Code rules.Code // the Encryptor's alone
	Draw int        // tells this code from the last; 0 for everyone else
	Rows [3]clueRow
	List views.GameWords

	Ahead     bool // the clues will be sealed, and not read out
	Sealed    bool
	FirstTime bool // nobody has been in this phase yet, so a hint is due

	Absent, StandIn string // whose turn Pass would pass on, and to whom

	Clues, Unseal, Pass views.Form
}

// clueRow is one clue to write, with its keyword and what the team has said of that before.
type clueRow struct {
	Position               position
	Digit                  int
	Keyword, Earlier, Clue string
}

func (p presenter) act() (a act) {
	own := &p.Writing
	if p.May.Pass {
		a.Pass = p.c.Form(true, "pass", own.Step, own.Step)
		a.Absent, a.StandIn = p.c.People.Name(own.Absent), p.c.People.Name(own.StandIn)
	}
	if own.Draw == 0 {
		return a
	}
	a.Code, a.Draw, a.Ahead = own.Code, own.Draw, p.Seat == p.Ahead.Encryptor
	a.Sealed, a.FirstTime = a.Ahead && p.Ahead.Sealed, p.May.GiveClues && p.Round() <= 2
	a.Clues = p.c.Form(p.May.GiveClues, "clues", own.Step, own.Draw, "clue1", "clue2", "clue3")
	a.Unseal = p.c.Form(p.May.Unseal, "unseal", own.Step, own.Step)
	if !p.May.GiveClues && !a.Sealed {
		return a
	}
	a.List = p.c.WordsIn(p.Language)
	filed := p.filed(p.Side)
	for i, digit := range own.Code {
		a.Rows[i] = clueRow{position(i + 1), digit, p.Teams[p.Side-1].Keywords[digit-1], abridge(filed[digit-1].all()), own.Kept[i]}
		a.Clues = a.Clues.Prefilled("clue"+strconv.Itoa(i+1), own.Kept[i])
	}
	return a
}

// abridge joins clues, and cuts the longer ones short if together they would crowd out the field.
func abridge(clues []string) string {
	if whole := strings.Join(clues, betweenClues); utf8.RuneCountInString(whole) <= historyLength {
		return whole
	}
	cut := make([]string, len(clues))
	for i, clue := range clues {
		cut[i] = text.Shorten(clue, historyLength/len(clues))
	}
	return strings.Join(cut, betweenClues)
}
