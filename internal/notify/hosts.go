package notify

import (
	"cmp"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hushword/internal/game"
)

// DefaultHosts are the push services of Chrome, Firefox, Edge and Safari.
const DefaultHosts = "fcm.googleapis.com,android.googleapis.com,jmt17.google.com," +
	"updates.push.services.mozilla.com,*.notify.windows.com,*.push.apple.com"

const maxEndpoint = 2048

// Hosts are the push services that may be contacted. With none, notifications are off.
type Hosts []host

type host struct {
	name, port string
	wildcard   bool // it stands for the names below name
}

// ParseHosts reads "off", or hosts with optional ports between commas. A host may begin with "*.".
func ParseHosts(list string) (hosts Hosts, err error) {
	if strings.TrimSpace(list) == "off" {
		return nil, nil
	}
	for entry := range strings.SplitSeq(list, ",") {
		entry = strings.TrimSpace(entry)
		plain, wildcard := strings.CutPrefix(entry, "*.")
		u, err := url.Parse("https://" + plain)
		if err != nil || u.Host != plain || u.Hostname() == "" || strings.Contains(plain, "*") || !validPort(u) {
			return nil, fmt.Errorf("%q is not a host: give names such as push.example.com, *.example.com or example.com:8443, or off", entry)
		}
		h := hostOf(u)
		h.wildcard = wildcard
		hosts = append(hosts, h)
	}
	return hosts, nil
}

func hostOf(u *url.URL) host {
	return host{name: strings.ToLower(u.Hostname()), port: cmp.Or(u.Port(), "443")}
}

func validPort(u *url.URL) bool {
	port, err := strconv.ParseUint(hostOf(u).port, 10, 16)
	return err == nil && port > 0
}

// private reports whether nobody on a network could read a request: it is encrypted, or stays on this machine.
func private(u *url.URL) bool {
	address, _ := netip.ParseAddr(u.Hostname()) // A name gives the zero address.
	return u.Scheme == "https" || u.Scheme == "http" && address.IsLoopback() && u.Port() != ""
}

// check returns the host of an endpoint, which is an address that a stranger chose, if it may be contacted.
func (all Hosts) check(endpoint string) (host, error) {
	u, err := url.Parse(endpoint)
	if err != nil || len(endpoint) > maxEndpoint || !private(u) || u.User != nil || u.Hostname() == "" {
		return host{}, ErrBadEndpoint
	}
	asked := hostOf(u)
	listed := slices.IndexFunc(all, func(h host) bool {
		return h.port == asked.port && (h == asked || h.wildcard && strings.HasSuffix(asked.name, "."+h.name))
	})
	if listed < 0 {
		return host{}, ErrUnlistedHost.With(game.Details{Word: u.Host})
	}
	return all[listed], nil
}
