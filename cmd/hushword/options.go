package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"hushword/handlers"
)

// serveCommand is every option of the server. docs/options.md has the same table.
type serveCommand struct {
	Addr           string   `placeholder:"ADDR" help:"The address to listen on: :8080, or :443 with --domain."`
	DB             string   `default:"hushword.db" placeholder:"FILE" help:"The database, created if missing."`
	Domain         string   `placeholder:"NAME" help:"Serve HTTPS for this name, with an automatic certificate. This accepts the authority's terms."`
	ACMEURL        string   `name:"acme-url" placeholder:"URL" help:"The directory of another authority than Let's Encrypt."`
	RedirectAddr   string   `placeholder:"ADDR" help:"With --domain, where plain HTTP is redirected from, or off: port 80, if HTTPS is on 443."`
	BaseURL        string   `placeholder:"URL" help:"The public address behind a proxy, such as https://example.org/games."`
	TrustedProxies []string `placeholder:"IP|CIDR" help:"Proxies whose X-Forwarded headers count."`
	TLSCert        string   `placeholder:"FILE" help:"A PEM certificate chain, to serve HTTPS and HTTP/2."`
	TLSKey         string   `placeholder:"FILE" help:"The certificate's private key."`
	WordsDir       string   `placeholder:"DIR" help:"A folder of word lists to offer to every room."`
	KeepDays       int      `default:"30" help:"Days that an idle room is kept, at least 7."`
	KeepNamedDays  int      `default:"400" help:"Days that an idle room with a name, and an idle person's record, are kept. Never fewer than --keep-days."`
	BackupDays     int      `default:"7" help:"Days that each daily backup is kept, beside the database. 0 makes none."`
	MaxRooms       int      `default:"200000" help:"The most rooms that may be stored."`
	MaxDBMB        int      `name:"max-db-mb" default:"8000" help:"Megabytes of database past which new rooms and word lists are refused."`
	MaxConnections *int     `placeholder:"N" help:"The most open connections, two for each phone: 12000, or 4000 when serving HTTPS."`
	PushHosts      string   `placeholder:"LIST" help:"The push services that the server may contact, as hosts with optional ports, or off. The default is the browsers' own."`
	RateLimits     string   `default:"on" enum:"on,off" help:"Off lifts the limits for one address, for load tests."`
	MetricsAddr    string   `placeholder:"ADDR" help:"An address for Prometheus metrics. Off by default."`
	LogLevel       string   `default:"info" enum:"debug,info,warn,error" help:"Debug logs every request."`
	LogFormat      string   `default:"text" enum:"text,json" help:"The format of the log."`
}

const (
	minKeepDays    = 7
	maxKeepDays    = 36500
	maxBackupDays  = 365
	maxDBMB        = 1_000_000_000
	minConnections = 12
)

// Validate is called by kong.
func (c *serveCommand) Validate() error {
	switch {
	case c.KeepDays < minKeepDays || c.KeepDays > maxKeepDays:
		return fmt.Errorf("--keep-days must be from %d to %d", minKeepDays, maxKeepDays)
	case c.KeepNamedDays < minKeepDays || c.KeepNamedDays > maxKeepDays:
		return fmt.Errorf("--keep-named-days must be from %d to %d", minKeepDays, maxKeepDays)
	case c.BackupDays < 0 || c.BackupDays > maxBackupDays:
		return fmt.Errorf("--backup-days must be from 0 to %d", maxBackupDays)
	case c.MaxRooms < 1:
		return errors.New("--max-rooms must be at least 1")
	case c.MaxDBMB < 1 || c.MaxDBMB > maxDBMB:
		return fmt.Errorf("--max-db-mb must be from 1 to %d", maxDBMB)
	case c.maxConnections() < minConnections:
		return fmt.Errorf("--max-connections must be at least %d", minConnections)
	case (c.TLSCert == "") != (c.TLSKey == ""):
		return errors.New("--tls-cert and --tls-key go together")
	}
	return nil
}

var basePath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*/?$`)

func (c *serveCommand) baseURL() (*url.URL, error) {
	if c.BaseURL == "" {
		return nil, nil
	}
	u, err := url.Parse(c.BaseURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(c.BaseURL, "?#@") || !basePath.MatchString(u.Path) {
		return nil, fmt.Errorf("--base-url %q is not an address like https://example.org/games", c.BaseURL)
	}
	if handlers.UsesPath(u.Path) {
		return nil, fmt.Errorf("--base-url %q begins with a path that Hushword uses itself: choose another, such as /games", c.BaseURL)
	}
	return u, nil
}

func (c *serveCommand) proxies() ([]netip.Prefix, error) {
	var proxies []netip.Prefix
	for _, given := range c.TrustedProxies {
		given = strings.TrimSpace(given)
		prefix, err := netip.ParsePrefix(given)
		if addr, single := netip.ParseAddr(given); single == nil {
			prefix, err = netip.PrefixFrom(addr, addr.BitLen()), nil
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies %q is not an address or a range like 10.0.0.0/8", given)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

func (c *serveCommand) tlsConfig() (*tls.Config, error) {
	if c.TLSCert == "" {
		return nil, nil
	}
	certificate, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s: %w", c.TLSCert, c.TLSKey, err)
	}
	return &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}, nil
}

func (c *serveCommand) logger(to io.Writer) (*slog.Logger, error) {
	var level slog.Level
	err := level.UnmarshalText([]byte(c.LogLevel))
	options := &slog.HandlerOptions{Level: level}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options)), err
	}
	return slog.New(slog.NewTextHandler(to, options)), err
}
