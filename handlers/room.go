package handlers

import (
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/rooms"
	"hushword/views"
)

func onTV(c echo.Context) bool { return strings.HasPrefix(c.Path(), "/r/:code/tv") }

func pathCode(c echo.Context) string { return rooms.ReadCode(c.Param("code")) }

func (s *Server) lens(c echo.Context, who rooms.Caller) rooms.Lens {
	return rooms.Lens{Caller: who, TV: onTV(c), Origin: s.origin(c.Request()) + s.base}
}

func (s *Server) room(c echo.Context) error {
	var who rooms.Caller
	if !onTV(c) {
		who = s.identify(c)
	}
	room, err := s.find(c, pathCode(c), who)
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	room.Touch(who)
	return s.showRoom(c, http.StatusOK, room, s.lens(c, who))
}

func (s *Server) showRoom(c echo.Context, status int, room *rooms.Room, lens rooms.Lens) error {
	view := room.View(lens)
	page := s.page(c, game.Message{ID: "room.title", Word: room.Code()}, "/r/"+room.Code())
	page.Room = &views.RoomFrame{
		Code: room.Code(), TV: lens.TV, Veiled: !lens.TV && cookie(c, veilCookie) != "",
		Refresh: view.Waiting && (lens.Problem == nil || lens.Problem.Reason == game.Stale) && c.QueryParam("hold") == "",
	}
	if lens.TV {
		page.Path += "/tv"
	}
	return s.render(c, status, "room", views.Room{Page: page, View: view, Problem: lens.Problem})
}

// act takes every form of a room.
func (s *Server) act(c echo.Context) error {
	action, who := c.Param("action"), caller(c)
	if action == "join" || action == "claim" || action == "move" {
		who = s.identify(c)
	}
	room, lookup := s.find(c, pathCode(c), who)
	read := readForm
	if action == "words" && lookup == nil && room.Has(who) {
		read = s.readListForm
	}
	typed, err := read(c)
	if lookup != nil {
		return s.noRoom(c, typed, lookup)
	}
	if err == nil && room.Has(who) {
		err = s.limits.actions.take(who.Session())
	}
	if err == nil {
		err = room.Do(who, action, withFile(typed))
	}
	switch {
	case err != nil:
		return s.refuseInRoom(c, room, who, action, typed, err)
	case fromHTMX(c) && action != "join":
		return c.NoContent(http.StatusNoContent) // The stream brings the result.
	}
	return s.redirect(c, "/r/"+room.Code())
}

// withFile lets an uploaded list stand for the pasted one.
func withFile(typed url.Values) url.Values {
	if typed.Get("file") == "" {
		return typed
	}
	fields := maps.Clone(typed)
	fields["words"] = typed["file"]
	return fields
}

// refuseInRoom answers a refused post with the room as it now stands, holding what was typed.
func (s *Server) refuseInRoom(c echo.Context, room *rooms.Room, who rooms.Caller, action string, typed url.Values, err error) error {
	if fromHTMX(c) {
		return err
	}
	refusal, status := s.explain(c, err)
	lens := s.lens(c, who)
	lens.Problem = &game.Problem{Refusal: *refusal, Action: action, Typed: typed}
	return s.showRoom(c, status, room, lens)
}

func (s *Server) beat(c echo.Context) error {
	who := caller(c)
	room, err := s.find(c, pathCode(c), who)
	if err != nil {
		return err
	}
	room.Beat(who)
	return c.NoContent(http.StatusNoContent)
}

// move only asks. A chat app's preview opens links, and must not use this one up.
func (s *Server) move(c echo.Context) error {
	room, err := s.find(c, pathCode(c), s.identify(c))
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	token := c.Param("token")
	name, err := room.PeekTransfer(token)
	if err != nil {
		return err
	}
	page := s.page(c, game.Say("move.title"), "/r/"+room.Code()+"/move/"+token)
	return s.render(c, http.StatusOK, "move", views.Move{Page: page, Code: room.Code(), Name: name, Token: token})
}

// qr draws any well-formed code, so it tells nobody which rooms exist.
func (s *Server) qr(c echo.Context) error {
	if !rooms.WellFormed(c.Param("code")) {
		return errNoPage
	}
	svg, err := views.QR(s.origin(c.Request()) + s.base + "/r/" + c.Param("code"))
	if err != nil {
		return errNoPage // The Host header is too long to draw.
	}
	c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	return c.Blob(http.StatusOK, "image/svg+xml", []byte(svg))
}
