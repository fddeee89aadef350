package rivalagents

import (
	"cmp"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

const blankTile = "blank"

func (p *presenter) honours() (all views.List[views.Honour]) {
	best := views.Honour{Picture: "trophy", Title: views.Say("ra.honour.best")}
	exact := views.Honour{Picture: "agent", Title: views.Say("ra.honour.exact")}
	var finders, helpers []game.Actor
	for i := range p.Turns {
		t := &p.Turns[i]
		var found grid.Set
		for _, g := range t.Guesses {
			if g.Role == rules.AgentOf(t.Team) {
				found, finders = found|1<<g.Card, append(finders, g.By)
			} else if g.Role == rules.AgentOf(t.Team.Other()) {
				helpers = append(helpers, g.By)
			}
		}
		clue := views.Message{ID: "ra.honour.best.for", Name: p.c.Credit(t.By), Word: t.Word, N: found.Len()}
		if clue.N > best.For.N {
			best.For = clue
		} else if found == p.Meant[i] && clue.N > max(1, exact.For.N) {
			clue.ID = "ra.honour.exact.for"
			exact.For = clue
		}
	}
	add := func(honour views.Honour, earned bool) {
		if earned {
			all.Add(honour)
		}
	}
	add(best, best.For.N > 0)
	add(exact, exact.For.N > 0)
	add(p.c.HonourMostFrequent(finders, views.Honour{Title: views.Say("ra.honour.scout"), For: views.Say("ra.honour.scout.for")}))
	add(p.c.HonourMostFrequent(helpers, views.Honour{Title: views.Say("ra.honour.gift"), For: views.Say("ra.honour.gift.for")}))
	return all
}

// tiles is the board, as the guesses left it.
func (p *presenter) tiles() (tiles []string) {
	for _, card := range p.Cards {
		tiles = append(tiles, cmp.Or(string(card.Shown), blankTile))
	}
	return tiles
}
