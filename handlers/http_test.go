package handlers_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestRoutes(t *testing.T) {
	site := open(t)
	robin, stranger := site.Phone("Robin").Create(codes), site.Phone("Wren")
	hushtest.Equal(t, "the home page's forms", stranger.Home().Form("create") != nil && stranger.Home().Form("join") != nil, true)
	hushtest.Equal(t, "a stranger's form", stranger.Get(robin.Room()).Form("join").Hidden.Get("code"), robin.Code)
	for _, path := range []string{"/", robin.Room(), robin.Room() + "/", robin.Room() + "/tv", "/healthz", "/robots.txt", "/manifest.webmanifest"} {
		hushtest.Equal(t, path, stranger.Get(path).Status, http.StatusOK)
		hushtest.Equal(t, "HEAD "+path, direct(site, home, http.MethodHead, path, "").Status, http.StatusOK)
	}
	for _, path := range []string{"/nowhere", "/r", "/r/BBBB/events", "/r/BBBB/tv/events", "/r/hello/qr.svg", "/static/app.js"} {
		lost := stranger.Get(path)
		hushtest.Answers(t, lost, http.StatusNotFound, "")
		hushtest.Equal(t, path+" offers a way on", lost.Find(`main a[href="/"]`).Length(), 1)
	}
	// A refused post leaves its address in the browser.
	for path, want := range map[string]string{"/create": "/", "/join": "/", robin.Room() + "/leave": robin.Room(), robin.Room() + "/move": robin.Room(), robin.Room() + "/words": robin.Room()} {
		hushtest.Equal(t, path, robin.Get(path).Header.Get("Location"), want)
	}
	hushtest.Equal(t, "Robin is still in", robin.Can("leave"), true)
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	site := open(t)
	site.Stop()
	hushtest.Equal(t, "without a database", direct(site, home, http.MethodGet, "/healthz", "").Status, http.StatusServiceUnavailable)
	site.Resume()
	hushtest.Equal(t, "with one", direct(site, home, http.MethodGet, "/healthz", "").Status, http.StatusOK)
}

func TestAPostAnswersWithARedirectOrForHtmxWithAFragment(t *testing.T) {
	party := open(t).Game(codes, 2)
	robin := party[0]
	answer := robin.Try("lock")
	hushtest.Accepted(t, answer)
	hushtest.Equal(t, "location", answer.Header.Get("Location"), robin.Room())

	robin.Header.Set("Hx-Request", "true")
	answer = robin.Try("clue", "word", "two words", "number", "1")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "one word")
	hushtest.Equal(t, "the field at fault", answer.Find("[role=alert]").AttrOr("data-field", ""), "word")
	hushtest.Hides(t, answer, "<html")
	hushtest.Equal(t, "status", robin.Try("clue", "word", "hint", "number", "1").Status, http.StatusNoContent)
	hushtest.Equal(t, "phase", robin.View().State("phase"), "guess")
}

func TestPrivateViewsAreNotCachedFramedOrScriptedFromElsewhere(t *testing.T) {
	robin := open(t).Game(codes, 2)[0]
	stream := robin.Listen()
	for _, header := range []http.Header{robin.Home().Header, robin.View().Header, robin.Get("/nowhere").Header, robin.Try("clue").Header, stream.Header} {
		policy := header.Get("Content-Security-Policy")
		hushtest.Equal(t, policy, strings.Contains(policy, "default-src 'none'") && strings.Contains(policy, "frame-ancestors 'none'"), true)
		hushtest.Equal(t, "the policy has a hole", strings.Contains(policy, "unsafe") || strings.Contains(policy, "*"), false)
		hushtest.Equal(t, "no-store", strings.Contains(header.Get("Cache-Control"), "no-store"), true)
		hushtest.Equal(t, "referrer policy", header.Get("Referrer-Policy"), "same-origin")
		hushtest.Equal(t, "sniffing", header.Get("X-Content-Type-Options"), "nosniff")
	}
}

func TestTheCookieAloneSaysWhoTheCallerIs(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, stranger := party[0], site.Phone("Jay")
	cookie, err := http.ParseSetCookie(robin.View().Header.Get("Set-Cookie"))
	hushtest.Must(t, err)
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || cookie.Path != "/" || cookie.MaxAge < 365*24*3600 {
		t.Errorf("the cookie is %s", cookie)
	}
	hushtest.Hides(t, robin.View(), cookie.Value)
	public(t, stranger.Get(robin.Room()+"?seat=p1&"+cookie.Name+"="+cookie.Value))
	hushtest.Answers(t, stranger.Post(robin.Form("clue"), "word", "hint", "number", "1", "seat", "p1", cookie.Name, cookie.Value), http.StatusForbidden, "not in this room")

	var stored string
	hushtest.Must(t, database(t, site).QueryRowContext(t.Context(), "SELECT session FROM players WHERE name = 'Robin'").Scan(&stored))
	public(t, direct(site, home, http.MethodGet, robin.Room(), "", "Cookie", cookie.Name+"="+stored))
	hushtest.Equal(t, "the real cookie's cards", len(direct(site, home, http.MethodGet, robin.Room(), "", "Cookie", cookie.Name+"="+cookie.Value).Values("data-key")), 25)
}

