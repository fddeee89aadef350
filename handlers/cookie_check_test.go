package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestOnlyABrowserMustShowThatItKeepsCookies(t *testing.T) {
	site := open(t)
	create := func(target string, headers ...string) *page {
		return direct(site, home, http.MethodPost, target, "name=Robin&game=decrypt", headers...)
	}
	cookieFrom := func(answer *page) string {
		pair, _, _ := strings.Cut(answer.Header.Get("Set-Cookie"), ";")
		return pair
	}
	program := create("/create", "Origin", "http://example.com")
	hushtest.Accepted(t, program)
	hushtest.Shows(t, direct(site, home, http.MethodGet, program.Header.Get("Location"), "", "Cookie", cookieFrom(program)), "Robin")

	for _, browser := range [][]string{
		{"Sec-Fetch-Mode", "navigate"}, {"Upgrade-Insecure-Requests", "1"}, {"Hx-Request", "true", "Referer", "http://example.com/"},
	} {
		first := create("/create", browser...)
		hushtest.Equal(t, "the first answer", first.Status, http.StatusTemporaryRedirect)
		again := "/create" + first.Header.Get("Location")
		hushtest.Answers(t, create(again, browser...), http.StatusForbidden, "blocks cookies")
		kept := create(again, append(browser, "Cookie", cookieFrom(first))...)
		hushtest.Equal(t, "it leads to a room", strings.HasPrefix(kept.Header.Get("Location")+kept.Header.Get("Hx-Redirect"), "/r/"), true)
	}

	// Such a post lacks the cookie that the browser has, and a new one would cost the player their seats.
	crossSite := create("/create", "Sec-Fetch-Mode", "navigate", "Sec-Fetch-Site", "cross-site")
	hushtest.Equal(t, "the cookie for a post from another site", cookieFrom(crossSite), "")
	beat := create(program.Header.Get("Location")+"/beat", "Hx-Request", "true", "Referer", "http://example.com/")
	hushtest.Equal(t, "a television's heartbeat", beat.Status, http.StatusNoContent)
}
