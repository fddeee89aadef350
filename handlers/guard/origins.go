package guard

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"
)

// Origins knows by which scheme and host the site is reached, and whether a request comes from the site's own pages.
type Origins struct {
	configured  string // the scheme and host of the base URL, if the host gave one
	lanHost     string
	proxies     Proxies
	crossOrigin *http.CrossOriginProtection
}

func newOrigins(base *url.URL, lanHost string, proxies Proxies) (*Origins, error) {
	o := &Origins{lanHost: lanHost, proxies: proxies, crossOrigin: http.NewCrossOriginProtection()}
	if base == nil {
		return o, nil
	}
	o.configured = base.Scheme + "://" + canonicalHost(base.Scheme, base.Host)
	// A proxy may rewrite Host, and older browsers send only Origin to compare with it.
	return o, o.crossOrigin.AddTrustedOrigin(o.configured)
}

// SameSite reports whether a request only reads, or was not sent by another site's page. On plain
// HTTP a browser sends only Origin, to be compared with a Host that a named proxy may have rewritten.
func (o *Origins) SameSite(r *http.Request) bool {
	if o.crossOrigin.Check(r) == nil {
		return true
	}
	hosts := []string{r.Host}
	if forwarded := o.proxies.forwarded(r, "X-Forwarded-Host"); len(forwarded) > 0 {
		hosts = append(hosts, forwarded[0])
	}
	scheme, _, _ := strings.Cut(r.Header.Get("Origin"), ":")
	for _, host := range hosts {
		withHost := *r
		withHost.Host = canonicalHost(scheme, host)
		if o.crossOrigin.Check(&withHost) == nil {
			return true
		}
	}
	return false
}

// canonicalHost writes a host as browsers do in Origin: in lower case, and without the scheme's default port.
func canonicalHost(scheme, host string) string {
	port := ":80"
	if scheme == "https" {
		port = ":443"
	}
	return strings.TrimSuffix(strings.ToLower(host), port)
}

// Secure reports whether the browser is taken to use HTTPS, so that its cookies are marked Secure.
func (o *Origins) Secure(r *http.Request) bool {
	if proto := o.proxies.forwarded(r, "X-Forwarded-Proto"); len(proto) > 0 {
		return proto[0] == "https"
	}
	return r.TLS != nil || o.configuredHTTPS()
}

// SecureContext reports whether the browser allows the page what it keeps for HTTPS, as it also does on its own machine.
func (o *Origins) SecureContext(r *http.Request) bool {
	return o.Secure(r) || isLocalhost(r.Host) && r.Header.Get("X-Forwarded-For") == "" // A proxy may have replaced the host.
}

func (o *Origins) configuredHTTPS() bool { return strings.HasPrefix(o.configured, "https:") }

// DropsSecureCookies reports whether a post comes from a page on plain HTTP although our cookies are marked Secure,
// so that its browser will not keep them. Only Origin or Referer can show that: behind a proxy that does not name
// the scheme every request looks plain, and redirecting those to HTTPS would never end.
func (o *Origins) DropsSecureCookies(r *http.Request) bool {
	if r.Method != http.MethodPost || r.TLS != nil || !o.configuredHTTPS() {
		return false
	}
	return strings.HasPrefix(cmp.Or(r.Header.Get("Origin"), r.Referer()), "http://") && o.Secure(r)
}

// Public returns the scheme and host by which other people can reach this server.
func (o *Origins) Public(r *http.Request) string {
	if o.configured != "" {
		return o.configured
	}
	host := r.Host
	if forwarded := o.proxies.forwarded(r, "X-Forwarded-Host"); len(forwarded) > 0 {
		host = forwarded[0]
	} else if o.lanHost != "" && isLocalhost(host) {
		host = o.lanHost
	}
	// The client chooses the host, and streams keep it and QR codes are drawn from it, so its length is bounded.
	const longestHost = len(":65535") + 253
	if len(host) > longestHost {
		host = "invalid"
	}
	if o.Secure(r) {
		return "https://" + host
	}
	return "http://" + host
}

func isLocalhost(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	return host == "localhost" || host == "127.0.0.1" || host == "::1"
}
