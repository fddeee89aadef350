package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// learn leads to the caller's lesson, which is a new one unless they are in the middle of it. The form may name the room that they wait in.
func (s *Server) learn(c echo.Context) error {
	fields, create, err := s.readCreate(c)
	if err == nil {
		var from room.Origin
		if r, err := s.Rooms.GetFor(s.address(c.Request()), fields.Get("from")); err == nil && r.Has(caller(c)) {
			from = r.State().AsOrigin(r.Code())
		}
		create.Kind = room.LessonRoom
		err = s.startAlone(c, create, "learn"+from.Code+strconv.Itoa(from.Match), room.StartAlone{From: from})
	}
	if err != nil {
		return s.refuseAtHome(c, "create", fields, err)
	}
	return nil
}

// originOf returns the room that the caller has stepped out of for this lesson, or nil.
func (s *Server) originOf(c echo.Context, lesson *live.Room, who access.Caller) *live.Room {
	from := lesson.State().Origin()
	if from.Code == "" || !lesson.Has(who) {
		return nil
	}
	origin, _ := s.Rooms.GetFor(s.address(c.Request()), from.Code) // A room that has gone calls nobody back.
	return origin
}

// calledBack keeps a learner present in the room that they came from, and returns its path once a game has begun there.
func (s *Server) calledBack(c echo.Context, lesson *live.Room, who access.Caller) string {
	origin := s.originOf(c, lesson, who)
	if origin == nil {
		return ""
	}
	origin.Touch(who)
	if !origin.State().CallsBack(lesson.State().Origin(), who) {
		return ""
	}
	_ = origin.Do(room.Request{Caller: who, Command: room.ComeBack{}}) // They go back even if they cannot be told why.
	return "/r/" + origin.Code()
}
