package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/url"

	"hushword/internal/live"
	"hushword/views"
)

// homePage draws the home page, which also answers every refused attempt to make or find a room.
type homePage struct {
	rooms *live.Rooms
	games []*views.Game
}

func (p homePage) show(c *request, status int, problem *views.Problem) error {
	joined, err := joinedRooms(c, p.rooms)
	if err != nil {
		return err
	}
	profile := c.profile()
	home := views.Home{
		Page: c.page(views.Say("site.title"), "/"), Name: profile.Name, Animal: profile.Animal, Once: rand.Text(), Daily: dailyTile(c, p.rooms),
		Create: views.Form{Offered: true, Name: "create", FixedID: true}, Join: views.Form{Name: "join", FixedID: true},
		Strength: views.StrengthChoice{Chosen: rememberedStrength(c)}, Rooms: joined,
	}
	if problem != nil {
		if problem.Field == "" {
			home.Alert = problem.Message
		}
		if problem.Action == "create" {
			home.Create.Problem = problem
		} else {
			home.Join.Problem = problem
		}
	}
	home.Create = home.Create.Prefilled("name", cmp.Or(home.Join.Typed("name"), profile.Name)) // The page has one field for a name.
	chosen := cmp.Or(c.site.views.Game(cmp.Or(home.Create.Typed("game"), c.QueryParam("game"))), p.games[0])
	for _, g := range p.games {
		box := g.Box()
		box.Chosen = g == chosen
		home.Boxes = append(home.Boxes, box)
		if g.Rules.Computer != nil {
			home.Alone = append(home.Alone, g.Rules.ID)
		}
	}
	return c.render(status, "home", home)
}

// joinedRooms lists the caller's rooms. A finished daily board needs no row, since the daily page leads to it.
func joinedRooms(c *request, rooms *live.Rooms) (joined []views.JoinedRoom, err error) {
	visits, err := rooms.RecentRooms(c.uncancelledCtx(), c.address, c.identify())
	for _, visit := range visits {
		if visit.Daily.Date == "" || !visit.Over {
			joined = append(joined, views.JoinedRoom(visit))
		}
	}
	return joined, err
}

// refuse answers a refused post with the home page, holding what was typed.
func (p homePage) refuse(c *request, action string, fields url.Values, err error) error {
	if c.fromHTMX() {
		return err
	}
	status, problem := c.problem(err, action, fields)
	return p.show(c, status, problem)
}

// refuseRoom answers a failure to find the room in the path. If there is no such room, it offers the form
// to join another. A television gets the plain refusal, since the home page lists the browser's own rooms.
func (p homePage) refuseRoom(c *request, fields url.Values, err error) error {
	if !errors.Is(err, live.ErrNoRoom) || c.onTV() {
		return err
	}
	return p.refuse(c, "join", url.Values{"code": {c.Param("code")}, "name": fields["name"]}, err)
}
