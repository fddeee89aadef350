package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"hushword/internal/daily"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/text"
	"hushword/views"
)

// dailyRoutes serve the page of the daily board, and start a try at it.
type dailyRoutes struct {
	rooms      *live.Rooms
	createForm createForm
}

func (g dailyRoutes) register(r router) {
	r.get("/daily", func(c *request) error { return g.show(c, http.StatusOK, c.QueryParam("day"), nil) })
	r.post("/daily", g.play)
}

// show draws the page for a day, which is today if it is empty or refused.
func (g dailyRoutes) show(c *request, status int, day string, problem *views.Problem) error {
	rules, caller, ctx := g.rooms.DailyGame(), c.identify(), c.uncancelledCtx()
	if rules == nil {
		return errNoPage
	}
	player, err := readDailyPlayer(c, g.rooms)
	if err != nil {
		return err
	}
	date, err := daily.ParseDate(day, player.Today)
	if err != nil {
		date = player.Today
		if problem == nil {
			status, problem = c.problem(err, "daily", url.Values{"day": {day}})
		}
	}
	page := views.NewDaily(c.page(views.Say("daily.title"), "/daily"), c.site.base, player, date, problem)
	page.Game = rules.ID
	for _, list := range g.rooms.Library.Entries() {
		if rules.ComputerSpeaks(list.ID) {
			page.Lists = append(page.Lists, list.ID)
		}
	}
	page.List = cmp.Or(page.Play.Typed("language"), player.Record.Latest().Language, computersList(c))
	page.Name = cmp.Or(c.profile().Name, c.standInName())
	rivals, err := g.rooms.Rivals(ctx, c.address, caller, date)
	if err != nil {
		return err
	}
	if date != player.Today { // On an earlier day, a room in which nobody played has nothing to say.
		rivals = slices.DeleteFunc(rivals, func(r daily.Rivalry) bool { return r.Played == 0 })
	}
	page.Rivals = views.RivalriesOf(rivals...)
	return c.render(status, "daily", page)
}

func (g dailyRoutes) play(c *request) error {
	fields, create, err := g.createForm.readForComputers(c)
	code := ""
	if err == nil {
		code, err = g.roomForBoard(c, create, fields)
	}
	if err != nil {
		status, problem := c.problem(err, "daily", fields)
		return g.show(c, status, fields.Get("day"), problem)
	}
	return c.redirect("/r/" + code)
}

func (g dailyRoutes) roomForBoard(c *request, create room.Create, fields url.Values) (string, error) {
	rules := g.rooms.DailyGame()
	if rules == nil || !rules.ComputerSpeaks(create.List) {
		return "", deck.ErrNoList
	}
	zone, err := daily.ParseZone(fields.Get("zone"))
	if err != nil {
		return "", err
	}
	create.Game = rules.ID
	code, err := g.rooms.Daily(c.ctx(), c.identify(), create, zone, text.Narrow(fields.Get("day")))
	if err == nil && fields.Get("zone") != "" {
		rememberZone(c, zone)
	}
	return code, err
}
