package handlers

import (
	"cmp"
	"context"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/words"
	"hushword/views"
)

// readWords reads the posted list, outside the room's lock. An uploaded file stands for the pasted text.
func readWords(ctx context.Context, r *live.Room, own room.OwnWords, f url.Values) (room.SetWords, error) {
	source := []byte(cmp.Or(f.Get("file"), f.Get("words")))
	reading, err := words.Read(source, choices(f))
	set := room.SetWords{Edition: views.Number(f, "step"), Reading: reading, Source: source, Mix: f.Get("mix") != ""}
	if err != nil || f.Get("add") == "" || own.Count == 0 {
		return set, err
	}
	kept, err := r.OwnWords(ctx)
	if err != nil {
		return set, err
	}
	if f.Get("file") != "" && strings.TrimSpace(f.Get("words")) != "" { // What was typed beside the file is added too.
		typed, err := words.Read([]byte(f.Get("words")), words.Choices{})
		if err != nil {
			return set, err
		}
		kept = append(kept, typed.List.Words()...)
	}
	set.Source = nil // Reading it again would lose the words that it was added to.
	set.Reading, err = reading.After(kept)
	return set, err
}

// rereadWords reads the room's last file again, with another column or separator.
func rereadWords(ctx context.Context, r *live.Room, own room.OwnWords, f url.Values) (room.SetWords, error) {
	set := room.SetWords{Edition: views.Number(f, "step"), Mix: own.Use == room.Mixed}
	if own.SourceBytes == 0 || set.Edition != own.Edition {
		return set, game.ErrStale
	}
	source, err := r.OwnSource(ctx)
	if err != nil {
		return set, err
	}
	chosen := choices(f)
	if len(own.Separators) > 1 {
		chosen.Separator = cmp.Or(chosen.Separator, own.Separator)
	}
	set.Source = source
	set.Reading, err = words.Read(source, chosen)
	return set, err
}

func choices(f url.Values) words.Choices {
	chosen := words.Choices{Column: max(views.Number(f, "column"), 0), Separator: words.Separator(f.Get("separator"))}
	if f.Get("column") == "all" {
		chosen.Column = words.EveryColumn
	}
	return chosen
}

// hostList is a room's own list, fetched for its host.
type hostList struct {
	room.OwnWords
	list *words.List
}

// fetchList refuses all but the room's host, and charges as much as for an upload of the list.
func (s *Server) fetchList(c echo.Context, r *live.Room, who room.Caller) (hostList, error) {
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
	return hostList{own, words.NewList(entries)}, err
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
	page.Text, page.Mixed = own.list.Text(), own.Use != room.Alone
	return s.render(c, http.StatusOK, "word-list", page)
}

func (s *Server) listPage(c echo.Context, r *live.Room) views.WordList {
	path, state := "/r/"+r.Code(), r.State()
	own, _ := state.OwnWordsFor(caller(c)) // Anyone else gets nothing of it.
	seen := state.Observe(caller(c))
	return views.WordList{
		Page: s.page(c, views.Say("own.page-title"), path+"/list"), Code: r.Code(), Count: own.Count, MaySet: seen.May.SetWords,
		Set: views.Form{Name: wordsAction, Lasting: true, Room: s.base + path, Action: wordsAction, Match: seen.Match, Step: own.Edition},
	}
}

// refuseOnListPage gives a long list back to its editor, which the lobby's box could not do.
func (s *Server) refuseOnListPage(c echo.Context, r *live.Room, typed url.Values, err error) error {
	complaint, status := s.explain(c, err)
	complaint.Field = "words"
	page := s.listPage(c, r)
	page.Set.Problem = &views.Problem{Complaint: complaint, Action: wordsAction, Typed: typed}
	page.Text, page.Mixed = page.Set.Typed("words"), typed.Get("mix") != ""
	return s.render(c, status, "word-list", page)
}

func (s *Server) downloadList(c echo.Context, r *live.Room, own hostList) error {
	name := map[string]string{"filename": "hushword-" + r.Code() + ".txt"}
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", name))
	return c.String(http.StatusOK, own.list.Text())
}

// listToCarry fetches the list that a new room is to start with, if its host named one of their rooms.
func (s *Server) listToCarry(c echo.Context, who room.Caller, code string) (hostList, error) {
	if code == "" {
		return hostList{}, nil
	}
	from, err := s.find(c, room.ReadCode(code), who)
	if errors.Is(err, live.ErrNoRoom) {
		return hostList{}, room.ErrNoOwnWords
	}
	if err != nil {
		return hostList{}, err
	}
	return s.fetchList(c, from, who)
}

// carryList gives a new room its list. One that is too short for the new game is mixed in.
func (s *Server) carryList(c echo.Context, who room.Caller, code string, own hostList) error {
	r, err := s.find(c, code, who)
	if err != nil {
		return err
	}
	seen := r.State().Observe(who)
	if !seen.May.SetWords || seen.Next.Own.Count > 0 {
		return nil // The form was posted before.
	}
	set := room.SetWords{Reading: words.Reading{List: own.list}, Mix: own.Use == room.Mixed || own.Count < seen.Game.Words}
	err = r.Do(room.Request{Caller: who, Match: seen.Match, Command: set})
	if errors.Is(err, game.ErrStale) {
		return nil // So it was here, at the same moment.
	}
	return err
}
