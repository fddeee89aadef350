package handlers

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"hushword/handlers/guard"
	"hushword/handlers/stream"
	"hushword/internal/person"
	"hushword/internal/quota"
	"hushword/internal/room/access"
	"hushword/views"
)

// deviceRoutes link a person's devices, and sign them out.
type deviceRoutes struct {
	people *person.People
	mePage mePage
	hub    *stream.Hub

	changes, wrongCodes, drawings *guard.Rate[quota.Address]
	work                          *guard.WorkQueue
}

func (g deviceRoutes) register(r router) {
	g.mePage.post(r, "link", g.changes, g.offerLink)
	r.get("/me/link", g.showCode)
	r.get("/me/link/:link", g.confirmAdoption)
	g.mePage.post(r, "adopt", g.changes, g.adopt)
	g.mePage.post(r, "unlink", g.changes, func(c *request, _ url.Values) error { return g.changeWho(c, g.people.Unlink) })
	g.mePage.post(r, "forget", g.changes, g.forget)
}

// mostRoomsCleared keeps the answer's headers within the 4 KB that nginx takes by default.
const mostRoomsCleared = 12

// forget also clears the cookies whose paths name the browser's rooms. Those of other devices are out of its reach.
func (g deviceRoutes) forget(c *request, _ url.Values) error {
	rooms, err := g.mePage.rooms.RecentRooms(c.ctx(), c.address, c.caller)
	if err != nil {
		return err
	}
	if err := g.changeWho(c, g.people.Forget); err != nil {
		return err
	}
	for _, joined := range rooms[:min(len(rooms), mostRoomsCleared)] {
		c.clearCookie(invitationCookie, "/r/"+joined.Code)
		c.clearCookie(seenCookie, "/r/"+joined.Code)
	}
	return nil
}

// changeWho runs a change that may sign browsers out of the caller's person, and then ends their streams.
// Once begun, the change goes on though its request is cancelled.
func (g deviceRoutes) changeWho(c *request, change func(context.Context, access.Caller) error) error {
	defer g.hub.EndSignedOut(c.caller.Session())
	return g.work.Do(c.ctx(), c.address, func() error { return change(c.uncancelledCtx(), c.caller) })
}

func (g deviceRoutes) offerLink(c *request, _ url.Values) error {
	if err := g.people.OfferLink(c.browser()); err != nil {
		return err
	}
	return c.redirect("/me/link")
}

func (g deviceRoutes) showCode(c *request) error {
	offer, err := g.people.Offered(c.ctx(), c.identify())
	if err == nil {
		err = g.drawings.Take(c.address)
	}
	if err != nil {
		return err
	}
	page := views.LinkCode{
		Page: c.page(views.Say("link.title"), "/me/link"), Code: offer.Code, Used: offer.Used,
		Minutes: int(person.CodeLasts.Minutes()), Address: c.origin() + c.site.base + "/me",
	}
	page.Unlisted = true
	return c.render(http.StatusOK, "link-code", page)
}

// confirmAdoption answers the address in a code's QR. Opening it must change nothing, because chat apps open links to preview them.
func (g deviceRoutes) confirmAdoption(c *request) error {
	caller, code := c.identify(), c.Param("link")
	var plan person.Plan
	err := g.tryCode(c, func() error {
		return g.work.Do(c.ctx(), c.address, func() (err error) {
			plan, err = g.people.Preview(c.ctx(), caller, code)
			return err
		})
	})
	switch {
	case err != nil:
		status, problem := c.problem(err, "adopt", nil)
		return g.mePage.show(c, status, problem)
	case plan.Done:
		return c.redirect("/me")
	}
	return showPlan(c, http.StatusOK, code, plan, views.Message{})
}

func (g deviceRoutes) adopt(c *request, fields url.Values) error {
	var plan person.Plan
	err := g.tryCode(c, func() error {
		return g.changeWho(c, func(ctx context.Context, _ access.Caller) (err error) {
			plan, err = g.people.Adopt(ctx, c.browser(), fields.Get("code"), fields.Get("told") != "")
			return err
		})
	})
	if errors.Is(err, person.ErrUnwarned) {
		complaint, status := c.explain(err)
		return showPlan(c, status, fields.Get("code"), plan, complaint.Message)
	}
	return err
}

// tryCode gives an address that has guessed too often the same refusal for right and wrong codes, or it could go on guessing.
func (g deviceRoutes) tryCode(c *request, try func() error) error {
	if err := g.wrongCodes.Check(c.address); err != nil {
		return err
	}
	err := try()
	if errors.Is(err, person.ErrWrongCode) {
		if limited := g.wrongCodes.Take(c.address); limited != nil {
			return limited
		}
	}
	return err
}

func showPlan(c *request, status int, typed string, plan person.Plan, alert views.Message) error {
	code := person.ReadCode(typed)
	page := views.Adoption{
		Page: c.page(views.Say("adopt.title"), "/me/link/"+code), Code: code, Name: plan.Becomes.Name, Animal: plan.Becomes.Animal,
		Leaves: plan.Leaves, Seats: plan.Seats, SharedRooms: plan.SharedRooms, Tries: plan.Tries, SharedTries: plan.SharedTries,
	}
	page.Unlisted, page.Alert = true, alert
	return c.render(status, "adoption", page)
}

// Each of these holds a word in a User-Agent header, and the name that it stands for. The first that matches counts.
var (
	browserNames = [][2]string{
		{"Edg", "Edge"}, {"SamsungBrowser", "Samsung Internet"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"},
		{"Chrome", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"},
	}
	systemNames = [][2]string{
		{"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Android", "Android"}, {"Windows", "Windows"},
		{"Macintosh", "Mac"}, {"CrOS", "Chromebook"}, {"Linux", "Linux"},
	}
)

// browser returns the caller, with a description by which a person can tell their devices apart. No text of the client's is in it.
func (c *request) browser() person.Browser {
	var words []string
	for _, names := range [][][2]string{browserNames, systemNames} {
		if i := slices.IndexFunc(names, func(n [2]string) bool { return strings.Contains(c.Request().UserAgent(), n[0]) }); i >= 0 {
			words = append(words, names[i][1])
		}
	}
	return person.Browser{Caller: c.identify(), Kind: strings.Join(words, ", ")}
}

var personWordings = []views.Wording{
	{Refusal: person.ErrNoCode, Message: "adopt.no-code", Field: "code"},
	{Refusal: person.ErrWrongCode, Message: "adopt.wrong-code", Field: "code"},
	{Refusal: person.ErrOwnCode, Message: "adopt.own-code", Field: "code"},
	{Refusal: person.ErrBothPlaying, Message: "adopt.both-playing", Field: "code"},
	{Refusal: person.ErrManyDevices, Message: "adopt.many-devices"},
	{Refusal: person.ErrUnwarned, Message: "adopt.unwarned"},
	{Refusal: person.ErrSignedOut, Message: "me.signed-out"},
	{Refusal: person.ErrUnreadable, Message: "me.unreadable"},
}
