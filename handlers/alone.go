package handlers

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/views"
)

// alone makes a room and deals at once, with computers in the other seats.
func (s *Server) alone(c echo.Context) error {
	return s.startAlone(c, "alone", func(string, room.Caller) room.Command { return room.StartAlone{} })
}

// startAlone is for a form that leads to a game with computers. Its command is told the form's field "from".
func (s *Server) startAlone(c echo.Context, form string, start func(from string, who room.Caller) room.Command) error {
	fields, create, err := s.readCreate(c)
	if computer := s.Rooms.Computers[create.Game]; err == nil && (computer == nil || !computer.Speaks(create.List)) {
		err = room.ErrNoComputer
	}
	who, code := s.identify(c), ""
	if err == nil {
		code, err = s.Rooms.Create(who, create, once(fields, form))
	}
	if err == nil {
		err = s.Rooms.StartAlone(who, code, start(fields.Get("from"), who))
	}
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	return s.redirect(c, "/r/"+code)
}

// once tells a page's form from the others on that page, and from the same form on any other.
func once(fields url.Values, form string) string {
	if fields.Get("once") == "" {
		return ""
	}
	return fields.Get("once") + form
}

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
	visits, err := s.Rooms.Visits(ctx, s.address(c.Request()), who)
	if err != nil {
		return err
	}
	daily := views.Daily{
		Page: s.page(c, views.Say("daily.title"), "/daily"), Game: g.ID, Date: standing.Date, Streak: standing.Streak,
		Once: rand.Text(), List: s.spokenList(c), Play: views.Form{Name: "daily", Lasting: true, Problem: problem},
	}
	for _, list := range s.Rooms.Library.Entries() {
		if s.Rooms.Computers[g.ID].Speaks(list.ID) {
			daily.Lists = append(daily.Lists, list.ID)
		}
	}
	for _, try := range standing.Tries {
		daily.Tries = append(daily.Tries, views.Try(try))
	}
	daily.Name, err = s.language(c).Say(views.Say("alone.name"))
	if err != nil {
		return err
	}
	if len(visits) > 0 {
		daily.Name = visits[0].Name
	}
	if problem != nil && problem.Field == "" {
		daily.Alert = problem.Message
	}
	if typed := daily.Play.Typed("language"); typed != "" {
		daily.List = typed
	}
	return s.render(c, status, "daily", daily)
}

func (s *Server) playDaily(c echo.Context) error {
	fields, create, err := s.readCreate(c)
	code := ""
	if err == nil {
		code, err = s.dailyRoom(c, s.Rooms.DailyGame(), create, once(fields, "daily"))
	}
	if err != nil {
		complaint, status := s.explain(c, err)
		return s.showDaily(c, status, &views.Problem{Complaint: complaint, Action: "daily", Typed: fields})
	}
	return s.redirect(c, "/r/"+code)
}

func (s *Server) dailyRoom(c echo.Context, g *game.Game, create room.Create, once string) (string, error) {
	if g == nil || !s.Rooms.Computers[g.ID].Speaks(create.List) {
		return "", room.ErrNoList
	}
	create.Game = g.ID
	return s.Rooms.Daily(c.Request().Context(), s.identify(c), create, once)
}
