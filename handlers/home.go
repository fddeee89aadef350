package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/views"
)

// homeRoutes serve the home page, and its forms that make and join a room.
type homeRoutes struct {
	rooms      *live.Rooms
	finder     roomFinder
	commands   commands
	createForm createForm
	lists      storedLists
	homePage   homePage
	roomPage   roomPage
}

func (g homeRoutes) register(r router) {
	r.get("/", func(c *request) error { return g.homePage.show(c, http.StatusOK, nil) })
	r.postOrHome("/create", g.create)
	r.postOrHome("/join", g.join)
}

func (g homeRoutes) create(c *request) error {
	fields, create, err := g.createForm.read(c)
	if err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	caller := c.identify()
	list, err := g.lists.toCopy(c, fields.Get("words-from"))
	if err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	code, err := g.rooms.Create(caller, create, fields.Get("once"))
	if err == nil && list.Count > 0 {
		err = g.lists.copyTo(c, code, list)
	}
	if err != nil {
		return g.homePage.refuse(c, "create", fields, err)
	}
	return c.redirect("/r/" + code)
}

func (g homeRoutes) join(c *request) error {
	fields, err := c.readForm()
	code := room.ReadCode(fields.Get("code"))
	if err == nil && code == "" {
		err = errNoCode
	}
	if err != nil {
		return g.homePage.refuse(c, "join", fields, err)
	}
	c.identify()
	r, err := g.finder.byCode(c, code)
	if err != nil {
		return g.homePage.refuse(c, "join", fields, err)
	}
	if !fields.Has("name") {
		return c.redirect("/r/" + code) // Its door asks for one.
	}
	// The room's own page shows a refusal, because it can also offer a lost seat back.
	if err := g.commands.submit(c, r, "join", fields); err != nil {
		return g.roomPage.refuse(c, r, "join", fields, err)
	}
	return c.redirect("/r/" + code)
}

// createForm reads the forms that make a room, of whatever kind.
type createForm struct {
	rooms    *live.Rooms
	newRooms *guard.Rate[quota.Address]
}

// read also counts the post towards the address's limit on new rooms.
func (f createForm) read(c *request) (url.Values, room.Create, error) {
	fields, err := c.readForm()
	if err == nil {
		err = f.newRooms.Take(c.address)
	}
	return fields, room.Create{Name: fields.Get("name"), Game: fields.Get("game"), List: cmp.Or(fields.Get("language"), f.defaultList(c))}, err
}

// defaultList returns the built-in word list of the caller's language, or else the English one.
func (f createForm) defaultList(c *request) string {
	if language := c.language().ID; f.rooms.Library.Has(language) {
		return language
	}
	return views.English
}

// readForComputers is read for a room with computers. Unless the form names a list, it has one that they know, as its page has said.
func (f createForm) readForComputers(c *request) (url.Values, room.Create, error) {
	fields, create, err := f.read(c)
	create.List = cmp.Or(fields.Get("language"), computersList(c))
	return fields, create, err
}

// computersList returns the word list of the caller's language if a computer knows that, or else the English one.
func computersList(c *request) string {
	if language := c.language(); language.Profile().Computer {
		return language.ID
	}
	return views.English
}
