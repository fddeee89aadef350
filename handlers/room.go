package handlers

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

func onTV(c echo.Context) bool { return strings.HasPrefix(c.Path(), "/r/:code/tv") }

func pathCode(c echo.Context) string { return room.ReadCode(c.Param("code")) }

// viewer is who is looking at a room, and how.
type viewer struct {
	room     *live.Room
	origin   *live.Room // of a learner who has stepped out of another room
	caller   access.Caller
	tv       bool
	tvIn     access.Caller // the browser that shows the television, which may be a private room's own
	address  views.Address
	language *views.Language
	seen     views.Seen
}

func (s *Server) viewer(c echo.Context, r *live.Room, who access.Caller) viewer {
	return viewer{
		room: r, origin: s.originOf(c, r, who), caller: who, tv: onTV(c), tvIn: caller(c),
		address: s.views.Address(s.origin(c.Request()), r.Code()), language: s.language(c),
		seen: s.seen(c, r.State().Position()),
	}
}

// revision changes whenever the view may have.
func (v *viewer) revision() uint64 {
	if v.origin != nil {
		return v.room.Revision() + v.origin.Revision()
	}
	return v.room.Revision()
}

// view returns the room as it stands, and as this viewer may know it.
func (v *viewer) view() views.View {
	view := views.View{Address: v.address, Language: v.language, TV: v.tv}
	if v.tv {
		view.Room = v.room.State().ObserveOnTelevision(v.tvIn)
	} else {
		view.Room = v.room.State().Observe(v.caller)
		view.Seen = v.seen.Then(view.Room.Position())
	}
	view.CalledBack = v.origin != nil && v.origin.State().CallsBack(view.Room.From, v.caller)
	if view.Room.Daily.Date != "" && view.Room.Status.Over() {
		view.Streak = v.room.Streak(context.Background())
	}
	return view
}

func (s *Server) room(c echo.Context) error {
	var who access.Caller
	if !onTV(c) {
		who = s.identify(c)
	}
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	r.Touch(who)
	if back := s.calledBack(c, r, who); back != "" {
		return s.redirect(c, back)
	}
	return s.showRoom(c, http.StatusOK, s.viewer(c, r, who), nil)
}

func (s *Server) showRoom(c echo.Context, status int, v viewer, problem *views.Problem) error {
	view := v.view()
	view.Problem = problem
	drawn, err := new(views.Renderer).Whole(view)
	if err != nil {
		return err
	}
	page := s.page(c, views.Message{ID: "room.title", Word: view.Code}, "/r/"+view.Code)
	s.noteSeen(c, v, view.Seen)
	page.Alert = drawn.Unplaced
	page.Room = &views.RoomFrame{
		Code: view.Code, TV: v.tv, Mine: drawn.Mine, Veiled: !v.tv && cookie(c, veilCookie) != "",
		Refresh: drawn.Idle && (problem == nil || status == http.StatusConflict) && c.QueryParam("hold") == "",
	}
	if v.tv {
		page.Path += "/tv"
	}
	return s.render(c, status, "room", views.Room{Page: page, View: drawn.HTML})
}

// act takes every form of a room.
func (s *Server) act(c echo.Context) error {
	action, who := c.Param("action"), caller(c)
	if action == "join" || action == "claim" || action == "move" {
		who = s.identify(c)
	}
	if action == wordsAction || action == rereadAction {
		return s.takeList(c, who, action)
	}
	typed, err := readForm(c)
	r, lookup := s.findWithLink(c, pathCode(c), who, typed.Get("token"))
	if lookup != nil {
		return s.noRoom(c, typed, lookup)
	}
	if err == nil {
		err = s.submit(c, r, who, action, typed)
	}
	return s.answer(c, r, who, action, typed, err)
}

// holding ends the address of a page without script that has been told to stop refreshing. It lasts through a post.
const holding = "?hold=1"

// answer tells a room's form how it fared.
func (s *Server) answer(c echo.Context, r *live.Room, who access.Caller, action string, typed url.Values, err error) error {
	switch {
	case err != nil:
		return s.refuseInRoom(c, r, who, action, typed, err)
	case fromHTMX(c) && action != "join":
		return c.NoContent(http.StatusNoContent) // The stream brings the result.
	case strings.HasSuffix(c.Request().Referer(), holding):
		return s.redirect(c, "/r/"+r.Code()+holding)
	}
	return s.redirect(c, "/r/"+r.Code())
}

// submit returns nil only once the form's effect is on disk.
func (s *Server) submit(c echo.Context, r *live.Room, who access.Caller, action string, typed url.Values) error {
	command, err := s.command(s.views.Game(r.State().GameID()), action, typed)
	if err != nil {
		return err
	}
	return s.do(c, r, room.Request{Caller: who, Match: views.Number(typed, "match"), Command: command})
}

// refuseInRoom answers a refused post with the room as it now stands, holding what was typed.
func (s *Server) refuseInRoom(c echo.Context, r *live.Room, who access.Caller, action string, typed url.Values, err error) error {
	if fromHTMX(c) {
		return err
	}
	complaint, status := s.explain(c, err)
	return s.showRoom(c, status, s.viewer(c, r, who), &views.Problem{Complaint: complaint, Action: action, Typed: typed})
}

func (s *Server) beat(c echo.Context) error {
	who := caller(c)
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return err
	}
	r.Beat(who)
	if back := s.calledBack(c, r, who); back != "" && fromHTMX(c) {
		return s.redirect(c, back)
	}
	return c.NoContent(http.StatusNoContent)
}

// move only asks. A chat app's preview opens links, and must not use this one up.
func (s *Server) move(c echo.Context) error {
	r, err := s.findWithLink(c, pathCode(c), s.identify(c), c.Param("token"))
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	token := c.Param("token")
	owner, err := r.State().PeekTransfer(token, s.Rooms.Now())
	if err != nil {
		return err
	}
	page := s.page(c, views.Say("move.title"), "/r/"+r.Code()+"/move/"+token)
	move := views.Move{Page: page, Code: r.Code(), Name: owner.Name, Token: token}
	if you := r.State().Observe(s.identify(c)).You; you.Seat != owner.Seat {
		move.GivesUp = you
	}
	return s.render(c, http.StatusOK, "move", move)
}

// qr draws any well-formed code, so it tells nobody which rooms exist.
func (s *Server) qr(c echo.Context) error {
	if !room.WellFormed(c.Param("code")) {
		return errNoPage
	}
	if err := s.limits.drawings.take(s.address(c.Request())); err != nil {
		return err
	}
	if err := s.enter(c, &s.limits.lightWork); err != nil {
		return err
	}
	code, err := s.drawQR(c)
	if err != nil {
		return errNoPage // The address is too long to draw.
	}
	c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	c.Response().Header().Set("Content-Type", "image/svg+xml")
	return s.render(c, http.StatusOK, "qr", code)
}

// drawQR leaves the lane before anything is sent, so that a slow phone holds nobody up.
func (s *Server) drawQR(c echo.Context) (views.QR, error) {
	defer s.limits.lightWork.Leave()
	return views.NewQR(s.views.Address(s.origin(c.Request()), c.Param("code")).Link)
}
