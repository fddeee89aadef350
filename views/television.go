package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// OnTV reports whether a page is meant for a television, which has a stylesheet and a script of its own.
func (p Page) OnTV() bool { return p.Path == "/tv" || p.Room != nil && p.Room.TV }

// tvLobby is the layout of the television between games.
type tvLobby struct {
	Container
	Address
	Game, Title string
	Locked      bool
	Groups      List[tvGroup] // the teams, or the players together

	Roles, Waiting, Results Part
}

type tvGroup struct {
	Team   Team // zero if the players are together
	People Part
}

// presentTVLobby has the boxes' sizes from tv-lobby.css.
func (c *Canvas) presentTVLobby() Part {
	o := c.room
	layout := tvLobby{Address: c.view.Address, Game: o.Game.ID, Title: o.Title, Locked: o.Locked}
	height := 18.0
	if slices.ContainsFunc(c.People, func(p room.Person) bool { return p.Side == 0 && isAtTable(p) }) {
		const waitingHeight = 3.7
		layout.Waiting, height = c.TVTeam(nil, TVBox{1.25, 42, waitingHeight}, 0), height-waitingHeight
	}
	if o.Game.HasTeams() {
		for _, side := range game.Sides {
			layout.Groups.Add(tvGroup{c.Team(side), c.TVTeam(nil, TVBox{2.7, 24.5, height}, side)})
		}
	} else {
		layout.Groups.Add(tvGroup{People: c.TVTeam(nil, TVBox{3.4, 51, height}, game.Sides[:]...)})
	}
	layout.Roles, layout.Results = Region(c, "tv-roles", c.roleHolders()), Region(c, "results", c.results())
	return Layout(c, "lobby-tv", layout)
}

// HasWaiting reports whether anyone is without a seat.
func (l tvLobby) HasWaiting() bool { return l.Waiting != Part{} }
