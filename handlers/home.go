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
	"hushword/internal/rooms"
	"hushword/views"
)

func (s *Server) home(c echo.Context) error { return s.showHome(c, http.StatusOK, nil) }

func (s *Server) showHome(c echo.Context, status int, problem *game.Problem) error {
	// A form that arrived too slowly has cancelled its request, and is still owed an answer.
	visits, err := s.Rooms.Visits(context.WithoutCancel(c.Request().Context()), s.identify(c))
	if err != nil {
		return err
	}
	home := views.Home{
		Page: s.page(c, game.Say("site.title"), "/"), Once: rand.Text(), Visits: visits, Chosen: s.Rooms.Games[0].ID,
		Create: &game.Offer{ID: "create"}, Join: &game.Offer{ID: "join"},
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
	for _, g := range s.Rooms.Games {
		if home.Games = append(home.Games, g.ID); g.ID == home.Create.Typed("game") {
			home.Chosen = g.ID
		}
	}
	return s.render(c, status, "home", home)
}

// refuseAtHome answers a refused post with the home page, holding what was typed.
func (s *Server) refuseAtHome(c echo.Context, action string, typed url.Values, err error) error {
	if fromHTMX(c) {
		return err
	}
	refusal, status := s.explain(c, err)
	return s.showHome(c, status, &game.Problem{Refusal: *refusal, Action: action, Typed: typed})
}

func (s *Server) create(c echo.Context) error {
	fields, err := readForm(c)
	if err == nil {
		err = s.limits.creations.take(s.address(c.Request()))
	}
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	wish := rooms.Wish{Name: fields.Get("name"), Game: fields.Get("game"), List: fields.Get("language"), Once: fields.Get("once")}
	if spoken := s.language(c).ID; s.Rooms.Library.Get(spoken) != nil {
		wish.List = cmp.Or(wish.List, spoken)
	}
	wish.List = cmp.Or(wish.List, views.English)
	code, err := s.Rooms.Create(s.identify(c), wish)
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	return s.redirect(c, "/r/"+code)
}

func (s *Server) join(c echo.Context) error {
	fields, err := readForm(c)
	code := rooms.ReadCode(fields.Get("code"))
	if err == nil && code == "" {
		err = game.Reject("code", game.Say("refuse.no-code"))
	}
	if err != nil {
		return s.refuseAtHome(c, "join", fields, err)
	}
	who := s.identify(c)
	room, err := s.find(c, code, who)
	if err != nil {
		return s.refuseAtHome(c, "join", fields, err)
	}
	// The room's own door shows a refusal, because it can also offer a lost seat back.
	if err := room.Do(who, "join", fields); err != nil {
		return s.refuseInRoom(c, room, who, "join", fields, err)
	}
	return s.redirect(c, "/r/"+code)
}

// noRoom offers the join form to someone who followed a link to nowhere. A television
// gets the plain refusal, since the home page lists the browser's own rooms.
func (s *Server) noRoom(c echo.Context, typed url.Values, err error) error {
	if !errors.Is(err, rooms.ErrNoRoom) || onTV(c) {
		return err
	}
	return s.refuseAtHome(c, "join", url.Values{"code": {c.Param("code")}, "name": typed["name"]}, err)
}

func (s *Server) rules(c echo.Context) error {
	for _, g := range s.Rooms.Games {
		if g.ID != c.Param("game") {
			continue
		}
		rules := views.Rules{Page: s.page(c, game.Message{ID: "how.title", Game: g.ID}, "/how/"+g.ID), Game: g.ID}
		if code := c.QueryParam("room"); rooms.WellFormed(code) {
			rules.Back, rules.Path = code, rules.Path+"?room="+code
		}
		return s.render(c, http.StatusOK, "rules", rules)
	}
	return errNoPage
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
		return game.Reject("", game.Say("refuse.no-option"))
	}
	s.setCookie(c, languageCookie, language.ID)
	if back := fields.Get("back"); ownPath.MatchString(back) {
		return s.redirect(c, back)
	}
	return s.redirect(c, "/")
}
