package handlers_test

import (
	"context"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

// hangingUp ends a request at its first flush, so that a stream does not run for ever.
type hangingUp struct {
	*httptest.ResponseRecorder
	hangUp func()
}

func (h hangingUp) Flush() { h.hangUp() }

// table is a room whose browsers are only cookies: phones belong to one test, and these serve many.
type table struct {
	room    string
	cookies []string
}

func send(site *hushtest.Site, method, target, kind, cookie, body string, headers ...string) *httptest.ResponseRecorder {
	ctx, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	request := httptest.NewRequestWithContext(ctx, method, "/", strings.NewReader(body))
	request.URL.Path, request.URL.RawQuery, _ = strings.Cut(target, "?")
	request.Header = http.Header{"Content-Type": {kind}, "Cookie": {cookie}}
	for i := 0; i+1 < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	recorder := httptest.NewRecorder()
	site.Server.ServeHTTP(hangingUp{recorder, hangUp}, request)
	return recorder
}

const formType = "application/x-www-form-urlencoded"

// newTable returns a lobby, a game of either kind at its first clue, or one just after it.
func newTable(t *testing.T, site *hushtest.Site, scene uint8) (at table) {
	post := func(who int, target, body string) string {
		answer := send(site, http.MethodPost, target, formType, at.cookies[who], body)
		if answer.Code != http.StatusSeeOther {
			t.Fatalf("%s answered %d", target, answer.Code)
		}
		return answer.Header().Get("Location")
	}
	for _, name := range hushtest.Names[:4] {
		at.cookies = append(at.cookies, "hushword="+strings.Repeat(name, 10))
	}
	at.room = post(0, "/create", "name=Robin&game="+[]string{codes, decrypt}[scene%2])
	for i, name := range hushtest.Names[1:4] {
		post(i+1, at.room+"/join", "name="+name)
	}
	if scene >= 2 {
		post(0, at.room+"/start", "match=0")
	}
	if scene >= 4 {
		form := hushtest.Parse(send(site, http.MethodGet, at.room, "", at.cookies[0], "").Body.String()).Form([]string{"clue", "clues"}[scene%2])
		post(0, form.Action, form.With(append(clues("xa", "xb", "xc"), "word", "xa", "number", "2")...).Encode())
	}
	return at
}

// FuzzRequests sends one request, in whose path ROOM stands for a real room's, from one of
// its players or from a stranger. Each input gets a new room, so a failure can be replayed.
func FuzzRequests(f *testing.F) {
	const multipart = "multipart/form-data; boundary=b"
	for _, seed := range []struct {
		scene, who                   uint8
		target, kind, cookie, fields string
	}{
		{0, 4, "/create", formType, "", "name=%00%ff&game=decrypt&language=../en&once=1"},
		{0, 4, "/create", "text/plain", "hushword=; hushword_language=\xff", "name=Jay;game"},
		{0, 4, "/join", formType, `hushword="` + strings.Repeat("é", 20), "code=" + url.QueryEscape("/r/%/r/") + "&name={{.}}"},
		{0, 0, "/language", formType, "hushword_language=de", "locale=en&back=/%0d%0a"},
		{0, 0, "ROOM/words", multipart, "", "--b\r\nContent-Disposition: form-data; name=match\r\n\r\n0\r\n--b\r\nContent-Disposition: form-data; name=file\r\n\r\n\xff\xfea\r\n--b--"},
		{0, 0, "ROOM/words", "multipart/form-data", "", "--\r\n"},
		{0, 0, "ROOM/options", formType, "", "match=0&tokens=-1&timer=99999999999999999999&use=&language="},
		{0, 0, "ROOM/remove", formType, "", "player=p1"},
		{0, 0, "ROOM/pick", formType, "", "match=0&player=p3"},
		{1, 1, "ROOM/team", formType, "", "match=0&team=-1"},
		{2, 0, "ROOM/clue", formType, "hushword_veil=1", "match=1&step=1&word=%E2%80%AE%CC%81&number=%2B1"},
		{2, 2, "ROOM/enter", formType, "", "match=1&team=0"},
		{2, 4, "ROOM/claim", formType, "", "seat=p2"},
		{2, 1, "ROOM/approve", formType, "", "claim=-1"},
		{3, 0, "ROOM/clues", formType, "", "match=1&step=1&clue1=a&clue1=b&clue2=%0a&clue3=%ed%a0%80"},
		{3, 1, "ROOM/note", formType, "", "match=1&column=0&note=%00"},
		{4, 1, "ROOM/guess", formType, "", "match=1&step=2&card=25"},
		{5, 2, "ROOM/answer", formType, "", "match=1&step=2&digit1=%D9%A3&digit2=0&digit3=44"},
		{5, 2, "ROOM/draft", formType, "", "match=1&step=2&digit2=4"},
		{5, 4, "ROOM/move/\x00", formType, "", "token="},
		{5, 0, "ROOM/events?stream=%zz", "", "", ""},
		{5, 0, "ROOM/tv/../%2e%2e//?hold=1", "", "", ""},
		{0, 4, "/static/../go.mod", "", "", ""},
		{0, 4, "/r//\xff/qr.svg", "", "", ""},
	} {
		f.Add(seed.scene, seed.who, seed.target, seed.kind, seed.cookie, seed.fields)
	}
	site := hushtest.Start(f, func(c *live.Config, _ *handlers.Config) {
		c.MaxRooms, c.Log = math.MaxInt, slog.New(slog.DiscardHandler)
	})
	f.Fuzz(func(t *testing.T, scene, who uint8, target, kind, cookie, fields string) {
		at := newTable(t, site, scene%6)
		if seat := int(who % 5); seat < len(at.cookies) {
			cookie = at.cookies[seat] + "; " + cookie
		}
		target = strings.Replace(target, "ROOM", at.room, 1)
		answers := []*httptest.ResponseRecorder{
			send(site, http.MethodPost, target, kind, cookie, fields),
			send(site, http.MethodPost, target, kind, cookie, fields, "Hx-Request", "true"),
			send(site, http.MethodGet, target, kind, cookie, "", "Accept-Language", kind, "Accept-Encoding", kind),
			send(site, http.MethodGet, at.room, "", at.cookies[1], ""),
		}
		for i, answer := range answers {
			if answer.Code >= http.StatusInternalServerError {
				t.Errorf("request %d answered %d", i, answer.Code)
			}
		}
		hushtest.Equal(t, "the room afterwards", answers[3].Code, http.StatusOK)
	})
}
