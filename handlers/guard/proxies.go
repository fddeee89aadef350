package guard

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/quota"
)

// Proxies are the reverse proxies that the host has named. Only their X-Forwarded headers are believed.
type Proxies struct {
	ranges   []netip.Prefix
	clientIP echo.IPExtractor
}

func newProxies(ranges []netip.Prefix) Proxies {
	// Unless told otherwise, Echo trusts every private address.
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, r := range ranges {
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: r.Addr().AsSlice(), Mask: net.CIDRMask(r.Bits(), r.Addr().BitLen())}))
	}
	return Proxies{ranges, echo.ExtractIPFromXFFHeader(trust...)}
}

// ClientAddress returns the address that a request's limits count against: the nearest hop that is not a named proxy.
func (p Proxies) ClientAddress(r *http.Request) quota.Address {
	hops := p.forwarded(r, echo.HeaderXForwardedFor)
	if len(hops) == 0 {
		return quota.AddressOf(peer(r))
	}
	for i, hop := range hops { // Some proxies add the client's port, which Echo cannot read.
		if withPort, err := netip.ParseAddrPort(hop); err == nil {
			hops[i] = withPort.Addr().String()
		}
	}
	// Echo returns an address that it has parsed.
	client, _ := netip.ParseAddr(p.clientIP(&http.Request{RemoteAddr: r.RemoteAddr, Header: http.Header{echo.HeaderXForwardedFor: hops}}))
	return quota.AddressOf(client)
}

// forwarded returns a header's values if the request comes from a named proxy.
func (p Proxies) forwarded(r *http.Request, name string) []string {
	if len(p.ranges) == 0 || !p.contain(peer(r)) {
		return nil
	}
	return strings.FieldsFunc(strings.Join(r.Header.Values(name), ","), func(c rune) bool { return c == ',' || c == ' ' })
}

func (p Proxies) contain(ip netip.Addr) bool {
	return slices.ContainsFunc(p.ranges, func(r netip.Prefix) bool { return r.Contains(ip) })
}

// peer returns the address at the other end of a request's connection.
func peer(r *http.Request) netip.Addr {
	addr, _ := netip.ParseAddrPort(r.RemoteAddr)
	return addr.Addr().Unmap().WithZone("")
}
