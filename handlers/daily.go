package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/views"
)

func (s *Server) daily(c echo.Context) error { return s.showDaily(c, http.StatusOK, nil) }

func (s *Server) showDaily(c echo.Context, status int, problem *views.Problem) error {
	g, who, ctx := s.Rooms.DailyGame(), s.identify(c), context.WithoutCancel(c.Request().Context())
	if g == nil {
		return errNoPage
	}
	standing, err := s.Rooms.Standing(ctx, who)
	if err != nil {
		return err
	}
	page := views.Daily{
		Page: s.page(c, views.Say("daily.title"), "/daily"), Game: g.ID, Date: string(standing.Date), Streak: standing.Streak,
		List: s.spokenList(c), Play: views.Form{Name: "daily", Lasting: true, Problem: problem},
	}
	for _, list := range s.Rooms.Library.Entries() {
		if g.ComputerSpeaks(list.ID) {
			page.Lists = append(page.Lists, list.ID)
		}
	}
	for _, try := range standing.Tries {
		shown, err := s.showTry(c, try)
		if err != nil {
			return err
		}
		page.Tries = append(page.Tries, shown)
	}
	page.Name, err = s.lastName(c, who)
	if err != nil {
		return err
	}
	if problem != nil && problem.Field == "" {
		page.Alert = problem.Message
	}
	if typed := page.Play.Typed("language"); typed != "" {
		page.List = typed
	}
	return s.render(c, status, "daily", page)
}

// showTry replays a finished try for its result, which therefore outlasts whatever its room has played since.
func (s *Server) showTry(c echo.Context, try live.Try) (views.Try, error) {
	shown := views.Try{Date: string(try.Date), Language: try.Language, Code: try.Code, Open: try.Open}
	if try.Open {
		return shown, nil
	}
	board, _, err := s.Rooms.Recap(context.WithoutCancel(c.Request().Context()), try.Code, 1)
	if errors.Is(err, live.ErrNoRecap) { // Its seat has moved to another device, or it ended before endings were stored.
		return shown, nil
	}
	if err != nil {
		return shown, err
	}
	shown.Ended, shown.Result = true, new(views.Renderer).DailyResult(s.recapView(c, board))
	return shown, nil
}

// lastName returns the name that the caller has in their latest room, or one to start with.
func (s *Server) lastName(c echo.Context, who access.Caller) (string, error) {
	visits, err := s.Rooms.Visits(context.WithoutCancel(c.Request().Context()), s.address(c.Request()), who)
	if err != nil {
		return "", err
	}
	if len(visits) > 0 {
		return visits[0].Name, nil
	}
	return s.language(c).Say(views.Say("alone.name"))
}

func (s *Server) playDaily(c echo.Context) error {
	fields, create, err := s.readCreate(c)
	code := ""
	if err == nil {
		code, err = s.dailyRoom(c, create)
	}
	if err != nil {
		complaint, status := s.explain(c, err)
		return s.showDaily(c, status, &views.Problem{Complaint: complaint, Action: "daily", Typed: fields})
	}
	return s.redirect(c, "/r/"+code)
}

func (s *Server) dailyRoom(c echo.Context, create room.Create) (string, error) {
	g := s.Rooms.DailyGame()
	if g == nil || !g.ComputerSpeaks(create.List) {
		return "", deck.ErrNoList
	}
	create.Game = g.ID
	return s.Rooms.Daily(c.Request().Context(), s.identify(c), create)
}
