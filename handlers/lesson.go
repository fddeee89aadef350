package handlers

import (
	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
)

// learn makes a room for a lesson. The form may name the room that the learner is waiting in.
func (s *Server) learn(c echo.Context) error {
	return s.startAlone(c, "learn", func(from string, who room.Caller) room.Command {
		if r, err := s.Rooms.GetFor(s.address(c.Request()), from); err == nil && r.Has(who) {
			return room.StartLesson{From: r.State().AsOrigin(from)}
		}
		return room.StartLesson{}
	})
}

// calledBack keeps a learner present in the room that they came from, and returns its path once a game there needs them.
func (s *Server) calledBack(c echo.Context, lesson *live.Room, who room.Caller) string {
	from := lesson.State().Origin()
	if from.Code == "" || !lesson.Has(who) {
		return ""
	}
	r, err := s.Rooms.GetFor(s.address(c.Request()), from.Code)
	if err != nil {
		return ""
	}
	r.Touch(who)
	if !r.State().CallsBack(from, who) {
		return ""
	}
	return "/r/" + from.Code
}
