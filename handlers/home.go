package handlers

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"regexp"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/views"
)

func (s *Server) home(c echo.Context) error { return s.showHome(c, http.StatusOK, nil) }

func (s *Server) showHome(c echo.Context, status int, problem *views.Problem) error {
	// A form that arrived too slowly has cancelled its request, and is still owed an answer.
	visits, err := s.Rooms.Visits(context.WithoutCancel(c.Request().Context()), s.address(c.Request()), s.identify(c))
	if err != nil {
		return err
	}
	home := views.Home{
		Page: s.page(c, views.Say("site.title"), "/"), Once: rand.Text(), Chosen: s.Games[0].Rules.ID, Daily: s.Rooms.DailyGame() != nil,
		Create: views.Form{Name: "create", Lasting: true}, Join: views.Form{Name: "join", Lasting: true},
	}
	for _, visit := range visits {
		home.Visits = append(home.Visits, views.Visit(visit))
	}
	if problem != nil {
		if problem.Field == "" {
			home.Alert = problem.Message
		}
		if problem.Action == "create" {
			home.Create.Problem = problem
		} else {
			home.Join.Problem = problem
		}
	}
	for _, g := range s.Games {
		home.Games = append(home.Games, g.Rules.ID)
		if g.Rules.Computer != nil {
			home.Alone = append(home.Alone, g.Rules.ID)
		}
	}
	if typed := cmp.Or(home.Create.Typed("game"), c.QueryParam("game")); s.views.Game(typed) != nil {
		home.Chosen = typed
	}
	return s.render(c, status, "home", home)
}

// refuseAtHome answers a refused post with the home page, holding what was typed.
func (s *Server) refuseAtHome(c echo.Context, action string, typed url.Values, err error) error {
	if fromHTMX(c) {
		return err
	}
	complaint, status := s.explain(c, err)
	return s.showHome(c, status, &views.Problem{Complaint: complaint, Action: action, Typed: typed})
}

// spokenList is the built-in list of the caller's language, or else English.
func (s *Server) spokenList(c echo.Context) string {
	if spoken := s.language(c).ID; s.Rooms.Library.Has(spoken) {
		return spoken
	}
	return views.English
}

// readCreate reads any form that makes a room, and counts it towards the limit on those.
func (s *Server) readCreate(c echo.Context) (url.Values, room.Create, error) {
	fields, err := readForm(c)
	if err == nil {
		err = s.limits.creations.take(s.address(c.Request()))
	}
	return fields, room.Create{Name: fields.Get("name"), Game: fields.Get("game"), List: cmp.Or(fields.Get("language"), s.spokenList(c))}, err
}

func (s *Server) create(c echo.Context) error {
	fields, create, err := s.readCreate(c)
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	who := s.identify(c)
	own, err := s.listToCarry(c, who, fields.Get("words-from"))
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	code, err := s.Rooms.Create(who, create, fields.Get("once"))
	if err == nil && own.Count > 0 {
		err = s.carryList(c, who, code, own)
	}
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	return s.redirect(c, "/r/"+code)
}

func (s *Server) join(c echo.Context) error {
	fields, err := readForm(c)
	code := room.ReadCode(fields.Get("code"))
	if err == nil && code == "" {
		err = errNoCode
	}
	if err != nil {
		return s.refuseAtHome(c, "join", fields, err)
	}
	who := s.identify(c)
	r, err := s.find(c, code, who)
	if err != nil {
		return s.refuseAtHome(c, "join", fields, err)
	}
	// The room's own door shows a refusal, because it can also offer a lost seat back.
	if err := s.submit(c, r, who, "join", fields); err != nil {
		return s.refuseInRoom(c, r, who, "join", fields, err)
	}
	return s.redirect(c, "/r/"+code)
}

// noRoom offers the join form to someone who followed a link to nowhere. A television
// gets the plain refusal, since the home page lists the browser's own rooms.
func (s *Server) noRoom(c echo.Context, typed url.Values, err error) error {
	if !errors.Is(err, live.ErrNoRoom) || onTV(c) {
		return err
	}
	return s.refuseAtHome(c, "join", url.Values{"code": {c.Param("code")}, "name": typed["name"]}, err)
}

func (s *Server) rules(c echo.Context) error {
	id := c.Param("game")
	if s.views.Game(id) == nil {
		return errNoPage
	}
	rules := views.Rules{Page: s.page(c, views.Message{ID: "how.title", Game: id}, "/how/"+id), Game: id}
	if s.Rooms.Game(id).Computer != nil {
		s.identify(c) // Both posts of a double tap must come from one browser.
		rules.Learn = views.Learn{Game: id}
	}
	if code := c.QueryParam("room"); room.WellFormed(code) {
		rules.Back, rules.Path = code, rules.Path+"?room="+code
		rules.Learn.From = code
	}
	return s.render(c, http.StatusOK, "rules", rules)
}

// ownPath matches the paths of our pages, and nothing that could lead to another site.
var ownPath = regexp.MustCompile(`^(/[\w-]+)+(\?room=[A-Z]+)?$`)

func (s *Server) setLanguage(c echo.Context) error {
	fields, err := readForm(c)
	if err != nil {
		return err
	}
	language := s.views.Language(fields.Get("locale"))
	if language == nil {
		return game.ErrNoSuchOption
	}
	s.setCookie(c, languageCookie, language.ID)
	if back := fields.Get("back"); ownPath.MatchString(back) {
		return s.redirect(c, back)
	}
	return s.redirect(c, "/")
}
