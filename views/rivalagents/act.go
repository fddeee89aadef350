package rivalagents

import (
	"hushword/internal/game"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
	gridviews "hushword/views/grid"
)

const defaultNumber = 2

// act is the moves that the viewer can make.
type act struct {
	views.Container
	ClueForm, GuessForm views.Part

	Stop                views.Form
	HintGive, HintGuess bool // during the team's first turn
	Team                views.Team
}

// passKey is the way to give the key of a missing giver to a teammate.
type passKey struct {
	Form  views.Form
	Giver string // empty if they have left
	Heirs views.List[heir]
}

type heir struct {
	Seat game.Seat
	Name string
}

// slip is what lies above the cards: the clue, or its empty place.
func (p *presenter) slip() views.Part {
	slip := gridviews.Slip{Vacant: p.Phase == rules.PhaseClue && !p.May.GiveClue, Opening: len(p.Turns) == 0 && !p.Over()}
	slip.List = p.c.WordsIn(p.Language)
	if p.Phase == rules.PhaseGuess {
		t := p.latestTurn()
		slip.Word, slip.Number, slip.Left = t.Word, numberOf(&t), t.GuessesLeft()
		slip.Giver, slip.Character = p.c.Credit(t.By), p.c.People.Get(t.By.Seat).Character
	}
	return slip.Present(p.c)
}

// presentAct returns the moves of a turn, and the form for pointing, which changes more often than they do.
func (p *presenter) presentAct() (moves, pointing views.Part) {
	turn := len(p.Turns)
	a := act{Stop: p.c.Form(p.May.Stop, "stop", p.Step, turn)}
	if p.May.GiveClue {
		a.ClueForm, a.HintGive, a.Team = p.clueForm().Present(p.c), turn < 2, p.c.Team(p.Side)
	}
	guess := p.c.Form(p.May.Guess, "guess", p.Step, turn, "card")
	if guess.Offered {
		a.GuessForm = gridviews.GuessForm(p.c, guess, p.cardsWhere(func(card rules.Card) bool { return card.Shown != "" }))
		a.HintGuess = turn <= 2 && len(p.Teams[p.Side-1].Guessers) > 1
	}
	moves = views.Region(p.c, "ra-act", a)
	return moves, gridviews.PointForm(p.c, guess, p.Pointers.By(p.Seat), func(card int) string { return p.Cards[card].Word })
}

func (p *presenter) clueForm() gridviews.ClueForm {
	return gridviews.ClueForm{
		Form:  p.c.Form(true, "clue", p.Step, len(p.Turns), "word", "number"),
		Draft: gridviews.Clue{Number: defaultNumber}, OffersAny: true, MarksLabel: views.Say("ra.meant.choose"),
		Unmarkable: p.cardsWhere(func(card rules.Card) bool { return card.Key != rules.AgentOf(p.Side) || card.Shown != "" }),
	}
}

func (p *presenter) passKey() passKey {
	if !p.May.PassKey {
		return passKey{}
	}
	shown := passKey{Form: p.c.Form(true, "pass-key", p.Step, 0)}
	if giver := p.Teams[p.Side-1].Giver; giver != "" {
		shown.Giver = p.c.People.Name(giver)
	}
	for _, seat := range p.Heirs {
		shown.Heirs.Add(heir{seat, p.c.People.Name(seat)})
	}
	return shown
}

// numberOf returns a clue's number as the grid shows it.
func numberOf(t *rules.Turn) int {
	if t.Any {
		return gridviews.AnyNumber
	}
	return t.Number
}
