package handlers

import (
	"mime"
	"net/http"
	"net/url"
	"time"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
	"hushword/views"
)

// wordRoutes let a host edit and download the room's own word list. The forms that set it are in words_upload.go.
type wordRoutes struct {
	rooms    *live.Rooms
	finder   roomFinder
	commands commands
	lists    storedLists
	homePage homePage
	roomPage roomPage

	uploads              *quota.Pool
	lightWork, heavyWork *guard.WorkQueue
	writeTimeout         time.Duration
}

func (g wordRoutes) register(r router) {
	r.get("/r/:code/list", g.withList(editList))
	r.get("/r/:code/words.txt", g.withList(downloadList))
	for _, action := range []string{wordsAction, rereadAction} {
		r.post("/r/:code/"+action, func(c *request) error { return g.setList(c, action) })
	}
}

// withList returns a handler that fetches the room's list for its host, and passes it to serve.
func (g wordRoutes) withList(serve func(*request, *live.Room, storedList) error) handler {
	return func(c *request) error {
		r, err := g.finder.inPath(c)
		if err != nil {
			return g.homePage.refuseRoom(c, nil, err)
		}
		list, err := g.lists.fetch(c, r)
		if err != nil {
			return err
		}
		return serve(c, r, list)
	}
}

func editList(c *request, r *live.Room, list storedList) error {
	page := listPage(c, r)
	page.Text, page.Mixed, page.Aside = importer.Text(list.words), list.Use != deck.Alone, list.Use == deck.Unused
	return c.render(http.StatusOK, "word-list", page)
}

func listPage(c *request, r *live.Room) views.WordList {
	path, state := "/r/"+r.Code(), r.State()
	own, _ := state.OwnWordsFor(c.caller) // It is empty for all but the host.
	seen := state.Observe(c.caller)
	return views.WordList{
		Page: c.page(views.Say("own.page-title"), path+"/list"), Code: r.Code(), Count: own.Count, MaySet: seen.May.To(room.SetWords{}),
		Set: views.Form{Name: wordsAction, FixedID: true, Room: c.site.base + path, Action: wordsAction, Match: seen.Match, Step: own.Edition},
	}
}

// refuseOnListPage shows a refused list in the editor again, since it may be too long for the lobby's box.
func refuseOnListPage(c *request, r *live.Room, fields url.Values, err error) error {
	status, problem := c.problem(err, wordsAction, fields)
	problem.Field = "words"
	page := listPage(c, r)
	page.Set.Problem = problem
	page.Text, page.Mixed, page.Aside = page.Set.Typed("words"), fields.Get("mix") != "", fields.Get("aside") != ""
	return c.render(status, "word-list", page)
}

func downloadList(c *request, r *live.Room, list storedList) error {
	name := map[string]string{"filename": "hushword-" + r.Code() + ".txt"}
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", name))
	return c.String(http.StatusOK, importer.File(list.words))
}
