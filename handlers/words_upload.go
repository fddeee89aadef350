package handlers

import (
	"errors"
	"net/url"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
	"hushword/views"
)

// setList takes the forms that set the host's list, the only ones that may be large or slow to read.
func (g wordRoutes) setList(c *request, action string) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return g.homePage.refuseRoom(c, nil, err)
	}
	length := c.Request().ContentLength
	read, work := c.readForm, g.lightWork
	if action == rereadAction {
		work = g.heavyWork
	} else if r.Has(c.caller) && (length < 0 || length > maxForm) {
		if err := g.mayUpload(c, r, r.State().ObservePublic().Match); err != nil {
			return g.roomPage.refuse(c, r, action, nil, err)
		}
		slot, err := guard.HoldSlot(g.uploads, c.address, c.Response().Writer)
		if err != nil {
			return g.roomPage.refuse(c, r, action, nil, err)
		}
		defer slot.Release() // A refusal's page holds the list too, so the slot is kept until that has been sent.
		setDeadlines(c, uploadTimeout, g.writeTimeout)
		read, work = c.readListForm, g.heavyWork
	}
	fields, err := read()
	if err == nil {
		err = g.submitList(c, r, action, fields, work)
	}
	if err != nil && fields.Has("on-list-page") {
		return refuseOnListPage(c, r, fields, err)
	}
	return g.roomPage.answer(c, r, action, fields, err)
}

// mayUpload makes every check that does not need the list itself.
func (g wordRoutes) mayUpload(c *request, r *live.Room, match int) error {
	if err := r.State().Check(room.Request{Caller: c.caller, Match: match, Command: room.SetWords{}}); err != nil {
		return err
	}
	if err := g.rooms.SpaceForMore(); err != nil {
		return err
	}
	return g.lists.listKB.Check(c.address)
}

func (g wordRoutes) submitList(c *request, r *live.Room, action string, fields url.Values, work *guard.WorkQueue) error {
	match := views.Number(fields, "match")
	if err := g.mayUpload(c, r, match); err != nil {
		return err
	}
	own, _ := r.State().OwnWordsFor(c.caller) // With no list yet, there is none to add to or read again.
	read, size := readWords, importer.Weight([]byte(fields.Get("file")))+importer.Weight([]byte(fields.Get("words")))
	switch {
	case action == rereadAction:
		read, size = rereadWords, own.SourceBytes
	case fields.Get("add") != "":
		size += own.Count * bytesPerEntry
	case fields.Get("file") == "":
		size = max(size, own.SourceBytes) // An unchanged list is read from its file again.
	}
	if err := g.lists.charge(c, size); err != nil {
		return err
	}
	if size > maxForm { // A small workbook may unpack to a large one.
		work = g.heavyWork
	}
	return work.Do(c.ctx(), c.address, func() error {
		set, err := read(c.ctx(), r, own, fields)
		if err != nil {
			return err
		}
		err = g.commands.do(c, r, match, set)
		if errors.Is(err, deck.ErrListTooFew) {
			return shortList{err, set.Reading}
		}
		return err
	})
}
