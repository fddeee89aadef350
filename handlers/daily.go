package handlers

import (
	"context"
	"errors"
	"net/http"

	"hushword/handlers/stream"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/views"
)

// dailyRoutes serve the page of the daily board, and start a try at it.
type dailyRoutes struct {
	rooms      *live.Rooms
	createForm createForm
}

func (g dailyRoutes) register(r router) {
	r.get("/daily", func(c *request) error { return g.show(c, http.StatusOK, nil) })
	r.post("/daily", g.play)
}

func (g dailyRoutes) show(c *request, status int, problem *views.Problem) error {
	rules, caller := g.rooms.DailyGame(), c.identify()
	if rules == nil {
		return errNoPage
	}
	standing, err := g.rooms.Standing(c.uncancelledCtx(), caller)
	if err != nil {
		return err
	}
	page := views.Daily{
		Page: c.page(views.Say("daily.title"), "/daily"), Game: rules.ID, Date: string(standing.Date), Streak: standing.Streak,
		List: g.createForm.defaultList(c), Play: views.Form{Name: "daily", FixedID: true, Problem: problem},
	}
	for _, list := range g.rooms.Library.Entries() {
		if rules.ComputerSpeaks(list.ID) {
			page.Lists = append(page.Lists, list.ID)
		}
	}
	for _, try := range standing.Tries {
		shown, err := g.describeTry(c, try)
		if err != nil {
			return err
		}
		page.Tries = append(page.Tries, shown)
	}
	page.Name, err = g.lastName(c)
	if err != nil {
		return err
	}
	if problem != nil && problem.Field == "" {
		page.Alert = problem.Message
	}
	if typed := page.Play.Typed("language"); typed != "" {
		page.List = typed
	}
	return c.render(status, "daily", page)
}

// describeTry gets a finished try's result by replaying it, because its room may have played other games since.
func (g dailyRoutes) describeTry(c *request, try live.Try) (views.Try, error) {
	shown := views.Try{Date: string(try.Date), Language: try.Language, Code: try.Code, Open: try.Open}
	if try.Open {
		return shown, nil
	}
	board, _, err := g.rooms.Recap(c.uncancelledCtx(), try.Code, 1)
	if errors.Is(err, live.ErrNoRecap) { // Its seat has moved to another device, or it ended before endings were stored.
		return shown, nil
	}
	if err != nil {
		return shown, err
	}
	shown.Ended, shown.Result = true, recapView(c, board).DailyResult()
	return shown, nil
}

// lastName returns the name that the caller has in their latest room, or else a default.
func (g dailyRoutes) lastName(c *request) (string, error) {
	visits, err := g.rooms.RecentRooms(c.uncancelledCtx(), c.address, c.caller)
	if err != nil {
		return "", err
	}
	if len(visits) > 0 {
		return visits[0].Name, nil
	}
	return c.language().Say(views.Say("alone.name"))
}

func (g dailyRoutes) play(c *request) error {
	fields, create, err := g.createForm.read(c)
	code := ""
	if err == nil {
		code, err = g.roomForToday(c, create)
	}
	if err != nil {
		status, problem := c.problem(err, "daily", fields)
		return g.show(c, status, problem)
	}
	return c.redirect("/r/" + code)
}

func (g dailyRoutes) roomForToday(c *request, create room.Create) (string, error) {
	rules := g.rooms.DailyGame()
	if rules == nil || !rules.ComputerSpeaks(create.List) {
		return "", deck.ErrNoList
	}
	create.Game = rules.ID
	return g.rooms.Daily(c.ctx(), c.identify(), create)
}

// dailyStreak adds the player's streak to the view of a finished daily board.
type dailyStreak struct{}

func addDailyStreak(v *stream.Viewer) { v.Additions = append(v.Additions, dailyStreak{}) }

func (dailyStreak) AddTo(view views.View, from *stream.Viewpoint) views.View {
	if view.Room.Daily.Date != "" && view.Room.Status.Over() {
		view.Streak = from.Room.Streak(context.Background())
	}
	return view
}
