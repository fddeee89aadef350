package decrypt

import (
	"strings"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// television is the layout of the game on the television. The sizes in this file are in rem, and follow its stylesheets.
type television struct {
	views.Container
	Reveal, Spotlight views.Part
	Teams             [2]tvTeam
}

// tvTeam is one half of the table: a team's earlier clues, its tokens, and its people or how its keywords were named.
type tvTeam struct {
	Team                views.Team
	Wall, Score, People views.Part
}

// spotlight is who is writing, or else the clues that are out.
type spotlight struct {
	Writers views.List[writer]
	Team    views.Team
	List    views.GameWords
	Clues   [3]string
	Out     bool
}

type tvSlip struct {
	Position   position
	Clue, Size string
}

// Slips returns the clues with their places, each as large as its slip allows.
func (s spotlight) Slips() (slips [3]tvSlip) {
	for i, clue := range s.Clues {
		slips[i] = tvSlip{position(i + 1), clue, views.TVSize(4.4, 22.5, 7.7, []string{clue})}
	}
	return slips
}

type writer struct {
	Team views.Team
	Face views.Medallion
	Says views.Message
}

// wall is a team's earlier clues under their digits and, at the end, under the keywords and the other team's guesses.
type wall struct {
	Team      views.Team
	List      views.GameWords
	Columns   [rules.Keywords]wallColumn
	Size      string
	InRows    bool // the clues run on beside each digit, since columns would be too small to read
	Over      bool
	Uncovered bool // its keywords are the latest news
}

type wallColumn struct {
	named
	Clues views.List[string]
	Size  string // of the keyword
}

func (p presenter) presentTV() views.Part {
	layout := television{Reveal: p.presentReveal()}
	if !p.Over() {
		layout.Spotlight = views.Region(p.c, "dc-spotlight", p.spotlight())
	}
	for i, side := range game.Sides {
		team := tvTeam{Team: p.c.Team(side), Wall: views.Region(p.c, "dc-wall", p.wall(side)), Score: p.presentScore(side)}
		if p.Over() {
			team.People = views.Region(p.c, "dc-tv-named", p.naming(side))
		} else {
			team.People = p.c.TVTeam(p.Waiting, views.TVBox{LargestText: 1.8, Width: 25, Height: 5.4}, side)
		}
		layout.Teams[i] = team
	}
	return views.Layout(p.c, "dc-tv", layout)
}

func (p presenter) spotlight() spotlight {
	now := &p.Now
	s := spotlight{Team: p.c.Team(now.Team), List: p.c.WordsIn(p.Language)}
	if now.Answering != 0 {
		s.Clues, s.Out = now.Clues, true
		return s
	}
	add := func(team game.Side, actor game.Actor, id string, doing views.Activity) {
		if actor.Seat != "" {
			face := views.Medallion{Character: p.c.Picture(actor), Doing: doing, Away: p.c.Medallion(actor.Seat).Away}
			s.Writers.Add(writer{p.c.Team(team), face, views.Message{ID: id, Name: p.c.Credit(actor)}})
		}
	}
	add(now.Team, p.c.Actor(now.Encryptor), "dc.next.writing", views.Writing)
	if p.Ahead.Sealed {
		add(now.Team.Other(), p.Ahead.Writer, "dc.next.sealed", "")
	} else {
		add(now.Team.Other(), p.c.Actor(p.Ahead.Encryptor), "dc.next.writing", views.Writing)
	}
	return s
}

func (p presenter) wall(side game.Side) wall {
	w := wall{Team: p.c.Team(side), List: p.c.WordsIn(p.Language), Over: p.Over()}
	for i, pile := range p.filed(side) {
		w.Columns[i] = wallColumn{named: named{Digit: i + 1}, Clues: views.ListOf(pile.all()...)}
	}
	if w.Over {
		n := p.naming(side)
		w.Uncovered = n.Latest
		for i, row := range n.Rows {
			w.Columns[i].named, w.Columns[i].Size = row, views.TVSize(1.8, 5.7, 2.5, []string{row.Keyword})
		}
	}
	w.Size, w.InRows = w.fit()
	return w
}

// fit returns the largest text at which every clue and guess is in view.
// Each wall is sized by itself, so that a reveal pushes only one.
func (w *wall) fit() (size string, inRows bool) {
	const columnWidth, headHeight, readable, betweenRows = 8.8, 3.2, 1.25, 0.6
	rowWidth, height := 35.3, 20.0
	if w.Over {
		rowWidth, height = 29.7, 22.6 // A keyword is wider than its digit, and the ending lower than the slips.
	}
	var columns [][]string
	var rows []string
	for i := range w.Columns {
		entries := append([]string{w.Columns[i].Guess}, w.Columns[i].Clues.All()...)
		columns, rows = append(columns, entries), append(rows, strings.Join(entries, " · "))
	}
	if views.TVFits(readable, columnWidth, height-headHeight, columns...) {
		return views.TVSize(1.8, columnWidth, height-headHeight, columns...), false
	}
	const slack = 1.08 // TVSize allows for wide letters in every line, which long running text does not have.
	return views.TVSize(1.8, rowWidth*slack, height-betweenRows, rows), true
}
