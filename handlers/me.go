package handlers

import (
	"net/http"
	"net/url"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/person"
	"hushword/internal/quota"
	"hushword/views"
)

// meRoutes serve a person's own page, and its form for their name and animal.
type meRoutes struct {
	people  *person.People
	mePage  mePage
	changes *guard.Rate[quota.Address]
}

func (g meRoutes) register(r router) {
	r.get("/me", func(c *request) error { return g.mePage.show(c, http.StatusOK, nil) })
	g.mePage.post(r, "profile", g.changes, func(c *request, fields url.Values) error {
		return g.people.Choose(c.browser(), person.Profile{Name: fields.Get("name"), Animal: fields.Get("animal")})
	})
	r.getUnlimited("/me/:action", func(c *request) error { return c.redirect("/me") }) // A refused post leaves its address in the browser.
}

// mePage draws a person's own page, which also answers its refused forms.
type mePage struct {
	rooms  *live.Rooms
	people *person.People
	work   *guard.WorkQueue
}

// post registers one of the page's forms, which leads back to the page unless its handler has answered.
func (p mePage) post(r router, action string, rate *guard.Rate[quota.Address], do func(*request, url.Values) error) {
	r.post("/me/"+action, func(c *request) error {
		c.identify()
		fields, err := c.readForm()
		if err == nil {
			err = rate.Take(c.address)
		}
		if err == nil {
			err = do(c, fields)
		}
		switch {
		case c.Response().Committed, err != nil && c.fromHTMX():
			return err
		case err != nil:
			status, problem := c.problem(err, action, fields)
			return p.show(c, status, problem)
		}
		if confirmations[action] != "" {
			c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a home network's plain HTTP.
				Name: doneCookie, Value: action, Path: c.site.base + "/me", MaxAge: 60, HttpOnly: true, SameSite: http.SameSiteLaxMode,
			})
		}
		return c.redirect("/me")
	})
}

// doneCookie names the form that has just been accepted. Unlike a query, it cannot be put in a link, and a reload does not repeat it.
const doneCookie = "hushword_done"

// confirmations has the message for each form whose result the page would not make plain.
var confirmations = map[string]string{"adopt": "me.done.adopt", "unlink": "me.done.unlink", "forget": "me.done.forget"}

func (p mePage) show(c *request, status int, problem *views.Problem) error {
	ctx, caller := c.uncancelledCtx(), c.identify()
	me := views.Me{Page: c.page(views.Say("me.title"), "/me"), ThisDevice: c.browser().Kind}
	profile, err := p.people.Profile(ctx, caller.Session())
	if err != nil {
		return err
	}
	me.Name, me.Animal = profile.Name, profile.Animal
	if said := confirmations[c.cookie(doneCookie)]; said != "" && problem == nil {
		me.Done = views.Say(said)
		c.clearCookie(doneCookie, "/me")
	}
	if err := p.addRecord(c, &me); err != nil {
		return err
	}
	if me.Rooms, err = joinedRooms(c, p.rooms); err != nil {
		return err
	}
	devices, err := p.people.OtherDevices(ctx, caller)
	if err != nil {
		return err
	}
	for _, device := range devices {
		me.OtherDevices = append(me.OtherDevices, views.Device{Kind: device.Kind, DaysAgo: int(p.rooms.Now().Sub(device.SeenAt).Hours() / 24)})
	}
	if me.Notifications, err = notifications(c); err != nil {
		return err
	}
	return c.render(status, "me", me.Answering(problem))
}

func (p mePage) addRecord(c *request, me *views.Me) error {
	ctx := c.uncancelledCtx()
	player, err := readDailyPlayer(c, p.rooms)
	if err != nil {
		return err
	}
	me.Streak = player.Record.Streak(player.Today)
	return p.work.Do(ctx, c.address, func() error {
		record, err := p.people.Record(ctx, c.caller.Session())
		me.Played, me.Won = record.Played, record.Won
		return err
	})
}
