package decrypt

import (
	"slices"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

func (p presenter) honours() (all views.List[views.Honour]) {
	var breakers, unheard []game.Actor
	for i := range p.Past {
		switch t := &p.Past[i]; {
		case t.Interception:
			breakers = append(breakers, t.InterceptBy)
		case t.Intercept.Complete() && !t.Miscommunication:
			unheard = append(unheard, t.Encryptor)
		}
	}
	if honour, ok := p.c.HonourMostFrequent(breakers, views.Honour{Title: views.Say("dc.honour.breaker"), For: views.Say("dc.honour.breaker.for")}); ok {
		all.Add(honour)
	}
	if honour, ok := p.c.HonourMostFrequent(unheard, views.Honour{Title: views.Say("dc.honour.smooth"), For: views.Say("dc.honour.smooth.for")}); ok {
		all.Add(honour)
	}
	if i := slices.IndexFunc(p.Past, func(t rules.Turn) bool { return t.Miscommunication }); i >= 0 {
		all.Add(p.mostBaffling(&p.Past[i]))
	}
	if first, second := p.rightlyNamed(1), p.rightlyNamed(2); first != second {
		team := game.Side(1)
		if second > first {
			team = 2
		}
		all.Add(views.Honour{
			Picture: views.Emblem(team), Title: views.Say("dc.honour.readers"), For: views.Message{ID: "dc.named", Team: p.c.Team(team), N: max(first, second)},
		})
	}
	return all
}

// mostBaffling is for the first clue that its own team put in the wrong position.
func (p presenter) mostBaffling(t *rules.Turn) views.Honour {
	position := 0
	for t.Answer[position] == t.Code[position] {
		position++
	}
	said := views.Message{ID: "dc.honour.baffling.for", Name: p.c.Credit(t.Encryptor), Word: t.Clues[position]}
	return views.Honour{Picture: "miss", Title: views.Say("dc.honour.baffling"), For: said}
}

// tiles has the winners in the first row, and then a square for each turn.
func (p presenter) tiles() []string {
	tiles := []string{"", "team1", "", "team2", ""}
	if p.Winner != 0 {
		tiles = []string{"", "trophy", views.Emblem(p.Winner), "trophy", ""}
	}
	for i := range p.Past {
		switch t := &p.Past[i]; {
		case t.Interception:
			tiles = append(tiles, "intercept")
		case t.Miscommunication:
			tiles = append(tiles, "miss")
		default:
			tiles = append(tiles, views.Emblem(t.Team))
		}
	}
	return tiles
}
