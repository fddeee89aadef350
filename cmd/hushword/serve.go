package main

import (
	"context"
	"errors"
	"fmt"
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

// run serves until ctx ends. It checks every option before it touches the database.
func (c *serveCommand) run(ctx context.Context, out, logs io.Writer) (err error) {
	log, logErr := c.logger(logs)
	base, baseErr := c.baseURL()
	proxies, proxyErr := c.proxies()
	tlsConfig, tlsErr := c.tlsConfig()
	library, wordsErr := words.Open(c.WordsDir)
	if err := errors.Join(logErr, baseErr, proxyErr, tlsErr, wordsErr); err != nil {
		return err
	}
	warnOfGuessedEncodings(log, library)
	listener, err := listen(ctx, c.Addr, "--addr")
	if err != nil {
		return err
	}
	var metricsListener net.Listener
	if c.MetricsAddr != "" {
		metricsListener, err = listen(ctx, c.MetricsAddr, "--metrics-addr")
		if err != nil {
			return err
		}
	}
	store, err := db.OpenAlone(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	connections, unlimited := c.connections(log), c.RateLimits == "off"
	limitMemory(c.MaxConnections)
	loadedShare := roomsPerAddress
	if unlimited {
		loadedShare = 0
	}
	rooms := live.New(live.Config{
		Resources: room.Resources{Games: views.RulesOf(games), Library: library}, Store: store, Log: log,
		MaxRooms: c.MaxRooms, Keep: days(c.KeepDays), KeepNamed: days(c.KeepNamedDays),
		MaxBytes: int64(c.MaxDBMB) << 20, MaxLoaded: max(c.MaxConnections*2/3, 2*roomsPerAddress), LoadedShare: loadedShare,
	})
	here := locate(listener.Addr())
	site, err := handlers.New(handlers.Config{
		Rooms: rooms, Games: games, Log: log, BaseURL: base, Proxies: proxies, LANHost: here.lan,
		Unlimited: unlimited, MaxConnections: connections,
	})
	if err != nil {
		return err
	}

	ctx, restoreSignals := handleTerminalSignals(ctx)
	defer restoreSignals()
	ctx, stop := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	if metricsListener != nil {
		metrics := newServer(serveMetrics(site), log)
		running.Go(func() { stop(serve(ctx, metrics, metricsListener)) })
	}
	server := newServer(site, log)
	server.TLSConfig = tlsConfig
	listener = site.Listen(server, listener)
	running.Go(func() { rooms.Run(ctx) })
	running.Go(func() { site.Run(ctx) })
	running.Go(func() { stop(serve(ctx, server, listener)) })
	c.announce(out, here)
	log.Info("serving", "addr", listener.Addr().String(), "version", version)

	running.Wait()
	log.Info("stopped")
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func days(n int) time.Duration { return time.Duration(n) * 24 * time.Hour }

func listen(ctx context.Context, addr, flag string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, errAddressInUse):
		return nil, fmt.Errorf("the address %s is already in use: stop the other program, or choose another port with %s", addr, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s: %w", addr, errors.Unwrap(err))
	}
	return listener, nil
}

// newServer sets no WriteTimeout, which would cut streams off. The handlers set their own deadlines.
func newServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    handlers.MaxHeaderBytes,
		// By default each HTTP/2 connection may make the server hold megabytes.
		HTTP2: &http.HTTP2Config{MaxConcurrentStreams: 100, MaxReadFrameSize: 16 << 10, MaxReceiveBufferPerConnection: 256 << 10},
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
