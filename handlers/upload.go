package handlers

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/views"
)

const wordsAction = "words"

// takeList takes the form that carries a word list, the only one that may be large or slow to read.
func (s *Server) takeList(c echo.Context, who room.Caller) error {
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	length := c.Request().ContentLength
	read, work := readForm, s.limits.lightWork
	if r.Has(who) && (length < 0 || length > maxForm) {
		if err := s.mayUpload(c, r, who, r.State().ObservePublic().Match); err != nil {
			return s.refuseInRoom(c, r, who, wordsAction, nil, err)
		}
		place, err := s.hold(c, &s.limits.uploads)
		if err != nil {
			return s.refuseInRoom(c, r, who, wordsAction, nil, err)
		}
		defer place.Release() // A refusal holds the list too, until it has been sent.
		read, work = s.readListForm, s.limits.heavyWork
	}
	typed, err := read(c)
	if err == nil {
		err = s.submitList(c, r, who, typed, work)
	}
	return s.answer(c, r, who, wordsAction, typed, err)
}

// mayUpload refuses all that can be refused without seeing the list.
func (s *Server) mayUpload(c echo.Context, r *live.Room, who room.Caller, match int) error {
	if err := r.State().Check(room.Request{Caller: who, Match: match, Command: room.SetWords{}}); err != nil {
		return err
	}
	if err := s.Rooms.SpaceForMore(); err != nil {
		return err
	}
	return s.limits.listKB.check(s.address(c.Request()))
}

// submitList charges for the list whether or not it is accepted, since parsing it costs the same.
func (s *Server) submitList(c echo.Context, r *live.Room, who room.Caller, typed url.Values, work lane) error {
	if err := s.mayUpload(c, r, who, views.Number(typed, "match")); err != nil {
		return err
	}
	size := len(typed.Get("file")) + len(typed.Get("words"))
	if err := s.limits.listKB.spend(s.address(c.Request()), 1+size>>10); err != nil {
		return err
	}
	if err := work.enter(c.Request().Context()); err != nil {
		return err
	}
	defer work.leave()
	return s.submit(r, who, wordsAction, typed)
}
