// Package roomtest plays seeded evenings in real rooms over real SQLite, with no
// HTTP: browsers read their views, use the forms in them, and come and go.
package roomtest

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/rooms"
	"hushword/internal/words"
)

// Keep is how long a Server's idle rooms last.
const Keep = 7 * 24 * time.Hour

var library = sync.OnceValues(func() (*words.Library, error) { return words.Open("") })

// Database opens a new database that lasts as long as the test.
func Database(t testing.TB) (store *db.Store, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "hushword.db")
	store, err := db.Open(context.Background(), path)
	Must(t, err)
	t.Cleanup(func() { Must(t, store.Close()) })
	return store, path
}

// Server is some rooms with a clock and dice of their own. Many can share a store.
type Server struct {
	*rooms.Rooms
	Time time.Time
}

// Serve starts a server. Anything that it logs fails the test.
func Serve(t testing.TB, store *db.Store, seed uint64, games ...*game.Game) *Server {
	t.Helper()
	lists, err := library()
	Must(t, err)
	s := &Server{Time: time.Date(2027, time.January, 1, 20, 0, 0, 0, time.UTC)}
	s.Rooms = rooms.New(rooms.Config{
		Store: store, Games: games, Library: lists, Log: slog.New(slog.NewTextHandler(failing{t}, nil)),
		MaxRooms: 10_000, Keep: Keep, Now: func() time.Time { return s.Time }, Source: rand.NewPCG(seed, 2),
	})
	return s
}

// Restart forgets all that is not on disk, and comes back after an outage.
func (s *Server) Restart(outage time.Duration) {
	s.Time = s.Time.Add(outage)
	s.Rooms = rooms.New(s.Config)
}

// Advance lets time pass.
func (s *Server) Advance(d time.Duration) {
	s.Time = s.Time.Add(d)
	s.Tick()
}

type failing struct{ testing.TB }

func (f failing) Write(line []byte) (int, error) {
	f.Errorf("the server logged %s", line)
	return len(line), nil
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
