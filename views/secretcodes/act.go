package secretcodes

import (
	"html/template"

	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

const (
	rowLength     = 5
	rows          = grid.Cards / rowLength
	defaultNumber = 2
)

// act is the current clue and what the viewer can do about it.
type act struct {
	Word, Size   string // the size is for the television
	Number, Left int    // Left is negative for no limit
	Hunt         bool
	HintFor      string // the partner's name, while the viewer is new to their role

	Clue      views.Form // for this turn or, while Preparing, for the viewer's next
	Preparing bool
	Kept      views.Message // says what the server holds of a prepared clue
	Meant     [rows]meantRow

	Guess, Stop, HandOver views.Form
	Invite                views.Form
	Partner               string // while they can be invited to begin
	Chosen                int    // the number in the clue's form
	Rows                  [rows]pickRow
}

// pickRow is the controls over one row of the grid. A row has few states, so each is rendered only once.
type pickRow [rowLength]struct {
	Card   int
	Closed bool
	Chosen bool
}

// meantRow is a row of the giver's marks. Each clue has boxes of its own, so that no mark is left over from the last.
type meantRow struct {
	Clue  int
	Cards pickRow
}

// pencil is the layout of the buttons that mark cards in private.
type pencil struct {
	Form views.Form
	Rows template.HTML
}

// overlay returns the state of a control over each card.
func overlay(state func(card int) (closed, chosen bool)) (all [rows]pickRow) {
	for i := range grid.Cards {
		pick := &all[i/rowLength][i%rowLength]
		pick.Card = i
		pick.Closed, pick.Chosen = state(i)
	}
	return all
}

func (p *presenter) act() act {
	turn := len(p.Turns)
	a := act{
		Hunt:     p.Phase == rules.PhaseHunt,
		Guess:    p.c.Form(p.May.Guess, "guess", p.Step, turn, "card"),
		Stop:     p.c.Form(p.May.Stop, "stop", p.Step, turn),
		HandOver: p.c.Form(p.May.HandOver, "handover", p.Step, turn),
	}
	if p.May.Invite && !p.c.Learning() {
		a.Invite, a.Partner = p.c.Form(true, "invite", p.Step, turn), p.holders[p.Side.Other()-1].Name
	}
	if p.May.HandOver && !p.May.Guess {
		a.HandOver.Name = "take-hunt" // It posts the same, but to the finger and the focus it is another button.
	}
	if p.Phase == rules.PhaseGuess {
		t := p.Turns[turn-1]
		a.Word, a.Number, a.Left = t.Word, t.Number, t.GuessesLeft()
		if p.c.TV() {
			a.Size = views.StageSize(3.4, 38, 4.2, []string{t.Word})
		}
	}
	if p.May.GiveClue && turn < 2 || p.May.Guess && turn <= 2 {
		a.HintFor = p.holders[p.Side.Other()-1].Name
	}
	if p.May.GiveClue || p.mayPrepare() {
		p.offerClue(&a)
	}
	if p.May.Guess {
		a.Rows = overlay(func(card int) (bool, bool) { return p.Cards[card].Closed(p.Side), false })
	}
	return a
}

// mayPrepare is for a player who has to wait, which nobody does for a computer.
func (p *presenter) mayPrepare() bool {
	return p.May.Prepare && !p.May.Guess && !p.c.People.Get(p.Holders[p.Side.Other()-1].Seat).Computer
}

// offerClue gives the form one id from preparing a clue to giving it, so that what was typed carries over.
func (p *presenter) offerClue(a *act) {
	given := 0
	for i := range p.Turns {
		if p.Turns[i].Giver == p.Side {
			given++
		}
	}
	action, step, prepared := "clue", p.Step, p.prepared()
	if a.Preparing = !p.May.GiveClue; a.Preparing {
		action, step = "prepare", 0
	}
	a.Clue, a.Chosen = p.c.Form(true, action, step, given, "word", "number").Holding("word", prepared.Word), defaultNumber
	a.Clue.Name = "clue"
	if prepared.Giver != 0 {
		a.Chosen = prepared.Number
	}
	if a.Preparing && prepared.Word != "" {
		a.Kept = views.Message{ID: "sc.prepared", Word: prepared.Word, N: prepared.Number}
	}
	if refused := a.Clue.Problem; refused != nil {
		typed := readClue(refused.Typed)
		a.Chosen, prepared.Meant = typed.Number, typed.Meant
	}
	marks := overlay(func(i int) (bool, bool) {
		open := p.Cards[i].Keys[p.Side-1] == rules.Agent && !p.Cards[i].Found
		return !open, open && prepared.Meant.Has(i)
	})
	for i, row := range marks {
		a.Meant[i] = meantRow{given, row}
	}
}

// prepared is the viewer's kept clue. If its number came from its marks, it leaves out those that have since been found.
func (p *presenter) prepared() rules.Prepared {
	prepared, marked, open := p.Notes.Prepared, 0, 0
	for i := range p.Cards {
		if prepared.Meant.Has(i) {
			marked++
			if !p.Cards[i].Found {
				open++
			}
		}
	}
	if open > 0 && prepared.Number == marked {
		prepared.Number = open
	}
	return prepared
}

// presentTools draws what helps a player think. None of it is a move.
func (p *presenter) presentTools() template.HTML {
	if !p.May.Pencil {
		return ""
	}
	regions := make([]template.HTML, 0, rows)
	for _, row := range overlay(func(i int) (bool, bool) { return p.Cards[i].Found, p.Notes.Pencilled.Has(i) }) {
		regions = append(regions, views.FixedRegion(p.c, "sc-pencils", row))
	}
	peek := 0 // It tells one turn's switch from the last, so that the key recedes again.
	if p.May.Guess {
		peek = len(p.Turns)
	}
	marking := views.Layout(p.c, "sc-pencil", pencil{p.c.Form(true, "pencil", 0, 0), views.Join(regions)})
	return marking + views.FixedRegion(p.c, "sc-peek", peek) + p.c.Nudge()
}
