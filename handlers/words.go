package handlers

import (
	"errors"
	"mime"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
	"hushword/views"
)

// hostList is a room's own list, fetched for its host.
type hostList struct {
	deck.Own
	list []string
}

// fetchList refuses all but the room's host, and charges as much as for an upload of the list.
func (s *Server) fetchList(c echo.Context, r *live.Room, who access.Caller) (hostList, error) {
	own, err := r.State().OwnWordsFor(who)
	if err != nil {
		return hostList{}, err
	}
	if err := s.chargeForList(c, own.Count*typicalEntry); err != nil {
		return hostList{}, err
	}
	if err := s.enter(c, &s.limits.lightWork); err != nil {
		return hostList{}, err
	}
	defer s.limits.lightWork.Leave()
	entries, err := r.OwnWords(c.Request().Context())
	return hostList{own, entries}, err
}

// withList serves the host's list in some form.
func (s *Server) withList(serve func(echo.Context, *live.Room, hostList) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		who := caller(c)
		r, err := s.find(c, pathCode(c), who)
		if err != nil {
			return s.noRoom(c, nil, err)
		}
		own, err := s.fetchList(c, r, who)
		if err != nil {
			return err
		}
		return serve(c, r, own)
	}
}

func (s *Server) editList(c echo.Context, r *live.Room, own hostList) error {
	page := s.listPage(c, r)
	page.Text, page.Mixed, page.Aside = importer.Text(own.list), own.Use != deck.Alone, own.Use == deck.Unused
	return s.render(c, http.StatusOK, "word-list", page)
}

func (s *Server) listPage(c echo.Context, r *live.Room) views.WordList {
	path, state := "/r/"+r.Code(), r.State()
	own, _ := state.OwnWordsFor(caller(c)) // Anyone else gets nothing of it.
	seen := state.Observe(caller(c))
	return views.WordList{
		Page: s.page(c, views.Say("own.page-title"), path+"/list"), Code: r.Code(), Count: own.Count, MaySet: seen.May.To(room.SetWords{}),
		Set: views.Form{Name: wordsAction, Lasting: true, Room: s.base + path, Action: wordsAction, Match: seen.Match, Step: own.Edition},
	}
}

// refuseOnListPage gives a long list back to its editor, which the lobby's box could not do.
func (s *Server) refuseOnListPage(c echo.Context, r *live.Room, typed url.Values, err error) error {
	complaint, status := s.explain(c, err)
	complaint.Field = "words"
	page := s.listPage(c, r)
	page.Set.Problem = &views.Problem{Complaint: complaint, Action: wordsAction, Typed: typed}
	page.Text, page.Mixed, page.Aside = page.Set.Typed("words"), typed.Get("mix") != "", typed.Get("aside") != ""
	return s.render(c, status, "word-list", page)
}

func (s *Server) downloadList(c echo.Context, r *live.Room, own hostList) error {
	name := map[string]string{"filename": "hushword-" + r.Code() + ".txt"}
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", name))
	return c.String(http.StatusOK, importer.File(own.list))
}

// listToCarry fetches the list that a new room is to start with, if its host named one of their rooms.
func (s *Server) listToCarry(c echo.Context, who access.Caller, code string) (hostList, error) {
	if code == "" {
		return hostList{}, nil
	}
	from, err := s.find(c, room.ReadCode(code), who)
	if errors.Is(err, live.ErrNoRoom) {
		return hostList{}, deck.ErrNoOwnWords
	}
	if err != nil {
		return hostList{}, err
	}
	return s.fetchList(c, from, who)
}

// carryList gives a new room its list. One that is too short for the new game is mixed in.
func (s *Server) carryList(c echo.Context, who access.Caller, code string, own hostList) error {
	r, err := s.find(c, code, who)
	if err != nil {
		return err
	}
	seen := r.State().Observe(who)
	if !seen.May.To(room.SetWords{}) || seen.Next.Own.Count > 0 {
		return nil // The form was posted before.
	}
	set := room.SetWords{Reading: importer.Reading{Words: own.list}, Mix: own.Use == deck.Mixed || own.Count < seen.Game.Words}
	err = r.Do(room.Request{Caller: who, Match: seen.Match, Command: set})
	if errors.Is(err, game.ErrStale) {
		return nil // So it was here, at the same moment.
	}
	return err
}
