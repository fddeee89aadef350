package secretcodes

import (
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

const (
	rowLength     = 5
	defaultNumber = 2
)

// act is the current clue and what the viewer can do about it.
type act struct {
	Word         string
	Number, Left int // Left is negative for no limit
	Hunt         bool
	HintFor      string // the partner's name, while the viewer is new to their role

	Clue, Guess, Stop, HandOver views.Form
	Invite                      views.Form
	Partner                     string // while they can be invited to begin
	Chosen                      int    // the number in the clue's form
	Rows                        [rules.Cards / rowLength]pickRow
}

// pickRow is the radio buttons over one row of the grid. A row has few states, so each is rendered only once.
type pickRow [rowLength]struct {
	Card   int
	Closed bool
}

func (p *presenter) act() act {
	turn := len(p.Turns)
	a := act{
		Hunt:     p.Phase == rules.PhaseHunt,
		Clue:     p.c.Form(p.May.GiveClue, "clue", p.Step, turn, "word", "number"),
		Guess:    p.c.Form(p.May.Guess, "guess", p.Step, turn, "card"),
		Stop:     p.c.Form(p.May.Stop, "stop", p.Step, turn),
		HandOver: p.c.Form(p.May.HandOver, "handover", p.Step, turn),
		Chosen:   defaultNumber,
	}
	if p.May.Invite {
		a.Invite, a.Partner = p.c.Form(true, "invite", p.Step, turn), p.holders[p.Side.Other()-1].Name
	}
	if p.May.HandOver && !p.May.Guess {
		a.HandOver.Name = "take-hunt" // It posts the same, but to the finger and the focus it is another button.
	}
	if p.Phase == rules.PhaseGuess {
		t := p.Turns[turn-1]
		a.Word, a.Number, a.Left = t.Word, t.Number, t.GuessesLeft()
	}
	if p.May.GiveClue && turn < 2 || p.May.Guess && turn <= 2 {
		a.HintFor = p.holders[p.Side.Other()-1].Name
	}
	if refused := a.Clue.Problem; refused != nil {
		a.Chosen = views.Number(refused.Typed, "number")
	}
	if p.May.Guess {
		for i := range p.Cards {
			pick := &a.Rows[i/rowLength][i%rowLength]
			pick.Card, pick.Closed = i, p.Cards[i].Closed(p.Side)
		}
	}
	return a
}
