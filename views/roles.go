package views

import (
	"hushword/internal/game"
	"hushword/internal/room"
)

// roles is who would take the game's role on each team, and the forms that change that.
type roles struct {
	Holders   List[roleHolder]
	Game      string
	Volunteer Form
	Name      Form // the host's, for anyone among Others
	Others    List[namedSeat]
}

type roleHolder struct {
	Team            Team
	Game            string
	Name, Character string
}

func (c *Canvas) roleHolders() (holders List[roleHolder]) {
	for i, seat := range c.room.Next.RoleHolders {
		if seat != "" {
			p := c.People.Get(seat)
			holders.Add(roleHolder{c.Team(game.Sides[i]), c.room.Game.ID, p.Name, p.Character})
		}
	}
	return holders
}

func (c *Canvas) roles() roles {
	o := c.room
	if o.Game.Role == "" {
		return roles{}
	}
	r := roles{
		Holders: c.roleHolders(), Game: o.Game.ID,
		Volunteer: c.roomForm(o.May.To(room.Volunteer{}), o.Game.Role),
	}
	for _, p := range c.People {
		if p.Side != 0 && p.Seat != o.Next.RoleHolders[p.Side-1] && o.May.To(room.Volunteer{Seat: p.Seat}) {
			r.Others.Add(namedSeat{p.Seat, p.Name})
		}
	}
	if !r.Others.Empty() {
		r.Name = c.roomForm(true, o.Game.Role)
		r.Name.Name = "name-role"
	}
	return r
}
