package decrypt

import (
	"slices"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// answering is the turn's three clues, set against the columns of their team's sheet.
type answering struct {
	views.Container
	Team  views.Team
	List  views.GameWords
	Out   bool // this team's clues are being answered
	Rows  [3]answerRow
	Votes [rules.Keywords]views.List[vote] // by column

	Digits    views.Form // the viewer's picks, which become the team's answer when that is due
	MayAnswer bool
	Listening bool       // the viewer is answering the other team's clues
	FirstTime bool       // nobody has been in this phase yet, so a hint is due
	Draft     rules.Code // what most have picked
	Differs   string     // the Draft as text, if it is whole and differs from the viewer's own picks
}

// Voted reports whether anyone has picked.
func (a answering) Voted() bool { return a.Votes != [rules.Keywords]views.List[vote]{} }

// position is a clue's place in its turn, from 1 to 3.
type position int

// Letter is what the clue's slip is called. It is not a number, since those are the columns'.
func (p position) Letter() string { return "ABC"[p-1 : p] }

// answerRow is one clue's slip.
type answerRow struct {
	Position position
	Clue     string
	Buttons  views.Part
}

// The widths, in small letters, that fit a slip of the usual height and a tall one.
const usualSlip, tallSlip = 26, 66

// Length returns the classes of a clue that needs a taller slip and smaller letters.
func (r answerRow) Length() string {
	width := 0
	for _, letter := range r.Clue {
		if width++; views.IsWide(letter) {
			width++
		}
	}
	switch {
	case width <= usualSlip:
		return ""
	case width <= tallSlip:
		return "long"
	}
	return "long longest"
}

// buttons is the four digits for one clue.
type buttons struct{ Position, Chosen int }

// vote is those who have picked one digit for a clue.
type vote struct {
	Position   position
	Digit      int
	Names      string
	Characters views.List[string]
	Agreed     bool // they are several, and nobody has picked another
}

func (p presenter) presentAnswering(team game.Side) views.Part {
	a := answering{Team: p.c.Team(team), Out: p.Now.Team == team && p.Now.Answering != 0}
	if a.Out {
		a.List = p.c.WordsIn(p.Language)
		p.offerAnswer(&a)
	}
	return views.Region(p.c, "dc-answering", a)
}

func (p presenter) offerAnswer(a *answering) {
	own, all := rules.PicksOf(p.Huddle.Picks, p.Seat), p.everyonesPicks()
	if p.May.Draft {
		a.Digits, a.MayAnswer, a.Listening = p.digitsForm(), p.May.Answer, p.Side != a.Team.Side
		a.FirstTime = p.Round() == 1 || p.Round() == 2 && a.Listening
	}
	if refused := a.Digits.Problem; refused != nil {
		own = inRange(readDigits(refused.Typed))
	}
	// Beside the viewer's own whole answer, the draft matters only if a clock may send it.
	matters := !own.Complete() || a.Listening && p.c.ClockShown()
	if a.Draft = p.Huddle.Draft; matters && a.Draft != own && a.Draft.Complete() {
		a.Differs = dotted(a.Draft)
	}
	for i, clue := range p.Now.Clues {
		a.Rows[i] = answerRow{position(i + 1), clue, views.Layout(p.c, "dc-digits", buttons{i + 1, own[i]})}
		p.addVotes(&a.Votes, all, i)
	}
}

// everyonesPicks returns the picks of the team's people and computers, in their order of arrival.
func (p presenter) everyonesPicks() (all []rules.Picked) {
	if p.Huddle.Picks == nil && p.Huddle.Suggestions == nil {
		return nil
	}
	for _, person := range p.c.People {
		code := rules.PicksOf(p.Huddle.Picks, person.Seat)
		if i := slices.IndexFunc(p.Huddle.Suggestions, func(s rules.Suggested) bool { return s.Seat == person.Seat }); i >= 0 && person.Computer {
			code = p.Huddle.Suggestions[i].Code
		}
		if person.Side == p.Side && code != (rules.Code{}) {
			all = append(all, rules.Picked{Seat: person.Seat, Code: code})
		}
	}
	return all
}

// addVotes adds to each column those who have put one clue there.
func (p presenter) addVotes(columns *[rules.Keywords]views.List[vote], all []rules.Picked, clue int) {
	var seats [1 + rules.Keywords][]game.Seat // by digit
	for _, picked := range all {
		seats[picked.Code[clue]] = append(seats[picked.Code[clue]], picked.Seat)
	}
	for digit, voters := range seats {
		if digit == 0 || voters == nil {
			continue
		}
		v := vote{Position: position(clue + 1), Digit: digit, Agreed: len(voters) > 1 && len(voters) == len(all)-len(seats[0])}
		names := make([]string, len(voters))
		for i, seat := range voters {
			suggested := slices.ContainsFunc(p.Huddle.Suggestions, func(s rules.Suggested) bool { return s.Seat == seat })
			voter := game.Actor{Seat: seat, StandIn: suggested && p.c.People.Get(seat).StandIn}
			names[i] = p.c.Credit(voter)
			v.Characters.Add(p.c.Picture(voter))
		}
		v.Names = p.c.Join(names)
		columns[digit-1].Add(v)
	}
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
