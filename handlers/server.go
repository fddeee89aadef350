// Package handlers owns the site's routes. A handler reads a request, calls package live and answers.
// Routes come in groups, each a small type that holds only what it needs, and routes.go lists them.
// Every request passes through middleware.go, and every error is answered in refusals.go.
package handlers

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/handlers/guard"
	"hushword/handlers/stream"
	"hushword/internal/live"
	"hushword/internal/notify"
	"hushword/internal/person"
	"hushword/views"
)

// MaxHeaderBytes is for the http.Server that serves the site.
const MaxHeaderBytes = guard.MaxHeaderBytes

// Config is what the handlers need from the program around them.
type Config struct {
	Rooms *live.Rooms
	Games []*views.Game
	Log   *slog.Logger

	BaseURL *url.URL       // the public address, if the host gave one
	Proxies []netip.Prefix // whose forwarded headers count
	// LANHost, such as "192.168.1.20:8080", replaces localhost in links for other phones.
	LANHost   string
	Unlimited bool // no limits for one address or browser; those of the whole server stay
	// MaxConnections is what Listen admits, and sizes the limits on streams. Zero is no limit.
	MaxConnections int

	// PushHosts are the push services that may be contacted. With none, no notification is offered or sent.
	PushHosts notify.Hosts
	// PushTransport is for tests, whose push service has a certificate of its own.
	PushTransport http.RoundTripper

	// Observe, if set, hears of every finished request but the streams.
	Observe func(route string, status int, took time.Duration)
	// WriteTimeout is how long a client may refuse to read. It defaults to 15 seconds.
	WriteTimeout time.Duration
}

// Server is the whole site.
type Server struct {
	Config
	site *site
	echo *echo.Echo
	hub  *stream.Hub
}

// New returns the site. Its streams deliver nothing until Run is called.
func New(config Config) (*Server, error) {
	if config.WriteTimeout == 0 {
		config.WriteTimeout = 15 * time.Second
	}
	if err := checkMoveNames(config.Games); err != nil {
		return nil, err
	}
	site, err := newSite(config)
	if err != nil {
		return nil, err
	}
	s := &Server{Config: config, site: site, echo: echo.New(), hub: stream.NewHub(config.Log, config.WriteTimeout, site.people.Current)}
	s.echo.Use(s.middleware)
	newRoutes(config, site, s.hub).register(router{s.echo})
	return s, nil
}

// site is what every request needs, whatever its route.
type site struct {
	base     string // "" or a path such as "/games"
	views    *views.Views
	guard    *guard.Guard
	log      *slog.Logger
	people   *person.People
	notifier *notify.Notifier
}

func newSite(config Config) (s *site, err error) {
	s = &site{log: config.Log, people: person.New(config.Rooms)}
	config.Rooms.AlsoSweep(s.people.Sweep)
	s.notifier = notify.New(notify.Config{
		Rooms: config.Rooms, People: s.people, Hosts: config.PushHosts, Transport: config.PushTransport, Word: s.wordNotice,
	})
	if config.BaseURL != nil {
		s.base = strings.TrimRight(config.BaseURL.Path, "/")
	}
	s.guard, err = guard.New(guard.Config{
		Log: config.Log, BaseURL: config.BaseURL, Proxies: config.Proxies, LANHost: config.LANHost,
		Unlimited: config.Unlimited, MaxConnections: config.MaxConnections,
	})
	if err != nil {
		return nil, err
	}
	s.views, err = views.New(views.Config{Base: s.base, Games: config.Games, Wordings: wordings, Now: config.Rooms.Now})
	return s, err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	trimPath(r.URL, s.site.base)
	s.echo.ServeHTTP(w, r)
}

// Listen puts the limits on connections around a TCP listener that server is about to serve.
func (s *Server) Listen(server *http.Server, listener net.Listener) net.Listener {
	return s.site.guard.Listen(server, listener)
}

// Run delivers pushes and notifications until ctx ends, and then ends every stream.
func (s *Server) Run(ctx context.Context) {
	var chores sync.WaitGroup
	chores.Go(func() { s.site.guard.Limits.Run(ctx) })
	chores.Go(func() { s.site.notifier.Run(ctx) })
	s.hub.Run(ctx)
	chores.Wait()
}

// People returns who the site's browsers are.
func (s *Server) People() *person.People { return s.site.people }

// Notifier returns what sends the site's notifications.
func (s *Server) Notifier() *notify.Notifier { return s.site.notifier }

// Streams returns how many streams are open.
func (s *Server) Streams() int { return s.hub.Count() }
