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
	Over, Huddle bool

	Reveal, Act, Sheets, Peek, Nudge, Chat, Talk, Turns template.HTML
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{o, c}
	layout := board{Over: o.Over(), Huddle: o.Side != 0 && !o.Over(), Reveal: p.presentReveal(), Turns: p.presentTurns(), Nudge: c.Nudge()}
	first := game.Side(1)
	if o.Side != 0 {
		first = o.Side.Other() // There is always something to work out in theirs.
	}
	layout.Sheets = p.presentSheet(first) + p.presentSheet(first.Other())
	writing := p.act()
	layout.Act = views.Place(c, "dc-act", writing == act{}, writing)
	if layout.Huddle {
		layout.Peek, layout.Chat, layout.Talk = p.presentHuddle()
	}
	narrated := p.narrate()
	narrated.HTML = views.Layout(c, "decrypt", layout)
	narrated.Counts = views.ListOf(views.Count{Name: "turn", N: int(o.Now.Team)})
	return narrated
}
