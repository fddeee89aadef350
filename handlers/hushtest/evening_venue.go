package hushtest

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/words"
	"hushword/views"
)

// builtInLists is shared, so that each list is parsed once and not by every test.
var builtInLists = sync.OnceValues(func() (*words.Library, error) { return words.Open("") })

// Resources returns the built-in word lists with these games or, if none is named, with every game.
func Resources(t testing.TB, games ...*game.Game) room.Resources {
	t.Helper()
	library, err := builtInLists()
	Must(t, err)
	if games == nil {
		games = views.RulesOf(Games)
	}
	games = slices.Clone(games)
	for i, g := range games { // Tests name a game by its bare rules.
		if played := game.Find(views.RulesOf(Games), func(other *game.Game) bool { return other.ID == g.ID }); g.Computer == nil && played != nil {
			games[i] = g.PlayedBy(played.Computer)
		}
	}
	return room.Resources{Games: games, Library: library}
}

// Database opens a new database that lasts as long as the test.
func Database(t testing.TB) (store *db.Store, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "hushword.db")
	store, err := db.Open(context.Background(), path)
	Must(t, err)
	t.Cleanup(func() { Must(t, store.Close()) })
	return store, path
}

// Venue is a live.Rooms with its own clock and random source, and no HTTP. Many can share a store.
type Venue struct {
	*live.Rooms
	Time time.Time
}

// NewVenue offers the games of Resources. Any warning or error that it logs fails the test.
func NewVenue(t testing.TB, store *db.Store, seed uint64, games ...*game.Game) *Venue {
	t.Helper()
	v := &Venue{Time: Epoch}
	v.Rooms = live.New(live.Config{
		Resources: Resources(t, games...), Store: store, Log: slog.New(slog.NewTextHandler(failingLog{t}, &slog.HandlerOptions{Level: slog.LevelWarn})),
		MaxRooms: 10_000, Keep: 7 * 24 * time.Hour, Now: func() time.Time { return v.Time }, Source: rand.NewPCG(seed, 2),
	})
	return v
}

// Restart forgets all that is not on disk, and comes back after an outage.
func (v *Venue) Restart(outage time.Duration) {
	v.Time = v.Time.Add(outage)
	v.Rooms = live.New(v.Config)
}

// Advance lets time pass.
func (v *Venue) Advance(d time.Duration) {
	v.Time = v.Time.Add(d)
	v.Tick()
}

type failingLog struct{ testing.TB }

func (f failingLog) Write(line []byte) (int, error) {
	f.Errorf("the server logged %s", line)
	return len(line), nil
}

// SameRoom reports whether two states agree in all that a restart must bring back.
func SameRoom(a, b *room.State) bool { return reflect.DeepEqual(durable(*a), durable(*b)) }

// durable names what a restart may change, so that a field added to room.State is
// compared unless it is listed here. Only reflection reaches those fields.
func durable(s room.State) room.State {
	field := func(name string) reflect.Value {
		private := reflect.ValueOf(&s).Elem().FieldByName(name)
		return reflect.NewAt(private.Type(), private.Addr().UnsafePointer()).Elem()
	}
	// The games follow from the settings, and hold functions, which never compare as equal.
	for _, name := range []string{"away", "people", "settledTable", "game", "games"} {
		field(name).SetZero()
	}
	settings, _ := reflect.TypeAssert[*room.Settings](field("settings").Addr())
	settings.Clock = settings.Clock.GoingOnFrom(time.Time{})
	if field("players").Len() == 0 {
		field("players").SetZero()
	}
	activeAt, _ := reflect.TypeAssert[time.Time](field("activeAt"))
	field("activeAt").Set(reflect.ValueOf(time.Unix(activeAt.Unix(), 0)))
	return s
}
