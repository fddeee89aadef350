package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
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

func (c backupCommand) run(ctx context.Context) error { return db.Backup(ctx, c.DB, c.File) }

type healthCommand struct {
	Addr string `default:":8080" help:"The address that the server listens on, or its URL."`
}

func (c healthCommand) run(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if strings.Contains(c.Addr, "://") {
		return probe(ctx, strings.TrimRight(c.Addr, "/"), nil)
	}
	host, port, err := net.SplitHostPort(c.Addr)
	if err != nil {
		return fmt.Errorf("%q is not an address like :8080", c.Addr)
	}
	if ip := net.ParseIP(host); host == "" || ip != nil && ip.IsUnspecified() {
		host = "localhost"
	}
	addr := net.JoinHostPort(host, port)
	plain := probe(ctx, "http://"+addr, nil)
	// The certificate names the public host and not this address, and nothing private is sent.
	if plain == nil || probe(ctx, "https://"+addr, &tls.Config{InsecureSkipVerify: true}) == nil { //nolint:gosec // see above
		return nil
	}
	return plain
}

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
		err = fmt.Errorf("%s is not healthy: %s", site, response.Status)
	}
	return errors.Join(err, response.Body.Close())
}
