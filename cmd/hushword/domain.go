package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"hushword/internal/certificate"
)

// listenAddr returns --addr, whose default depends on --domain.
func listenAddr(addr, domain string) string {
	if domain != "" {
		return cmp.Or(addr, ":443")
	}
	return cmp.Or(addr, ":8080")
}

// redirectAddr returns where plain HTTP is redirected from, or nothing. A host
// who moved HTTPS off its port can seldom have port 80, so then there is no default.
func (c *serveCommand) redirectAddr() string {
	host, port, _ := net.SplitHostPort(c.Addr)
	switch {
	case c.Domain == "" || c.RedirectAddr == "off":
		return ""
	case c.RedirectAddr == "" && port == "443":
		return net.JoinHostPort(host, "80")
	}
	return c.RedirectAddr
}

func (c *serveCommand) servesHTTPS() bool { return c.Domain != "" || c.TLSCert != "" }

var dnsNames = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// applyDomain checks --domain against the other options, and fills in those that it implies.
func (c *serveCommand) applyDomain() error {
	c.Addr = listenAddr(c.Addr, c.Domain)
	switch {
	case c.Domain == "" && (c.ACMEURL != "" || c.RedirectAddr != ""):
		return errors.New("--acme-url and --redirect-addr need --domain")
	case c.Domain == "":
		return nil
	case c.TLSCert != "":
		return errors.New("--domain gets its own certificate: leave out either it, or --tls-cert and --tls-key")
	}
	name, err := dnsNames.ToASCII(strings.TrimSuffix(c.Domain, "."))
	if _, notAnAddress := netip.ParseAddr(name); err != nil || notAnAddress == nil || !strings.Contains(name, ".") {
		return fmt.Errorf("--domain %q is not one public name like games.example.org, without https:// or a port", c.Domain)
	}
	c.Domain, c.BaseURL = name, cmp.Or(c.BaseURL, "https://"+name)
	if base, err := url.Parse(c.BaseURL); err != nil || base.Scheme != "https" || !strings.EqualFold(base.Hostname(), name) {
		return fmt.Errorf("--base-url %q is not on https://%s: leave it out, since --domain implies it", c.BaseURL, name)
	}
	return nil
}

// certificateKeeper returns nil without --domain.
func (c *serveCommand) certificateKeeper(log *slog.Logger) (*certificate.Keeper, error) {
	if c.Domain == "" {
		return nil, nil
	}
	directory, err := url.Parse(cmp.Or(c.ACMEURL, certificate.LetsEncrypt))
	if err != nil || directory.Scheme != "https" || directory.Hostname() == "" {
		return nil, fmt.Errorf("--acme-url %q is not an address like %s", c.ACMEURL, certificate.LetsEncrypt)
	}
	return certificate.New(c.Domain, directory, c.DB+"-certificates", log), nil
}
