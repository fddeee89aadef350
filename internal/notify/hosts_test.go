package notify

import (
	"errors"
	"strings"
	"testing"
)

// Checking an endpoint contacts nothing.
func TestOnlyAnHTTPSEndpointOnAListedHostAndPortPasses(t *testing.T) {
	hosts, err := ParseHosts("push.example, *.Many.example,127.0.0.1:8443,[::1]:8443")
	if err != nil {
		t.Fatal(err)
	}
	for want, endpoints := range map[error][]string{
		nil: {"https://push.example/a", "https://PUSH.example:443/a?b", "https://a.b.many.example/", "https://127.0.0.1:8443/", "http://127.0.0.1:8443/", "https://[::1]:8443/"},
		ErrUnlistedHost: {
			"https://push.example:8443/", "https://a.push.example/", "https://push.example.other.example/", "https://many.example/",
			"https://toomany.example/", "https://a.many.example:1/", "https://127.0.0.1/", "https://other.example/push.example",
			"https://other.example#.many.example", "http://127.0.0.1:8080/",
		},
		ErrBadEndpoint: {
			"", "push.example", "http://push.example/", "https:push.example", "https://push.example@other.example/", "https://a@push.example/",
			"https://push.example/\n", "https://other.example\\.many.example/", "https://push.example/" + strings.Repeat("a", maxEndpoint),
		},
	} {
		for _, endpoint := range endpoints {
			if _, err := hosts.check(endpoint); !errors.Is(err, want) {
				t.Errorf("%.50q gives %v, want %v", endpoint, err, want)
			}
		}
	}
}

func TestAListOfHostsIsReadOrRefused(t *testing.T) {
	for list, want := range map[string]int{DefaultHosts: 6, "off": 0} {
		if hosts, err := ParseHosts(list); len(hosts) != want || err != nil {
			t.Errorf("%q gives %d hosts and %v, want %d", list, len(hosts), err, want)
		}
	}
	for _, list := range []string{"a.example,", "*", "*.", "a.*.example", "https://a.example", "a.example/b", "a.example:0", "a.example:99999", "a b"} {
		if _, err := ParseHosts(list); err == nil {
			t.Errorf("%q is accepted", list)
		}
	}
}
