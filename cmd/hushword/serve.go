package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"hushword/db"
	"hushword/handlers"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/words"
	"hushword/views"
)

// shutdownGrace is how long requests under way may take once the server is told to stop.
const shutdownGrace = time.Second

// idleTimeout outlasts the two minutes for which Caddy reuses a connection. Caddy answers 502 if one closes under a post.
const idleTimeout = 150 * time.Second

const (
	// redirectTimeout bounds a whole request on the port that only redirects.
	redirectTimeout = 10 * time.Second
	// stalledAfter is how long an HTTP/2 connection may take no byte. A stream's own
	// deadline cannot end it then, because the frame that would reset it cannot be sent either.
	stalledAfter = 15 * time.Second
)

// run serves until ctx ends. It checks every option before it touches the database.
func (c *serveCommand) run(ctx context.Context, out, logs io.Writer) (err error) {
	if err := c.applyDomain(); err != nil {
		return err
	}
	log, logErr := c.logger(logs)
	base, baseErr := c.baseURL()
	proxies, proxyErr := c.proxies()
	tlsConfig, tlsErr := c.tlsConfig()
	keeper, keeperErr := c.certificateKeeper(log)
	pushHosts, pushErr := c.pushHosts()
	library, wordsErr := words.Open(c.WordsDir)
	if err := errors.Join(logErr, baseErr, proxyErr, tlsErr, keeperErr, pushErr, wordsErr); err != nil {
		return err
	}
	warnOfGuessedEncodings(log, library)
	ports, err := c.listen(ctx)
	if err != nil {
		return err
	}
	backups := db.Backups{Days: c.BackupDays, Log: log, Now: time.Now}
	store, err := db.OpenAlone(ctx, c.DB, backups)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	connections, unlimited := c.connections(log), c.RateLimits == "off"
	c.limitMemory()
	loadedShare := roomsPerAddress
	if unlimited {
		loadedShare = 0
	}
	rooms := live.New(live.Config{
		Resources: room.Resources{Games: views.RulesOf(games), Library: library}, Store: store, Log: log,
		MaxRooms: c.MaxRooms, Keep: days(c.KeepDays), KeepNamed: days(c.KeepNamedDays),
		MaxBytes: int64(c.MaxDBMB) << 20, MaxLoaded: max(c.maxConnections()*2/3, 2*roomsPerAddress), LoadedShare: loadedShare,
	})
	here := locate(ports.site.Addr())
	site, err := handlers.New(handlers.Config{
		Rooms: rooms, Games: games, Log: log, BaseURL: base, Proxies: proxies, LANHost: here.lan,
		Unlimited: unlimited, MaxConnections: connections, PushHosts: pushHosts,
	})
	if err != nil {
		return err
	}

	ctx, restoreSignals := handleTerminalSignals(ctx)
	defer restoreSignals()
	ctx, stop := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	if ports.metrics != nil {
		metrics := newServer(serveMetrics(site), log)
		running.Go(func() { stop(serve(ctx, metrics, ports.metrics)) })
	}
	server := newServer(site, log)
	server.TLSConfig = tlsConfig
	if keeper != nil {
		server.TLSConfig = keeper.TLSConfig()
	}
	if ports.redirect != nil {
		redirect := newServer(keeper.Redirect(base), log)
		redirect.ReadTimeout, redirect.WriteTimeout = redirectTimeout, redirectTimeout
		redirect.SetKeepAlivesEnabled(false)
		running.Go(func() { stop(serve(ctx, redirect, site.Listen(redirect, ports.redirect))) })
	}
	running.Go(func() { rooms.Run(ctx) })
	running.Go(func() { site.Run(ctx) })
	running.Go(func() { stop(serve(ctx, server, site.Listen(server, ports.site))) })
	if keeper != nil {
		// The authority checks the name by calling this server, so it must be serving by now.
		if err := keeper.Obtain(ctx); err != nil {
			stop(err)
		}
		running.Go(func() { keeper.Watch(ctx) })
	}
	if ctx.Err() == nil {
		c.announce(out, here)
		log.Info("serving", "addr", ports.site.Addr().String(), "version", version)
		running.Go(func() { backups.Run(ctx, store, rooms.TrustedNow) })
	}

	running.Wait()
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	log.Info("stopped")
	return nil
}

func days(n int) time.Duration { return time.Duration(n) * 24 * time.Hour }

// newServer sets no WriteTimeout, which would cut streams off. The handlers set their own deadlines.
func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    handlers.MaxHeaderBytes,
		// By default each HTTP/2 connection may make the server hold megabytes.
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: 100, MaxReadFrameSize: 16 << 10, MaxReceiveBufferPerConnection: 256 << 10, WriteByteTimeout: stalledAfter,
		},
		// net/http logs broken handshakes with the client's address, so its lines are kept to the debug level.
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
}

// serve returns nil once ctx has ended and the server has stopped.
func serve(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() {
		if server.TLSConfig != nil {
			failed <- server.ServeTLS(listener, "", "")
		} else {
			failed <- server.Serve(listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	// Connections that are still open at the deadline are cut when the process exits.
	// Closing them here could take five seconds each, if a TLS client has stopped reading.
	go func() {
		_ = server.Shutdown(deadline)
		cancel()
	}()
	<-deadline.Done()
	return nil
}
