package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

const proxy = "203.0.113.1"

func behindProxy(_ *live.Config, c *handlers.Config) {
	c.Proxies = []netip.Prefix{netip.MustParsePrefix("203.0.113.0/24")}
}

func TestAForwardedAddressCountsOnlyFromANamedProxy(t *testing.T) {
	site := open(t, withLimits, behindProxy)
	const header = "X-Forwarded-For"
	// spent asks twice, since one guess may have trickled back.
	spent := func(from, hops string) bool {
		guess(site, from, header, hops)
		return guess(site, from, header, hops).Status == http.StatusTooManyRequests
	}
	exhaust(t, 240, func() *page { return guess(site, proxy, header, home) })
	hushtest.Equal(t, "another visitor through the proxy", spent(proxy, elsewhere), false)
	hushtest.Equal(t, "with a made-up hop in front", spent(proxy, elsewhere+", "+home), true)
	hushtest.Equal(t, "through two proxies", spent(proxy, home+", 203.0.113.2"), true)
	hushtest.Equal(t, "through a proxy that adds the port", spent(proxy, home+":51234"), true)
	hushtest.Equal(t, "claiming another address with no proxy", spent(home, elsewhere), true)
	hushtest.Equal(t, "someone else naming that address", spent(elsewhere, home), false)

	exhaust(t, 240, func() *page { return guess(site, "2001:db8::1") })
	hushtest.Equal(t, "the same IPv6 customer", spent("2001:db8::2", ""), true)
	hushtest.Equal(t, "the next one", spent("2001:db8:0:1::1", ""), false)
}

func TestAForwardedHostAndSchemeCountOnlyFromANamedProxy(t *testing.T) {
	site := open(t, behindProxy)
	robin := site.Phone("Robin").Create(codes)
	for from, want := range map[string]string{proxy: "https://games.example", home: "http://example.com"} {
		view := direct(site, from, http.MethodGet, robin.Room(), "",
			"Cookie", cookieOf(t, site, robin).String(), "X-Forwarded-Host", "games.example", "X-Forwarded-Proto", "https")
		hushtest.Equal(t, "the link", view.Find("[data-link]").First().Text(), want+robin.Room())
		hushtest.Equal(t, "the cookie is secure", strings.Contains(view.Header.Get("Set-Cookie"), "; Secure"), from == proxy)
	}
}

// On plain HTTP a browser sends only Origin, to be compared with a Host that the proxy has rewritten.
func TestAPostThroughANamedProxyIsFromTheForwardedHost(t *testing.T) {
	site := open(t, behindProxy)
	create := func(from, origin string) *page {
		return direct(site, from, http.MethodPost, "/create", "name=Robin&game=decrypt", "Origin", origin, "X-Forwarded-Host", "games.example")
	}
	hushtest.Accepted(t, create(proxy, "http://games.example"))
	hushtest.Answers(t, create(proxy, "http://elsewhere.example"), http.StatusForbidden, "another site")
	hushtest.Answers(t, create(home, "http://games.example"), http.StatusForbidden, "another site")
}

func TestLinksForOtherPhonesNeverSayLocalhost(t *testing.T) {
	site := open(t, func(_ *live.Config, c *handlers.Config) { c.LANHost = "192.0.2.20:8080" })
	robin := site.Phone("Robin").Create(codes)
	for host, want := range map[string]string{
		"localhost:8080": "192.0.2.20:8080", "[::1]:8080": "192.0.2.20:8080", "localhost": "192.0.2.20:8080", "[::1]": "192.0.2.20:8080",
		"games.example": "games.example",
	} {
		hushtest.Shows(t, direct(site, home, http.MethodGet, "http://"+host+robin.Room()+"/tv", ""), "http://"+want+robin.Room())
	}
}

func TestASubPathWorksWhetherOrNotTheProxyStripsIt(t *testing.T) {
	t.Parallel()
	for _, stripped := range []string{"", "/games"} {
		front := httptest.NewUnstartedServer(nil)
		base := &url.URL{Scheme: "http", Host: front.Listener.Addr().String(), Path: "/games"}
		site := hushtest.Start(t, func(_ *live.Config, c *handlers.Config) { c.BaseURL = base })
		back, err := url.Parse(site.URL)
		hushtest.Must(t, err)
		front.Config.Handler = http.StripPrefix(stripped, &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(back) }})
		front.Start()
		t.Cleanup(front.Close)

		party := hushtest.Gather(t, base.String(), decrypt, 4)
		robin := party[0]
		robin.Header.Set("Origin", front.URL)
		hushtest.Shows(t, robin.View(), base.String()+"/r/"+robin.Code)
		hushtest.Equal(t, "the cookie's path", strings.Contains(robin.View().Header.Get("Set-Cookie"), "Path=/games;"), true)
		hushtest.Shows(t, robin.Get("/games"), "Start a room", robin.Code) // With no final slash, the seat must be kept too.
		pages := []*page{robin.Home(), robin.View(), robin.Get("/games/nowhere"), robin.Get("/games/how/decrypt"), robin.Get(transferLink(robin))}

		stream := listen(party[2])
		robin.Do("start")
		hushtest.Equal(t, "the pushed phase", stream.Next().State("phase"), "clues")
		party.Steps(1)
		pages = append(pages, stream.Next(), party[2].View(), robin.Get(robin.Room()+"/tv"))
		links := map[string]bool{}
		for _, p := range pages {
			for _, target := range slices.Concat(p.Values("href"), p.Values("src"), p.Values("action"), p.Values("hx-post"), p.Values("formaction"), p.Values("data-url")) {
				links[target] = true
			}
		}
		for target := range links {
			if !strings.HasPrefix(target, "#") && (!strings.HasPrefix(target, "/games/") || statusOf(t, robin, target) >= http.StatusBadRequest) {
				t.Errorf("%s leads nowhere under the sub-path", target)
			}
		}
		hushtest.Equal(t, "the way back from a change of language", robin.Try("locale", "locale", "en").Header.Get("Location"), robin.Room())
	}
}
