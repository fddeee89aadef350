package handlers

import (
	"math"
	"net/http"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/standings"
	"hushword/views"
)

// standingsRoutes serve what a room remembers of its games.
type standingsRoutes struct {
	rooms  *live.Rooms
	finder roomFinder
	work   *guard.WorkQueue
}

func (g standingsRoutes) register(r router) { r.get("/r/:code/standings", g.show) }

func (g standingsRoutes) show(c *request) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	after, err := r.State().HistoryAfter(c.caller)
	if err != nil {
		return err
	}
	c.identify()
	r.Touch(c.caller)
	state := r.State()
	seat, _ := state.SeatOf(c.caller.Session())
	page := views.Standings{Page: c.page(views.Say("standings.title"), "/r/"+r.Code()+"/standings"), Code: r.Code(), Name: state.Title(), You: room.ArrivalOf(seat)}
	if invitation := state.InvitationFor(c.caller, false); invitation.Token != "" {
		page.Invitation = c.site.views.Address(c.origin(), r.Code()).Inviting(invitation).Link
	}
	var evenings []standings.Evening
	err = g.work.Do(c.ctx(), c.address, func() error { // Games of earlier formats are replayed, the first time.
		history, err := r.History(c.ctx())
		history = history.After(after)
		page.Table, evenings = history.Table(state.Holders()), history.Evenings()
		return err
	})
	if err != nil {
		return err
	}
	if page.Rivals, err = dailyRivals(c, g.rooms, r); err != nil {
		return err
	}
	games, before, err := pageOfGames(c, r, after)
	if err != nil {
		return err
	}
	page.Evenings, page.Before, page.Earlier, page.Unlisted = views.InEvenings(evenings, games), before, c.QueryParams().Has("before"), true
	return c.render(http.StatusOK, "standings", page)
}

// gamesOnAPage is the length of one page of a room's past games.
const gamesOnAPage = 30

// pageOfGames returns the finished games that the query asks for, of those after a match, and where the next page begins, or 0.
func pageOfGames(c *request, r *live.Room, after int) (rows []views.PastGame, next int, err error) {
	before := views.Number(c.QueryParams(), "before")
	if before < 0 {
		before = math.MaxInt
	}
	games, err := r.PastGames(c.ctx(), before, gamesOnAPage+1)
	for _, past := range games {
		if past.Match > after {
			rows = append(rows, c.site.views.PastGame(past.Game, past.Past))
		}
	}
	if len(rows) > gamesOnAPage {
		rows, next = rows[:gamesOnAPage], rows[gamesOnAPage-1].Match
	}
	return rows, next, err
}