func TestANewBrowserGetsOneCookie(t *testing.T) {
	site := open(t)
	for _, path := range []string{"/create", "/join", "/r/BBBB/join"} {
		answer := direct(site, home, http.MethodPost, path, "code=BBBB&name=")
		hushtest.Equal(t, "cookies from "+path, len(answer.Header.Values("Set-Cookie")), 1)
	}
}

func TestPostsFromOtherSitesAreRefused(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin := party[0]
	hushtest.ChangesNothing(t, party, func() {
		for _, header := range []http.Header{
			{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}},
			{"Origin": {"http://elsewhere.example"}}, {"Origin": {"null"}},
			{"Origin": {"http://elsewhere.example"}, "X-Forwarded-Host": {"elsewhere.example"}},
		} {
			robin.Header = header
			hushtest.Equal(t, "a link from there opens", robin.View().Status, http.StatusOK)
			hushtest.Answers(t, robin.Try("start"), http.StatusForbidden, "another site")
			hushtest.Answers(t, robin.Post(robin.Home().Form("create"), "name", "Robin", "game", codes), http.StatusForbidden, "another site")
		}
	})
	robin.Header = http.Header{"Origin": {site.URL}} // as on a home network's plain HTTP
	robin.Do("start")
}

func TestAssetsAreHashedCompressedAndCachedForGood(t *testing.T) {
	site := open(t)
	plain, zipping := site.Phone("Robin"), site.Phone("Wren")
	zipping.Header.Set("Accept-Encoding", "br, gzip;q=0.8")
	front := plain.Home()
	paths := append(front.Values("src"), front.Find(`link:not([rel="manifest"])`).Map(href)...)
	hushtest.Equal(t, "there are assets", len(paths) >= 3, true)
	for _, path := range paths {
		hushtest.Equal(t, path+" is ours and hashed", regexp.MustCompile(`^/static/[\w-]+\.[0-9a-f]{8,}\.\w+$`).MatchString(path), true)
		asset, zipped := plain.Get(path), zipping.Get(path)
		hushtest.Equal(t, "status", asset.Status, http.StatusOK)
		hushtest.Equal(t, "cache", asset.Header.Get("Cache-Control"), "public, max-age=31536000, immutable")
		hushtest.Equal(t, "cookies", asset.Header.Get("Set-Cookie"), "")
		if !strings.HasSuffix(path, ".png") && !strings.HasSuffix(path, ".woff2") {
			hushtest.Equal(t, path+" unzips to itself", unzip(t, zipped) == asset.Source, true)
			hushtest.Equal(t, "vary", asset.Header.Get("Vary"), "Accept-Encoding")
		}
	}
	hushtest.Equal(t, "a page unzips to itself", unzip(t, zipping.Get("/tv")), plain.Get("/tv").Source)
	zipping.Header.Set("Accept-Encoding", "gzip;q=0")
	hushtest.Equal(t, "encoding when gzip is declined", zipping.Get(paths[0]).Header.Get("Content-Encoding"), "")
	hushtest.Equal(t, "cache of a missing asset", plain.Get("/static/app.0000000000.js").Header.Get("Cache-Control"), "no-store")
}

// writeLog records each write to a client.
type writeLog struct {
	*httptest.ResponseRecorder
	writes []string
}

func (w *writeLog) Write(p []byte) (int, error) {
	w.writes = append(w.writes, string(p))
	return len(p), nil
}

// A write can block for as long as a slow phone likes, and no compressor may wait with it.
func TestAPageIsWhollyCompressedBeforeAnyOfItIsSent(t *testing.T) {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	request.Header.Set("Accept-Encoding", "gzip, deflate, br, zstd")
	client := &writeLog{ResponseRecorder: httptest.NewRecorder()}
	open(t).Server.ServeHTTP(client, request)
	hushtest.Shows(t, hushtest.Parse(unzip(t, &page{Header: client.Header(), Source: client.writes[0]})), "Start a room")
}

func unzip(t *testing.T, p *page) string {
	t.Helper()
	hushtest.Equal(t, "encoding", p.Header.Get("Content-Encoding"), "gzip")
	reader, err := gzip.NewReader(strings.NewReader(p.Source))
	hushtest.Must(t, err)
	data, err := io.ReadAll(reader)
	hushtest.Must(t, err)
	return string(data)
}
