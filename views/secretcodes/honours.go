package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

func (p *presenter) honours() (all views.List[views.Honour]) {
	var best, exact views.Message
	var finders, hunters []game.Actor
	for i := range p.Turns {
		t := &p.Turns[i]
		found, by := agentsOf(t)
		finders = append(finders, by...)
		if t.Giver == 0 {
			hunters = by
			continue
		}
		n, giver := found.Len(), p.c.Credit(t.By)
		if n > best.N {
			best = views.Message{ID: "sc.honour.best.for", Name: giver, Word: t.Word, N: n}
		} else if n > max(1, exact.N) && found == p.Meant[i] {
			exact = views.Message{ID: "sc.honour.exact.for", Name: giver, Word: t.Word, N: n}
		}
	}
	if best.N > 0 {
		all.Add(views.Honour{Picture: "trophy", Title: views.Say("sc.honour.best"), For: best})
	}
	if exact.N > 0 {
		all.Add(views.Honour{Picture: "agent", Title: views.Say("sc.honour.exact"), For: exact})
	}
	if honour, ok := p.c.HonourMostFrequent(finders, views.Honour{Title: views.Say("sc.honour.eye"), For: views.Say("sc.honour.eye.for")}); ok {
		all.Add(honour)
	}
	if honour, ok := p.c.HonourMostFrequent(hunters, views.Honour{Title: views.Say("sc.honour.nerve"), For: views.Say("sc.honour.nerve.for")}); ok {
		all.Add(honour)
	}
	return all
}

// agentsOf returns the agents that a turn found, and who found each.
func agentsOf(t *rules.Turn) (found grid.Set, by []game.Actor) {
	for n, g := range t.Guesses {
		if g.Role == rules.Agent {
			found, by = found|1<<g.Card, append(by, t.Guessers[n])
		}
	}
	return found, by
}

// tiles is the board, as the guesses left it.
func (p *presenter) tiles() []string {
	tiles := make([]string, grid.Cards)
	for i := range tiles {
		tiles[i] = "blank"
	}
	for i := range p.Turns {
		for _, g := range p.Turns[i].Guesses {
			tiles[g.Card] = string(g.Role)
		}
	}
	return tiles
}
