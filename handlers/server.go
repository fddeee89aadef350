// Package handlers owns HTTP: routes, cookies, limits and the event streams. A
// handler parses a request, calls live and answers.
package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/static"
	"hushword/views"
)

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

	// Observe, if set, hears of every finished request but the streams.
	Observe func(route string, status int, took time.Duration)
	// WriteTimeout is how long a client may refuse to read. It defaults to 15 seconds.
	WriteTimeout time.Duration
}

// Server is the whole site.
type Server struct {
	Config
	base     string // "" or a path such as "/games"
	echo     *echo.Echo
	views    *views.Views
	assets   *static.Assets
	origins  *http.CrossOriginProtection
	limits   *limits
	streams  *hub
	previews *views.Previews
	tags     *viewTags
}

// New returns the site. Its streams deliver nothing until Run is called.
func New(config Config) (s *Server, err error) {
	if config.WriteTimeout == 0 {
		config.WriteTimeout = 15 * time.Second
	}
	s = &Server{Config: config, echo: echo.New(), origins: http.NewCrossOriginProtection()}
	s.limits, s.streams = newLimits(config.Unlimited, config.MaxConnections), newHub(config.Log, config.WriteTimeout)
	if s.BaseURL != nil {
		base := *s.BaseURL
		base.Host = canonicalHost(base.Scheme, base.Host)
		s.BaseURL = &base
		s.base = strings.TrimRight(s.BaseURL.Path, "/")
		// A proxy may rewrite Host, and older browsers send only Origin to compare with it.
		if err := s.origins.AddTrustedOrigin(s.BaseURL.Scheme + "://" + s.BaseURL.Host); err != nil {
			return nil, err
		}
	}
	if err := checkMoves(s.Games); err != nil {
		return nil, err
	}
	s.assets, err = static.Load()
	if err != nil {
		return nil, err
	}
	s.views, err = views.New(views.Config{Base: s.base, Assets: s.assets, Games: s.Games, Wordings: wordings, Now: s.Rooms.Now})
	if err != nil {
		return nil, err
	}
	s.previews, s.tags = views.NewPreviews(s.assets), newViewTags()
	s.routes()
	return s, nil
}

func (s *Server) routes() {
	e, read := s.echo, []string{http.MethodGet, http.MethodHead}
	e.HTTPErrorHandler = s.fail
	e.Pre(s.trimPath)
	e.Use(s.guard)

	e.Match(read, "/healthz", s.health)
	e.Match(read, "/static/:name", s.asset)
	e.Match(read, "/favicon.ico", s.favicon)
	e.Match(read, "/robots.txt", s.robots)
	e.Match(read, "/manifest.webmanifest", s.manifest)

	e.Match(read, "/", s.home, s.limited)
	e.Match(read, "/daily", s.daily, s.limited)
	e.POST("/daily", s.playDaily, s.limited)
	e.Match(read, "/tv", s.tune, s.limited)
	e.Match(read, "/tv/:code", s.tune, s.limited)
	e.Match(read, "/how/:game", s.rules, s.limited)
	for path, handler := range map[string]echo.HandlerFunc{
		"/create": s.create, "/alone": s.alone, "/learn": s.learn, "/join": s.join, "/language": s.setLanguage,
	} {
		e.POST(path, handler, s.limited)
		e.Match(read, path, func(c echo.Context) error { return s.redirect(c, "/") })
	}

	e.Match(read, "/r/:code", s.room, s.limited)
	e.Match(read, "/r/:code/tv", s.room, s.limited)
	e.GET("/r/:code/events", s.events, s.limited)
	e.GET("/r/:code/tv/events", s.events, s.limited)
	s.routePolls()
	s.routeRecaps(read)
	e.Match(read, "/r/:code/qr.svg", s.qr, s.limited)
	e.Match(read, "/r/:code/move/:token", s.move, s.limited)
	e.Match(read, "/r/:code/list", s.withList(s.editList), s.limited)
	e.Match(read, "/r/:code/words.txt", s.withList(s.downloadList), s.limited)
	e.POST("/r/:code/"+beatAction, s.beat, s.limited)
	e.POST("/r/:code/:action", s.act, s.limited)
	// A refused post leaves its address in the browser, and someone may open it.
	e.Match(read, "/r/:code/:action", func(c echo.Context) error { return s.redirect(c, "/r/"+url.PathEscape(c.Param("code"))) })
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }

// Run delivers pushes until ctx ends, and then ends every stream.
func (s *Server) Run(ctx context.Context) { s.streams.run(ctx, s.limits.forgetIdle) }

// Streams returns how many streams are open.
func (s *Server) Streams() int { return s.streams.count() }
