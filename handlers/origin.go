package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"
)

// sameSite reports whether a request may act. On plain HTTP a browser sends only
// Origin, to be compared with a Host that a named proxy may have rewritten.
func (s *Server) sameSite(r *http.Request) bool {
	if s.origins.Check(r) == nil {
		return true
	}
	hosts := []string{r.Host}
	if forwarded := s.forwarded(r, "X-Forwarded-Host"); len(forwarded) > 0 {
		hosts = append(hosts, forwarded[0])
	}
	scheme, _, _ := strings.Cut(r.Header.Get("Origin"), ":")
	for _, host := range hosts {
		asked := *r
		asked.Host = canonicalHost(scheme, host)
		if s.origins.Check(&asked) == nil {
			return true
		}
	}
	return false
}

// canonicalHost writes a host as browsers do in Origin: in lower case, and without the scheme's own port.
func canonicalHost(scheme, host string) string {
	port := ":80"
	if scheme == "https" {
		port = ":443"
	}
	return strings.TrimSuffix(strings.ToLower(host), port)
}

func (s *Server) secure(r *http.Request) bool {
	if proto := s.forwarded(r, "X-Forwarded-Proto"); len(proto) > 0 {
		return proto[0] == "https"
	}
	return r.TLS != nil || s.BaseURL != nil && s.BaseURL.Scheme == "https"
}

// losesCookie reports whether a post comes from a page on plain HTTP, whose browser drops our
// Secure cookie. Only the browser's word shows that: behind a proxy that does not name the
// scheme every request looks plain, and redirecting those to https would never end.
func (s *Server) losesCookie(c echo.Context) bool {
	r := c.Request()
	if r.Method != http.MethodPost || r.TLS != nil || s.BaseURL == nil || s.BaseURL.Scheme != "https" {
		return false
	}
	page := cmp.Or(r.Header.Get("Origin"), r.Referer())
	return strings.HasPrefix(page, "http://") && s.secure(r) && sessionToken(c) == ""
}

// origin returns the scheme and host by which other people can reach this server.
func (s *Server) origin(r *http.Request) string {
	if s.BaseURL != nil {
		return s.BaseURL.Scheme + "://" + s.BaseURL.Host
	}
	host := r.Host
	if forwarded := s.forwarded(r, "X-Forwarded-Host"); len(forwarded) > 0 {
		host = forwarded[0]
	} else if s.LANHost != "" && isLocalhost(host) {
		host = s.LANHost
	}
	// Streams keep this and QR codes are drawn from it, so it is no longer than a real host.
	const longestHost = len(":65535") + 253
	if len(host) > longestHost {
		host = "invalid"
	}
	if s.secure(r) {
		return "https://" + host
	}
	return "http://" + host
}

func isLocalhost(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	return host == "localhost" || host == "127.0.0.1" || host == "::1"
}
