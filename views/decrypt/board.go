package decrypt

import (
	"slices"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// presenter turns one observation into sentences, regions and layouts.
type presenter struct {
	*rules.Observation
	c *views.Canvas
}

// board is the layout of the game.
type board struct {
	views.Container
	Over bool

	Act, AskPicks, Nudge views.Part
	Scores, Sheets       [2]views.Part
	Turns                [rules.MaxTurns]views.Part
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{o, c}
	shown := p.narrate()
	shown.Counts = views.ListOf(views.Count{Name: "turn", N: int(o.Now.Team)})
	if o.Over() {
		shown.Honours, shown.Tiles = p.honours(), p.tiles()
	}
	shown.Writing = p.Phase == rules.PhaseClues
	if c.InChat() {
		shown.Chat = views.SideChat{Audience: views.Say("dc.huddle.private"), Silenced: views.Say("dc.refuse.knows"), FreshFrom: p.Now.BeganAt}
		if p.Over() {
			shown.Chat.FreshFrom = p.Step
		}
	}
	if c.Learning() {
		shown.Coach = p.coach()
	}
	if c.TV() {
		shown.Main = p.presentTV()
	} else {
		shown.Above, shown.Finale, shown.Main = p.presentReveal(), p.presentNamings(), p.presentBoard()
	}
	return shown
}

// firstSheet is the team whose clues come first. There is always something to work out in the other team's.
func (p presenter) firstSheet() game.Side {
	if p.Side == 0 {
		return 1
	}
	return p.Side.Other()
}

func (p presenter) presentBoard() views.Part {
	besideComputer := p.May.Answer && slices.ContainsFunc(p.Waiting, func(seat game.Seat) bool { return p.c.People.Get(seat).Computer })
	layout := board{Over: p.Over(), Turns: p.presentTurns(), AskPicks: p.c.AskForPicks(besideComputer), Nudge: p.c.Nudge()}
	for i, team := range [...]game.Side{p.firstSheet(), p.firstSheet().Other()} {
		layout.Scores[i], layout.Sheets[i] = p.presentScore(team), p.presentSheet(team)
	}
	layout.Act = views.Region(p.c, "dc-act", p.act())
	return views.Layout(p.c, "decrypt", layout)
}
