package decrypt

import (
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// television is the layout of the game on the television.
type television struct {
	views.Container
	Teams                            [2]tvTeam
	Reveal, Spotlight, Sheet, Naming views.Part
}

// tvTeam is a team's tokens and its players.
type tvTeam struct {
	Team        views.Team
	Score, Cast views.Part
}

// spotlight is who is writing, or else the clues that are out.
type spotlight struct {
	Writers views.List[writer]
	Team    views.Team
	Clues   [3]string
	Size    string
}

type writer struct {
	Team      views.Team
	Character string
	Says      views.Message
}

// tvSheet is the earlier clues of the team whose turn it is.
type tvSheet struct {
	Team    views.Team
	Columns [rules.Keywords]views.List[string]
	Size    string
}

func (p presenter) presentTV() views.Part {
	layout := television{Reveal: p.presentReveal(), Naming: p.presentNamings()}
	for i, team := range game.Sides {
		layout.Teams[i] = tvTeam{p.c.Team(team), p.presentScore(team), p.c.Cast(team, p.Waiting)}
	}
	if !p.Over() {
		layout.Spotlight, layout.Sheet = views.Region(p.c, "dc-spotlight", p.spotlight()), views.Region(p.c, "dc-tv-sheet", p.tvSheet())
	}
	return views.Layout(p.c, "dc-tv", layout)
}

func (p presenter) spotlight() spotlight {
	now := &p.Now
	s := spotlight{Team: p.c.Team(now.Team)}
	if now.Answering != 0 {
		s.Clues, s.Size = now.Clues, views.TVSize(4.4, 23.5, 7.5, now.Clues[:1], now.Clues[1:2], now.Clues[2:])
		return s
	}
	add := func(team game.Side, actor game.Actor, id string) {
		if actor.Seat != "" {
			s.Writers.Add(writer{p.c.Team(team), p.c.Picture(actor), views.Message{ID: id, Name: p.c.Credit(actor)}})
		}
	}
	add(now.Team, p.c.Actor(now.Encryptor), "dc.next.writing")
	if p.Ahead.Sealed {
		add(now.Team.Other(), p.Ahead.Writer, "dc.next.sealed")
	} else {
		add(now.Team.Other(), p.c.Actor(p.Ahead.Encryptor), "dc.next.writing")
	}
	return s
}

func (p presenter) tvSheet() tvSheet {
	w := tvSheet{Team: p.c.Team(p.Now.Team)}
	var columns [][]string
	for i, pile := range p.filed(w.Team.Side) {
		w.Columns[i], columns = views.ListOf(pile.all()...), append(columns, pile.all())
	}
	w.Size = views.TVSize(2.7, 16, 16.7, columns...)
	return w
}

// Column returns a column's digit, from its index.
func (tvSheet) Column(i int) int { return i + 1 }
