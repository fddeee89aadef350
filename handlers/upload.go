package handlers

import (
	"errors"
	"net/url"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
	"hushword/views"
)

// typicalEntry is the bytes that one entry of a stored list is charged as.
const typicalEntry = 16

// takeList takes the forms that set the host's list, the only ones that may be large or slow to read.
func (s *Server) takeList(c echo.Context, who access.Caller, action string) error {
	r, err := s.find(c, pathCode(c), who)
	if err != nil {
		return s.noRoom(c, nil, err)
	}
	length := c.Request().ContentLength
	read, work := readForm, &s.limits.lightWork
	if action == rereadAction {
		work = &s.limits.heavyWork
	} else if r.Has(who) && (length < 0 || length > maxForm) {
		if err := s.mayUpload(c, r, who, r.State().ObservePublic().Match); err != nil {
			return s.refuseInRoom(c, r, who, action, nil, err)
		}
		place, err := s.hold(c, &s.limits.uploads)
		if err != nil {
			return s.refuseInRoom(c, r, who, action, nil, err)
		}
		defer place.Release() // A refusal holds the list too, until it has been sent.
		read, work = s.readListForm, &s.limits.heavyWork
	}
	typed, err := read(c)
	if err == nil {
		err = s.submitList(c, r, who, action, typed, work)
	}
	if err != nil && typed.Has("on-list-page") {
		return s.refuseOnListPage(c, r, typed, err)
	}
	return s.answer(c, r, who, action, typed, err)
}

// mayUpload refuses all that can be refused without seeing the list.
func (s *Server) mayUpload(c echo.Context, r *live.Room, who access.Caller, match int) error {
	if err := r.State().Check(room.Request{Caller: who, Match: match, Command: room.SetWords{}}); err != nil {
		return err
	}
	if err := s.Rooms.SpaceForMore(); err != nil {
		return err
	}
	return s.limits.listKB.check(s.address(c.Request()))
}

// chargeForList is paid whether or not a list is accepted, since reading it costs the same.
func (s *Server) chargeForList(c echo.Context, size int) error {
	return s.limits.listKB.spend(s.address(c.Request()), 1+size>>10)
}

func (s *Server) submitList(c echo.Context, r *live.Room, who access.Caller, action string, typed url.Values, work *quota.Lane) error {
	ctx, match := c.Request().Context(), views.Number(typed, "match")
	if err := s.mayUpload(c, r, who, match); err != nil {
		return err
	}
	own, _ := r.State().OwnWordsFor(who) // With no list yet, there is none to add to or read again.
	read, size := readWords, importer.Weight([]byte(typed.Get("file")))+importer.Weight([]byte(typed.Get("words")))
	switch {
	case action == rereadAction:
		read, size = rereadWords, own.SourceBytes
	case typed.Get("add") != "":
		size += own.Count * typicalEntry
	case typed.Get("file") == "":
		size = max(size, own.SourceBytes) // An unchanged list is read from its file again.
	}
	if err := s.chargeForList(c, size); err != nil {
		return err
	}
	if size > maxForm { // A small workbook may unpack to a large one.
		work = &s.limits.heavyWork
	}
	if err := s.enter(c, work); err != nil {
		return err
	}
	defer work.Leave()
	set, err := read(ctx, r, own, typed)
	if err != nil {
		return err
	}
	err = s.do(c, r, room.Request{Caller: who, Match: match, Command: set})
	if errors.Is(err, deck.ErrListTooFew) {
		return shortList{err, set.Reading}
	}
	return err
}
