package decrypt

import (
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// act is the turn in play and what the viewer can do in it.
type act struct {
	Team     game.Side
	CluesOut bool
	Rows     [3]row // with the Encryptor's code, or else the viewer's team's draft

	Code rules.Code // the Encryptor's alone
	Draw int        // tells it from the last; 0 for everyone else

	Draft       rules.Code
	Suggestions views.List[views.Message]
	Listening   bool // the viewer is answering the other team's clues
	FirstTime   bool // nobody has been in this phase yet, so a hint is due

	Absent, StandIn string // whose turn Pass would pass on, and to whom

	Clues, Pass views.Form
	Digits      views.Form // the team's draft, which becomes its answer when that is due
	MayAnswer   bool
}

// buttons is the four digits for one clue.
type buttons struct{ Place, Chosen int }

// Buttons returns the row's digits.
func (r row) Buttons() buttons { return buttons{r.Place, r.Digit} }

func (p presenter) act() act {
	now := &p.Now
	a := act{Team: now.Team, CluesOut: now.Answering != 0}
	if a.CluesOut {
		a.Rows = rows(now.Clues, rules.Code{})
	}
	switch {
	case now.Code.Complete():
		a.Code, a.Draw, a.Rows = now.Code, now.Draw, p.withKeywords(rows(now.Clues, now.Code), p.Side)
		a.Clues = p.c.Form(p.May.GiveClues, "clues", p.Step, now.Draw, "clue1", "clue2", "clue3")
		a.FirstTime = p.May.GiveClues && p.Round() <= 2
	case p.May.Pass:
		a.Pass = p.c.Form(true, "pass", p.Step, now.Draw)
		a.Absent, a.StandIn = p.c.People.Name(now.Encryptor), p.c.People.Name(now.StandIn)
	case p.May.Draft:
		a.Digits, a.MayAnswer = p.digitsForm(), p.May.Answer
		a.Draft, a.Listening = p.Huddle.Draft, p.Side != now.Team
		a.FirstTime = p.Round() == 1 || p.Round() == 2 && a.Listening
		a.Rows = rows(now.Clues, a.Draft)
		for _, s := range p.Huddle.Suggestions {
			a.Suggestions.Add(views.Message{ID: "dc.suggestion", Name: p.c.People.Name(s.Seat), Word: dotted(s.Code)})
		}
		if refused := a.Digits.Problem; refused != nil {
			a.Rows = rows(now.Clues, inRange(readDigits(refused.Typed)))
		}
	}
	return a
}

// digitsForm keeps one id from draft to answer, and so keeps the focus.
func (p presenter) digitsForm() views.Form {
	action := "draft"
	if p.May.Answer {
		action = "answer"
	}
	form := p.c.Form(true, action, p.Step, p.Now.Draw, "digits")
	form.Name = "answer"
	return form
}

// inRange forgets posted digits that no button has.
func inRange(code rules.Code) rules.Code {
	for i, digit := range code {
		if digit < 0 || digit > rules.Keywords {
			code[i] = 0
		}
	}
	return code
}
