package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"hushword/db"
)

type backupCommand struct {
	DB   string `default:"hushword.db" placeholder:"FILE" help:"The database to copy."`
	File string `arg:"" help:"The copy, which must not exist yet."`
}

// run reports on standard error, which leaves the output empty for scripts.
func (c backupCommand) run(ctx context.Context, stderr io.Writer) error {
	if err := db.Backup(ctx, c.DB, c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(stderr, "Backed up %s to %s.\n", c.DB, c.File)
	return err
}

type restoreCommand struct {
	DB   string `default:"hushword.db" placeholder:"FILE" help:"The database to replace."`
	File string `arg:"" help:"The backup, which stays as it is."`
}

func (c restoreCommand) run(ctx context.Context, out io.Writer) error {
	kept, err := db.Restore(ctx, c.DB, c.File)
	if err != nil {
		return err
	}
	before := "There was no database at that path, so this is a new one. If your server uses another, restore again with its --db."
	if kept != "" {
		before = fmt.Sprintf("What was there is now %s, and stays until you delete it.", kept)
	}
	_, err = fmt.Fprintf(out, "Restored %s from %s.\n%s\n", c.DB, c.File, before)
	return err
}

type healthCommand struct {
	Addr   string `placeholder:"ADDR" help:"The address that the server listens on, or its URL: :8080, or :443 with --domain."`
	Domain string `placeholder:"NAME" help:"The server's --domain, if it has one. The check still asks this machine."`
}

func (c healthCommand) run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if strings.Contains(c.Addr, "://") {
		return probe(ctx, strings.TrimRight(c.Addr, "/"), nil)
	}
	host, port, err := net.SplitHostPort(listenAddr(c.Addr, c.Domain))
	if err != nil {
		return fmt.Errorf("%q is not an address like :8080", c.Addr)
	}
	if ip := net.ParseIP(host); host == "" || ip != nil && ip.IsUnspecified() {
		host = "localhost"
	}
	addr := net.JoinHostPort(host, port)
	plain := probe(ctx, "http://"+addr, nil)
	if plain == nil {
		return nil
	}
	// The certificate names the public host and not this address, and nothing private is sent.
	secure := probe(ctx, "https://"+addr, &tls.Config{InsecureSkipVerify: true}) //nolint:gosec // see above
	if secure == nil || errors.Is(secure, errUnhealthy) || c.Domain != "" {
		return secure
	}
	return plain
}

var errUnhealthy = errors.New("is not healthy")

func probe(ctx context.Context, site string, config *tls.Config) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, site+"/healthz", nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{TLSClientConfig: config, DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("no answer from %s: %w", site, err)
	}
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %w: %s", site, errUnhealthy, response.Status)
	}
	return errors.Join(err, response.Body.Close())
}
