package decrypt

import (
	"strconv"
	"strings"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// namings is the layout of both teams' keywords at the end.
type namings struct {
	views.Container
	Link, First, Second views.Part
}

// namingLink leads from the result down to the form, for as long as the viewer may name a team's keywords.
type namingLink struct {
	Team    game.Side
	Offered bool
}

// naming is one team's keywords at the end, and the other's try at them.
type naming struct {
	Team, By    views.Team
	List        views.GameWords
	Open, Named bool
	Latest      bool // they have just been uncovered
	Right       int
	Rows        [rules.Keywords]named
	Form        views.Form
}

type named struct {
	Digit          int
	Earlier        string // the keyword's clues, while the viewer names it
	Guess, Keyword string
	Right          bool
}

func (p presenter) presentNamings() views.Part {
	if !p.Over() {
		return views.Part{}
	}
	first := views.Region(p.c, "dc-naming", p.naming(p.firstSheet()))
	second := views.Region(p.c, "dc-naming", p.naming(p.firstSheet().Other()))
	link := views.Region(p.c, "dc-naming-link", namingLink{p.firstSheet(), p.May.Name})
	return views.Layout(p.c, "dc-namings", namings{Link: link, First: first, Second: second})
}

func (p presenter) naming(team game.Side) naming {
	by := team.Other()
	try, piles := p.Teams[by-1].Naming, p.filed(team)
	n := naming{Team: p.c.Team(team), By: p.c.Team(by), Open: try.Open, Named: try.Named, Latest: p.NamedLast == by, Right: p.rightlyNamed(by)}
	n.List = p.c.WordsIn(p.Language)
	n.Form = p.c.Form(p.May.Name && p.Side == by, "name", p.Step, 0, "keyword1", "keyword2", "keyword3", "keyword4")
	for i := range n.Rows {
		row := named{Digit: i + 1, Guess: try.Guesses[i], Right: try.Right[i]}
		if !try.Open {
			row.Keyword = p.Teams[team-1].Keywords[i]
		}
		if n.Form.Offered {
			row.Earlier, n.Form = strings.Join(piles[i].all(), betweenClues), n.Form.Prefilled("keyword"+strconv.Itoa(i+1), p.Huddle.Notes[i])
		}
		n.Rows[i] = row
	}
	return n
}

func (p presenter) rightlyNamed(by game.Side) (n int) {
	for _, right := range p.Teams[by-1].Naming.Right {
		if right {
			n++
		}
	}
	return n
}
