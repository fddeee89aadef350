package guard

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestTheClientIsTheNearestHopThatIsNotANamedProxy(t *testing.T) {
	named := newProxies([]netip.Prefix{netip.MustParsePrefix("203.0.113.0/24"), netip.MustParsePrefix("2001:db8:ff::/48")})
	const proxy, client = "203.0.113.1:4000", "198.51.100.7"
	for name, c := range map[string]struct {
		proxies Proxies
		peer    string
		hops    []string
		want    string
	}{
		"loopback is not trusted by default":     {newProxies(nil), "127.0.0.1:4000", []string{client}, "127.0.0.1"},
		"a private peer is not trusted":          {named, "192.168.1.2:4000", []string{client}, "192.168.1.2"},
		"a private hop is not trusted":           {named, proxy, []string{client + ", 10.0.0.3"}, "10.0.0.3"},
		"a loopback hop is not trusted":          {named, proxy, []string{client + ", 127.0.0.1"}, "127.0.0.1"},
		"a link-local hop is not trusted":        {named, proxy, []string{client + ", fe80::3"}, "fe80::"},
		"a proxy that names no client":           {named, proxy, nil, "203.0.113.1"},
		"hops on several lines":                  {named, proxy, []string{"192.0.2.9", client, "203.0.113.2"}, client},
		"every hop has a port":                   {named, proxy, []string{client + ":51234, 203.0.113.2:80"}, client},
		"an IPv6 hop with a port":                {named, proxy, []string{"[2001:db8:1::5]:51234"}, "2001:db8:1::"},
		"an IPv6 proxy":                          {named, "[2001:db8:ff::1]:4000", []string{client}, client},
		"an IPv4 proxy on an IPv6 socket":        {named, "[::ffff:203.0.113.1]:4000", []string{client}, client},
		"a client in the proxies' own range":     {named, proxy, []string{"203.0.113.77"}, "203.0.113.77"},
		"nonsense that the client put in front":  {named, proxy, []string{"unknown, " + client}, client},
		"nonsense in place of the client itself": {named, proxy, []string{client + ", unknown"}, "203.0.113.1"},
	} {
		got := c.proxies.ClientAddress(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.hops}})
		if got.String() != c.want {
			t.Errorf("%s: the client is %s, not %s", name, got, c.want)
		}
	}
}
