package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/handlers/stream"
	"hushword/views"
)

// routes are all the groups of routes.
type routes struct {
	files      fileRoutes
	home       homeRoutes
	help       helpRoutes
	alone      aloneRoutes
	daily      dailyRoutes
	room       roomRoutes
	updates    updateRoutes
	television televisionRoutes
	qr         qrRoutes
	words      wordRoutes
	recaps     recapRoutes
	standings  standingsRoutes
	me         meRoutes
	devices    deviceRoutes
	notify     notifyRoutes
}

func newRoutes(config Config, site *site, hub *stream.Hub) routes {
	rooms, people, limits, pages := config.Rooms, site.people, site.guard.Limits, site.views
	finder := roomFinder{rooms: rooms, wrongCodes: &limits.WrongCodes}
	commands := commands{games: config.Games, perSession: &limits.Commands, joins: &limits.Joins, deals: &limits.Deals}
	createForm := createForm{rooms: rooms, newRooms: &limits.NewRooms}
	homePage, roomPage := homePage{rooms: rooms, games: config.Games}, roomPage{rooms: rooms}
	lists := storedLists{finder: finder, listKB: &limits.ListKB, work: &limits.LightWork}
	mePage := mePage{rooms: rooms, people: people, work: &limits.Recaps}
	return routes{
		files: fileRoutes{rooms: rooms, assets: pages.Assets},
		home: homeRoutes{
			rooms: rooms, finder: finder, commands: commands, createForm: createForm, lists: lists, homePage: homePage, roomPage: roomPage,
		},
		alone:      aloneRoutes{rooms: rooms, createForm: createForm, homePage: homePage},
		daily:      dailyRoutes{rooms: rooms, createForm: createForm},
		room:       roomRoutes{rooms: rooms, finder: finder, commands: commands, homePage: homePage, roomPage: roomPage},
		television: televisionRoutes{finder: finder},
		standings:  standingsRoutes{rooms: rooms, finder: finder, work: &limits.Recaps},
		qr:         qrRoutes{rooms: rooms, drawings: &limits.Drawings, work: &limits.LightWork},
		me:         meRoutes{people: people, mePage: mePage, changes: &limits.PersonChanges},
		devices: deviceRoutes{
			people: people, mePage: mePage, hub: hub, changes: &limits.PersonChanges, wrongCodes: &limits.WrongLinkCodes,
			work: &limits.People, drawings: &limits.Drawings,
		},
		notify: notifyRoutes{
			notifier: site.notifier, finder: finder, mePage: mePage, roomPage: roomPage, assets: pages.Assets, changes: &limits.PersonChanges,
		},
		updates: updateRoutes{
			finder: finder, roomPage: roomPage, hub: hub, polls: stream.NewPolls(),
			memberStreams: &limits.MemberStreams, publicStreams: &limits.PublicStreams,
		},
		words: wordRoutes{
			rooms: rooms, finder: finder, commands: commands, lists: lists, homePage: homePage, roomPage: roomPage,
			uploads: &limits.Uploads, lightWork: &limits.LightWork, heavyWork: &limits.HeavyWork, writeTimeout: config.WriteTimeout,
		},
		recaps: recapRoutes{
			rooms: rooms, finder: finder, commands: commands, previews: views.NewPreviews(pages),
			drawings: &limits.Drawings, work: &limits.Recaps,
		},
	}
}

func (g routes) register(r router) {
	g.files.register(r)
	g.home.register(r)
	g.help.register(r)
	g.alone.register(r)
	g.daily.register(r)
	g.room.register(r)
	g.updates.register(r)
	g.television.register(r)
	g.qr.register(r)
	g.words.register(r)
	g.recaps.register(r)
	g.standings.register(r)
	g.me.register(r)
	g.devices.register(r)
	g.notify.register(r)
}

// A handler answers a request, or returns an error for request.fail to answer.
type handler func(*request) error

// router registers handlers with Echo.
type router struct{ echo *echo.Echo }

// get registers a handler for GET and HEAD.
func (r router) get(path string, h handler) {
	r.add(path, rateLimited(h), http.MethodGet, http.MethodHead)
}

// getUnlimited is get for a cheap answer, which has no caller and does not count towards an address's rate of requests.
func (r router) getUnlimited(path string, h handler) { r.add(path, h, http.MethodGet, http.MethodHead) }

func (r router) post(path string, h handler) { r.add(path, rateLimited(h), http.MethodPost) }

// postOrHome is post for a path that has no page. A refused post leaves its address in the browser, so opening that leads home.
func (r router) postOrHome(path string, h handler) {
	r.post(path, h)
	r.getUnlimited(path, func(c *request) error { return c.redirect("/") })
}

func (r router) add(path string, h handler, methods ...string) {
	r.echo.Match(methods, path, func(c echo.Context) error { return h(c.(*request)) }) // The middleware passes on a *request.
}

// rateLimited counts a request towards its address's rate, and only then finds out who sent it, which may take a query.
func rateLimited(h handler) handler {
	return func(c *request) error {
		if err := c.site.guard.Limits.Requests.Take(c.address); err != nil {
			return err
		}
		if err := c.recognize(); err != nil {
			return err
		}
		return h(c)
	}
}

// trimPath takes off the base path, which some proxies strip and others pass on, and a final slash.
func trimPath(u *url.URL, base string) {
	if rest, under := strings.CutPrefix(u.Path, base); under && (rest == "" || rest[0] == '/') {
		u.Path = rest
	}
	u.Path, u.RawPath = cmp.Or(strings.TrimRight(u.Path, "/"), "/"), ""
}

// UsesPath reports whether a path begins as one of the site's own routes does. Such a path cannot
// be the base: behind a proxy that strips the base, it would be stripped again from that route.
func UsesPath(path string) bool {
	first := func(path string) string {
		segment, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
		return segment
	}
	e := echo.New()
	routes{}.register(router{e})
	return first(path) != "" && slices.ContainsFunc(e.Routes(), func(r *echo.Route) bool { return first(r.Path) == first(path) })
}
