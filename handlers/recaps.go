package handlers

import (
	"net/http"
	"strconv"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/views"
)

// recapRoutes serve a room's past games, and the public links that players make to them.
type recapRoutes struct {
	rooms    *live.Rooms
	finder   roomFinder
	commands commands
	previews *views.Previews
	drawings *guard.Rate[quota.Address]
	work     *guard.WorkQueue
}

func (g recapRoutes) register(r router) {
	r.get("/r/:code/games", g.pastGames)
	r.get("/r/:code/games/:match", g.pastGame)
	r.post("/r/:code/games/:match/:action", g.changeLink)
	r.get("/g/:link", g.sharedGame)
	r.get("/g/:link/preview.png", g.sharedPreview)
	r.get("/g/:link/mine", g.ownLink)
}

func (g recapRoutes) pastGames(c *request) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	after, err := r.State().HistoryAfter(c.caller)
	if err != nil {
		return err
	}
	err = g.work.Do(c.ctx(), c.address, func() error { // Games of earlier formats get their endings from this, the first time.
		_, err := r.History(c.ctx())
		return err
	})
	if err != nil {
		return err
	}
	page := views.PastGames{Page: c.page(views.Say("past.title"), "/r/"+r.Code()+"/games"), Code: r.Code()}
	if page.Games, page.Before, err = pageOfGames(c, r, after); err != nil {
		return err
	}
	return c.render(http.StatusOK, "past-games", page)
}

// limited runs work that replays a match. The whole server replays only one at a time.
func (g recapRoutes) limited(c *request, work func() error) error {
	if err := g.drawings.Take(c.address); err != nil {
		return err
	}
	return g.work.Do(c.ctx(), c.address, work)
}

// replay draws a finished match, and must run inside limited. A daily board that can
// still be played is drawn without spoilers, unless played says that the reader took part.
func (g recapRoutes) replay(c *request, code string, match int, played func(room.Past) bool) (views.Recap, room.Past, error) {
	observation, past, err := g.rooms.Recap(c.ctx(), code, match)
	if err != nil {
		return views.Recap{}, past, err
	}
	draw := views.View.Recap
	if past.Ending.Daily.Date.TodaySomewhere(g.rooms.Now()) && !played(past) {
		draw = views.View.RecapWithoutSpoilers
	}
	recap, err := draw(recapView(c, observation), past.Ending.At)
	return recap, past, err
}

func recapView(c *request, finished *room.Observation) views.View {
	return views.View{Room: finished, Language: c.language(), Address: views.Address{Site: c.origin() + c.site.base}}
}

func pastGamePath(code string, match int) string {
	return "/r/" + code + "/games/" + strconv.Itoa(match)
}

// pastGame is for everyone in the room, and for the match's own players after they have left.
func (g recapRoutes) pastGame(c *request) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	match, _ := strconv.Atoi(c.Param("match")) // There is no match 0.
	var recap views.Recap
	var past room.Past
	err = g.limited(c, func() (err error) {
		recap, past, err = g.replay(c, r.Code(), match, func(past room.Past) bool { return r.State().PlayedIn(past, c.caller) })
		return err
	})
	played := r.State().PlayedIn(past, c.caller)
	switch after, refusal := r.State().HistoryAfter(c.caller); {
	case played:
	case refusal != nil:
		return refusal
	case match <= after:
		return live.ErrNoRecap
	}
	if err != nil {
		return err
	}
	path := pastGamePath(r.Code(), match)
	page := views.RecapPage{Page: c.page(recap.Title, path), Recap: recap, Code: r.Code()}
	if played {
		page.Sharing = views.NewSharing(page.Origin+c.site.base, c.site.base+path, match, room.Sharing{Link: past.Link, Withdrawn: r.State().Withdrawn()})
		page.Sharing.Share.Offered = page.Sharing.Share.Offered && r.Has(c.caller)
	}
	page.Unlisted = true
	return c.render(http.StatusOK, "recap", page)
}

// changeLink takes the forms of a past game's page, and leads back to it.
func (g recapRoutes) changeLink(c *request) error {
	action := c.Param("action")
	if action != "share" && action != "unshare" {
		return errNoPage
	}
	fields, err := c.readForm()
	if err != nil {
		return err
	}
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	if err := g.commands.submit(c, r, action, fields); err != nil {
		return err
	}
	return c.redirect(pastGamePath(r.Code(), views.Number(fields, "match")) + "#sharing")
}

// withSharedRecap replays the match that the path's link names, and passes it to use, which also runs inside limited.
func (g recapRoutes) withSharedRecap(c *request, use func(views.Recap) error) error {
	code, match, err := g.rooms.FindLink(c.ctx(), c.Param("link"))
	if err != nil {
		return err
	}
	return g.limited(c, func() error {
		recap, _, err := g.replay(c, code, match, func(room.Past) bool { return false })
		if err != nil {
			return err
		}
		return use(recap)
	})
}

// sharedGame is the same for everyone, and says nothing of the room.
func (g recapRoutes) sharedGame(c *request) error {
	var recap views.Recap
	if err := g.withSharedRecap(c, func(replayed views.Recap) error { recap = replayed; return nil }); err != nil {
		return err
	}
	page := views.RecapPage{Page: c.page(recap.Title, "/g/"+c.Param("link")), Recap: recap, Alone: g.rooms.Game(recap.Game).Computer != nil}
	page.Unlisted, page.Summary, page.Picture = true, recap.Verdict, page.Path+"/preview.png"
	return c.render(http.StatusOK, "recap", page)
}

func (g recapRoutes) sharedPreview(c *request) error {
	var picture []byte
	err := g.withSharedRecap(c, func(recap views.Recap) (err error) {
		picture, err = g.previews.Of(recap)
		return err
	})
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, "image/png", picture)
}

// ownLink leads one of a shared game's players to where they can withdraw it, and tells nobody else where that is.
func (g recapRoutes) ownLink(c *request) error {
	ctx := c.ctx()
	code, match, err := g.rooms.FindLink(ctx, c.Param("link"))
	if err != nil {
		return err
	}
	r, err := g.rooms.GetFor(c.address, code)
	if err != nil {
		return err
	}
	games, err := r.PastGames(ctx, match+1, 1)
	switch {
	case err != nil:
		return err
	case len(games) == 0:
		return live.ErrNoRecap
	case !r.State().PlayedIn(games[0].Past, c.caller):
		return room.ErrNotItsPlayer
	}
	return c.redirect(pastGamePath(code, match) + "#sharing")
}
