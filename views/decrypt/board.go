package decrypt

import (
	"html/template"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// presenter words and lays out one observation.
type presenter struct {
	*rules.Observation
	c *views.Canvas
}

// board is the layout of the game.
type board struct {
	Side     game.Side // the viewer's team, or 0
	Over     bool
	Keywords [rules.Keywords]keyword // the viewer's own

	Scores, Reveal, Act, Peek, Sheets, Chat, Talk, Erasers, Turns template.HTML
	Huddle                                                        bool
}

type keyword struct {
	Digit int
	Word  string
}

// score is a team's tokens and its next Encryptor.
type score struct {
	Team   game.Side
	Tokens tokens
	Next   string
}

type tokens struct {
	Team                             game.Side
	Mine                             bool
	Interceptions, Miscommunications int
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{o, c}
	layout := board{Side: o.Side, Over: o.Over(), Huddle: o.Side != 0 && !o.Over()}
	for i, side := range game.Sides {
		team := &o.Teams[i]
		won := tokens{side, side == o.Side, team.Interceptions, team.Miscommunications}
		layout.Scores += views.Region(c, "dc-score", score{side, won, c.People.Name(team.Next)})
		layout.Sheets += p.presentSheet(side)
	}
	if o.Side != 0 {
		for i, word := range o.Teams[o.Side-1].Keywords {
			layout.Keywords[i] = keyword{i + 1, word}
		}
	}
	layout.Reveal, layout.Turns = p.presentReveal(), p.presentTurns()
	layout.Act = views.Region(c, "dc-act", p.act())
	if layout.Huddle {
		layout.Peek, layout.Chat, layout.Talk = p.presentHuddle()
		layout.Erasers = p.presentErasers()
	}
	narrated := p.narrate()
	narrated.HTML = views.Layout(c, "decrypt", layout)
	narrated.Counts = views.ListOf(views.Count{Name: "turn", N: int(o.Now.Team)})
	return narrated
}
