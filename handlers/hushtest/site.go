// Package hushtest is the tests' way into Hushword: a real server over real SQLite
// with a clock that the test moves, and phones that use only the public interface.
package hushtest

import (
	"bytes"
	"context"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"hushword/db"
	"hushword/handlers"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/views"
	"hushword/views/decrypt"
	"hushword/views/rivalagents"
	"hushword/views/secretcodes"
)

// Games is every game.
var Games = []*views.Game{decrypt.Game, secretcodes.Game, rivalagents.Game}

// Epoch is the time at which every Site's clock starts.
var Epoch = time.Date(2027, time.January, 1, 20, 0, 0, 0, time.UTC)

// Site is a server on a loopback port.
type Site struct {
	URL    string
	Path   string // of the database
	Store  *db.Store
	Rooms  *live.Rooms
	Server *handlers.Server

	t       testing.TB
	options []Option
	addr    string
	stop    func()

	mu     sync.Mutex
	now    time.Time
	source rand.Source
	log    bytes.Buffer
}

// Option adjusts a Site's configuration each time that it starts.
type Option func(*live.Config, *handlers.Config)

// Rules changes the rules that a site plays one of its games by.
func Rules(id string, change func(*game.Game)) Option {
	return func(_ *live.Config, config *handlers.Config) {
		config.Games = slices.Clone(config.Games)
		i := slices.IndexFunc(config.Games, func(g *views.Game) bool { return g.Rules.ID == id })
		changed, rules := *config.Games[i], *config.Games[i].Rules
		change(&rules)
		changed.Rules, config.Games[i] = &rules, &changed
	}
}

// Start returns a running site with a new database, seeded deals and no rate limits.
func Start(t testing.TB, options ...Option) *Site {
	return Open(t, filepath.Join(t.TempDir(), "hushword.db"), options...)
}

// Open is Start with a given database file.
func Open(t testing.TB, path string, options ...Option) *Site {
	s := &Site{t: t, Path: path, options: options, addr: "127.0.0.1:0", now: Epoch, source: rand.NewPCG(1, 2)}
	s.Resume()
	t.Cleanup(s.Stop)
	return s
}

// Resume starts a stopped site again, on the same port and database.
func (s *Site) Resume() {
	s.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	var err error
	s.Store, err = db.Open(ctx, s.Path)
	Must(s.t, err)
	log := slog.New(slog.NewTextHandler(siteLog{s}, &slog.HandlerOptions{Level: slog.LevelDebug}))
	roomConfig := live.Config{
		Resources: Resources(s.t), Store: s.Store, Log: log, MaxRooms: 10_000, Keep: 30 * 24 * time.Hour, KeepNamed: 400 * 24 * time.Hour,
		Now: s.Now, Source: siteSource{s},
	}
	siteConfig := handlers.Config{Games: Games, Log: log, Unlimited: true}
	for _, option := range s.options {
		option(&roomConfig, &siteConfig)
	}
	roomConfig.Games = views.RulesOf(siteConfig.Games)
	s.Rooms = live.New(roomConfig)
	siteConfig.Rooms = s.Rooms
	s.Server, err = handlers.New(siteConfig)
	Must(s.t, err)

	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.addr)
	Must(s.t, err)
	s.addr = listener.Addr().String()
	s.URL = "http://" + s.addr
	server := &http.Server{Handler: s.Server, ReadHeaderTimeout: time.Minute}
	var running sync.WaitGroup
	running.Go(func() { s.Server.Run(ctx) })
	running.Go(func() { _ = server.Serve(listener) }) // It ends with ErrServerClosed.
	s.stop = sync.OnceFunc(func() {
		_ = server.Close() // Connections are cut, as in a crash.
		cancel()
		running.Wait()
		Must(s.t, s.Store.Close())
	})
}

// Stop cuts every connection and forgets all that is not on disk.
func (s *Site) Stop() { s.stop() }

// Restart is Stop, then Resume.
func (s *Site) Restart() {
	s.Stop()
	s.Resume()
}

// WithPush restarts the site with a new push service as the only one that it may contact.
func (s *Site) WithPush() *PushService {
	service := NewPushService(s.t)
	s.options = append(s.options, service.Option)
	s.Restart()
	s.t.Cleanup(s.Stop) // The service waits for the site's requests when it closes.
	return service
}

// Now returns the site's time.
func (s *Site) Now() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// Advance moves the clock on, with no heartbeat from anyone but the phones named.
func (s *Site) Advance(d time.Duration, awake ...*Phone) {
	s.mu.Lock()
	s.now = s.now.Add(d)
	s.mu.Unlock()
	for _, p := range awake {
		p.Beat()
	}
	s.Rooms.Tick()
}

// Think lets the computers' pauses pass, until they have nothing more to do in this phone's room.
func (s *Site) Think(awake ...*Phone) {
	s.t.Helper()
	r, err := s.Rooms.Get(awake[0].Code)
	Must(s.t, err)
	for range 100 {
		if len(r.State().Thoughts()) == 0 {
			return
		}
		s.Rooms.Think()
		s.Advance(3*time.Second, awake...)
		s.Rooms.Think()
	}
	s.t.Fatal("the computers never finish")
}

// Log returns all that the site has logged, at every level.
func (s *Site) Log() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

// Phone returns a new browser.
func (s *Site) Phone(name string) *Phone { return NewPhone(s.t, s.URL, name) }

type siteLog struct{ *Site }

func (l siteLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.log.Write(p)
}

type siteSource struct{ *Site }

func (s siteSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}
