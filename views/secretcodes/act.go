package secretcodes

import (
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	gridviews "hushword/views/grid"
)

const defaultNumber = 2

// act is the moves that the viewer can make.
type act struct {
	views.Container
	ClueForm, GuessForm views.Part

	Giving, Guessing bool
	Hint             views.Message // while the viewer is new to their role

	Stop, HandOver, Invite views.Form
	InviteLabel            views.Message
}

// pencil is the layout of the buttons that mark cards in private or, in sides, point at them.
type pencil struct {
	views.Container
	Points bool
	Form   views.Form
	Rows   [grid.Across]views.Part
}

// tools is what helps a player think. None of it is a move.
type tools struct{ Pencil, PointAtChoice, KeySwitch, AskPicks, Nudge views.Part }

// cardsWhere returns the cards that meet a condition.
func (p *presenter) cardsWhere(meets func(*rules.Card) bool) (cards grid.Set) {
	for i := range p.Cards {
		if meets(&p.Cards[i]) {
			cards |= 1 << i
		}
	}
	return cards
}

func (p *presenter) found() grid.Set {
	return p.cardsWhere(func(card *rules.Card) bool { return card.Found })
}

// slip is what lies above the cards: the clue, its empty place, or the notice of sudden death.
func (p *presenter) slip() views.Part {
	slip := gridviews.Slip{Vacant: p.Phase == rules.PhaseClue && !p.May.GiveClue, Opening: len(p.Turns) == 0 && !p.Over()}
	slip.List = p.c.WordsIn(p.Language)
	switch p.Phase {
	case rules.PhaseHunt:
		slip.Warning, slip.Explanation = views.Say("sc.hunt"), views.Say("sc.hunt.explain")
	case rules.PhaseGuess:
		t := &p.Turns[len(p.Turns)-1]
		slip.Word, slip.Number, slip.Left = t.Word, t.Number, t.GuessesLeft()
		slip.Giver, slip.Character = p.c.Credit(t.By), p.c.People.Get(t.By.Seat).Character
	}
	return slip.Present(p.c)
}

func (p *presenter) act() act {
	turn := len(p.Turns)
	a := act{
		Giving: p.May.GiveClue || p.mayPrepare(), Guessing: p.May.Guess,
		Stop:     p.c.Form(p.May.Stop, "stop", p.Step, turn),
		HandOver: p.c.Form(p.May.HandOver, "handover", p.Step, turn),
	}
	if p.May.Invite && !p.c.Learning() {
		a.Invite, a.InviteLabel = p.c.Form(true, "invite", p.Step, turn), p.namingPartner("sc.invite")
	}
	if p.May.HandOver && !p.May.Guess {
		a.HandOver.Name = "take-hunt" // It posts the same action, but has another id so that it does not inherit the focus.
	}
	switch {
	case p.May.GiveClue && turn < 2:
		a.Hint = p.namingPartner("sc.hint.clue")
	case p.May.Guess && turn <= 2:
		a.Hint = p.namingPartner("sc.hint.guess")
	}
	if a.Giving {
		a.ClueForm = p.clueForm().Present(p.c)
	}
	if a.Guessing {
		closed := p.cardsWhere(func(card *rules.Card) bool { return card.Closed(p.Side) })
		a.GuessForm = gridviews.GuessForm(p.c, p.guessForm(), closed)
	}
	return a
}

func (p *presenter) guessForm() views.Form {
	return p.c.Form(p.May.Guess, "guess", p.Step, len(p.Turns), "card")
}

// mayPrepare reports whether to offer the form for a later clue. A computer moves too quickly for that to be of use.
func (p *presenter) mayPrepare() bool {
	return p.May.Prepare && !p.May.Guess && !p.partnerIsComputer()
}

// clueForm has one id from preparing a clue to giving it, so that what was typed carries over.
func (p *presenter) clueForm() gridviews.ClueForm {
	given := 0
	for i := range p.Turns {
		if p.Turns[i].Giver == p.Side {
			given++
		}
	}
	f := gridviews.ClueForm{
		Draft: p.draft(), Preparing: !p.May.GiveClue, MarksLabel: p.say("sc.meant.choose"),
		Unmarkable: p.cardsWhere(func(card *rules.Card) bool { return card.Keys[p.Side-1] != rules.Agent || card.Found }),
	}
	action, step := "clue", p.Step
	if f.Preparing {
		action, step = "prepare", 0
	}
	f.Form = p.c.Form(true, action, step, given, "word", "number")
	f.Form.Name = "clue"
	if f.Preparing && f.Draft.Word != "" {
		f.Kept = views.Message{ID: p.say("sc.prepared").ID, Word: f.Draft.Word, N: f.Draft.Number}
	}
	return f
}

// draft is the clue that the viewer has prepared. If its number came from its marks, it leaves out those that have since been found.
func (p *presenter) draft() gridviews.Clue {
	prepared := p.Notes.Prepared
	if prepared.Giver == 0 {
		return gridviews.Clue{Number: defaultNumber}
	}
	if open := (prepared.Meant &^ p.found()).Len(); open > 0 && prepared.Number == prepared.Meant.Len() {
		prepared.Number = open
	}
	return gridviews.Clue{Word: prepared.Word, Number: prepared.Number, Meant: prepared.Meant}
}

func (p *presenter) tools() tools {
	if p.Side == 0 || p.Over() {
		return tools{}
	}
	turn := 0 // It is in the switch's id, so that each turn of guessing begins with the key hidden.
	if p.May.Guess {
		turn = len(p.Turns)
	}
	return tools{
		Pencil: p.pencil(), PointAtChoice: p.pointAtChoice(), KeySwitch: views.Region(p.c, "sc-key-switch", turn),
		AskPicks: p.c.AskForPicks(false), Nudge: p.c.Nudge(),
	}
}

func (p *presenter) pencil() views.Part {
	action, marked := "pencil", p.Notes.Pencilled
	if p.InSides {
		action, marked = "point", p.Pointers.By(p.Seat)
	}
	rows := gridviews.Overlay(p.found(), marked, func(row gridviews.Row) views.Part { return views.Region(p.c, "sc-pencil-row", row) })
	return views.Layout(p.c, "sc-pencil", pencil{Points: p.InSides, Form: p.c.Form(true, action, 0, 0), Rows: rows})
}
