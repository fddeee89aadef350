package grid

import (
	"hushword/internal/game"
	"hushword/views"
)

// tvTeams is the layout of both sides on the television.
type tvTeams struct {
	views.Container
	Named bool
	Sides [2]tvSide
}

type tvSide struct {
	Team   views.Team
	People views.Part
}

// TVTeams draws both sides for the television, on mats of the size that tv-table.css allows. A pair's sides are not named.
func TVTeams(c *views.Canvas, awaited []game.Seat, named bool) views.Part {
	layout := tvTeams{Named: named}
	for i, side := range game.Sides {
		layout.Sides[i] = tvSide{c.Team(side), c.TVTeam(awaited, views.TVBox{LargestText: 1.5, Width: 21.4, Height: 9}, side)}
	}
	return views.Layout(c, "grid-tv-teams", layout)
}
