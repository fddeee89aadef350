package handlers_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

// unread is a body that must not be read.
type unread struct{ t *testing.T }

func (u unread) Read([]byte) (int, error) {
	u.t.Error("the body was read")
	return 0, http.ErrBodyReadAfterClose
}

func TestOnlyTheHostInTheLobbyHasAnUploadRead(t *testing.T) {
	site := open(t)
	lobby, playing := site.Lobby(codes, 2), site.Game(codes, 2)
	for who, want := range map[*phone]int{lobby[1]: 403, playing[0]: 409, site.Phone("Jay").Create(codes).Visit(lobby[0].Code): 413} {
		request := who.Request(http.MethodPost, who.Room()+"/words", unread{t})
		request.ContentLength = 3 << 20
		request.Header.Set("Expect", "100-continue") // The client sends the body once the server reads.
		who.Client.Transport = &http.Transport{DisableKeepAlives: true, ExpectContinueTimeout: hushtest.Patience}
		answer, err := who.Send(request)
		hushtest.Must(t, err)
		hushtest.Answers(t, answer, want, "")
	}
}

func TestListsAreLimitedForEachAddressEvenWhenRefused(t *testing.T) {
	site := open(t, withLimits)
	robin := site.Phone("Robin").Create(codes)
	form, cookie := robin.Form("words"), cookieOf(t, site, robin).String()
	post := func(from, list string) *page {
		return direct(site, from, http.MethodPost, form.Action, form.With("words", list).Encode(), "Cookie", cookie, "Hx-Request", "true")
	}
	exhaust(t, 10, func() *page { return post(home, "<html>"+strings.Repeat("x", 760<<10)) })
	hushtest.Equal(t, "from another address", post(elsewhere, hushtest.WordList("moss", 50)).Status, http.StatusNoContent)
}

func TestOneAddressCannotFillARoom(t *testing.T) {
	site := open(t, withLimits)
	robin, arrived := site.Phone("Robin").Create(codes), 0
	join := func(from string) *page {
		arrived++
		return direct(site, from, http.MethodPost, "/join", "code="+robin.Code+"&name=Guest+"+strconv.Itoa(arrived))
	}
	exhaust(t, 64, func() *page { return join(home) })
	hushtest.Accepted(t, join(elsewhere))
}

func TestDealsAreLimitedForEachRoom(t *testing.T) {
	site := open(t, withLimits)
	robin := site.Game(codes, 2)[0]
	exhaust(t, 59, func() *page { return robin.Try("redeal") })
	site.Game(codes, 2)[0].Do("redeal")
}

func TestQRCodesAreLimitedForEachAddress(t *testing.T) {
	site := open(t, withLimits)
	draw := func(from string) *page { return direct(site, from, http.MethodGet, "/r/BCDF/qr.svg", "") }
	exhaust(t, 600, func() *page { return draw(home) })
	hushtest.Equal(t, "from another address", draw(elsewhere).Status, http.StatusOK)
}

func TestAServerFullOfStrangersStreamsStillHasPlacesForPlayers(t *testing.T) {
	site := open(t, func(_ *live.Config, c *handlers.Config) { c.MaxConnections = 12 })
	robin, stranger := site.Phone("Robin").Create(codes), site.Phone("Jay")
	first := television(site, robin.Code)
	television(site, robin.Code)
	answer := stranger.Get(robin.Room() + "/events")
	hushtest.Answers(t, answer, http.StatusServiceUnavailable, "very busy")
	hushtest.Equal(t, "Retry-After", answer.Header.Get("Retry-After"), "60")
	listen(robin)
	first.Close()
	hushtest.Eventually(t, "a place to be free", func() bool { return statusOf(t, stranger, robin.Room()+"/events") == http.StatusOK })
}

func TestAnUnnamedProxyIsWarnedOfOnceAndMoveLinksStillWork(t *testing.T) {
	site := open(t, withLimits)
	robin := site.Phone("Robin").Create(codes)
	link := transferLink(robin)
	exhaust(t, 240, func() *page { return guess(site, home) })
	hushtest.Hides(t, &page{Source: site.Log()}, "--trusted-proxies")

	exhaust(t, 240, func() *page { return guess(site, "127.0.0.1", "X-Forwarded-For", home) })
	tablet := site.Phone("Robin")
	hushtest.Eventually(t, "a wrong link to be refused", func() bool {
		guess(site, "127.0.0.1")
		return tablet.Get(link+"x").Status == http.StatusTooManyRequests
	})

	hushtest.Accepted(t, tablet.Post(tablet.Get(link).Form("move")))
	hushtest.Equal(t, "warnings", strings.Count(site.Log(), "--trusted-proxies"), 1)
}

func at(base string) hushtest.Option {
	return func(_ *live.Config, c *handlers.Config) { c.BaseURL, _ = url.Parse(base) }
}

func TestPlainHTTPUnderAnHTTPSAddressIsExplainedAndNothingLoops(t *testing.T) {
	site := open(t, at("https://games.example"))
	create := func(headers ...string) *page {
		return direct(site, home, http.MethodPost, "/create", "name=Robin&game=decrypt", headers...)
	}
	hushtest.Answers(t, create("Origin", "http://example.com"), http.StatusForbidden, "Open https://games.example/")
	hushtest.Answers(t, create("Referer", "http://example.com/"), http.StatusForbidden, "Open https://games.example/")
	// This is how requests look behind a proxy that sends no X-Forwarded-Proto.
	hushtest.Equal(t, "a page", direct(site, home, http.MethodGet, "/", "").Status, http.StatusOK)
	hushtest.Accepted(t, create("Origin", "https://games.example"))
}

func TestHostsCompareInLowerCaseAndWithoutDefaultPorts(t *testing.T) {
	site := open(t, at("http://MyPi.test:80"))
	create := func(host, origin string) *page {
		return direct(site, home, http.MethodPost, "http://"+host+"/create", "name=Robin&game=decrypt", "Origin", origin)
	}
	hushtest.Accepted(t, create("127.0.0.1:8080", "http://mypi.test"))
	hushtest.Accepted(t, create("Other.test:80", "http://other.test"))
	hushtest.Accepted(t, create("other.test:443", "https://other.test"))
	hushtest.Answers(t, create("other.test:443", "http://other.test"), http.StatusForbidden, "another site")
	hushtest.Answers(t, create("127.0.0.1:8080", "http://mypi.test:81"), http.StatusForbidden, "another site")
}
