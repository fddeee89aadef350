package rooms_test

import (
	"database/sql"
	"reflect"
	"strings"
	"testing"
	"time"

	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
)

func stats(t *testing.T, s *roomtest.Server) rooms.Stats {
	t.Helper()
	stats, err := s.Stats(t.Context())
	roomtest.Must(t, err)
	return stats
}

func TestAnIdleRoomLeavesMemoryAndComesBackTheSame(t *testing.T) {
	s := serve(t)
	p := gather(t, s, secretcodes.Game, "Wren", "Robin")
	p.do("Wren", "start")
	p.do("Wren", "clue", "word", "hint0", "number", "1")
	old := p.room()
	s.Advance(4*time.Minute - time.Second)
	gametest.Equal(t, "loaded", stats(t, s).Loaded, 1)
	s.Advance(time.Second)
	gametest.Equal(t, "loaded", stats(t, s).Loaded, 0)

	// Two copies of one room must never both take moves.
	gametest.Refused(t, old.Do(rooms.NewCaller("Wren"), "leave", nil), "refuse.no-room")
	gametest.Equal(t, "the same state", reflect.DeepEqual(p.room().Durable(), old.Durable()), true)
	gametest.Equal(t, "Robin is still away", p.view("Wren").Crew.Chips[1].Away, true)
	p.do("Robin", "guess", "card", "0")
}

func TestAnOpenStreamKeepsARoomInMemory(t *testing.T) {
	s := serve(t)
	room := gather(t, s, secretcodes.Game, "Wren").room()
	television := &rooms.Listener{Wake: func() {}}
	roomtest.Must(t, room.Listen(television))
	s.Advance(time.Hour)
	gametest.Equal(t, "closed", room.Closed(), false)
	room.Unlisten(television)
	s.Advance(time.Second)
	gametest.Equal(t, "closed", room.Closed(), true)
}

func TestARoomLastsItsFullTimeAfterTheLastVisit(t *testing.T) {
	s := serve(t)
	p := gather(t, s, secretcodes.Game, "Wren")
	for range 3 {
		p.wait(59 * time.Minute) // too soon after the last one to be stored
		s.Restart(roomtest.Keep)
		s.Sweep(t.Context())
		p.wait(0)
	}
	visits := func() int {
		visits, err := s.Visits(t.Context(), rooms.NewCaller("Wren"))
		roomtest.Must(t, err)
		return len(visits)
	}
	gametest.Equal(t, "rooms to go back to", visits(), 1)

	s.Restart(roomtest.Keep + time.Hour + time.Second)
	_, err := s.Get(p.code) // even before it is swept
	gametest.Refused(t, err, "refuse.no-room")
	gametest.Equal(t, "rooms to go back to", visits(), 0)
}

// rowCounts covers every table, so one added later cannot be forgotten.
func rowCounts(t *testing.T, path string) map[string]int {
	file, err := sql.Open("sqlite", path)
	roomtest.Must(t, err)
	defer func() { roomtest.Must(t, file.Close()) }()
	var tables string
	roomtest.Must(t, file.QueryRowContext(t.Context(), `SELECT group_concat(name) FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('totals', 'goose_db_version', 'sqlite_sequence')`).Scan(&tables))
	counts := map[string]int{}
	for table := range strings.SplitSeq(tables, ",") {
		var n int
		roomtest.Must(t, file.QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
		counts[table] = n
	}
	return counts
}

func TestExpiryDeletesEveryRowOfARoomAndNoOthers(t *testing.T) {
	store, path := roomtest.Database(t)
	s := roomtest.Serve(t, store, 1, games...)
	play := func() *party {
		p := gather(t, s, secretcodes.Game, "Wren", "Robin")
		p.do("Wren", "words", "step", "0", "words", strings.Join(gametest.Words(30), "\n"))
		p.do("Wren", "start")
		p.do("Wren", "clue", "word", "hint0", "number", "1")
		return p
	}
	kept := play()
	oneRoom := rowCounts(t, path)
	for table, n := range oneRoom {
		if n == 0 {
			t.Fatalf("this story puts nothing in %s", table)
		}
	}
	var expired *rooms.Room
	for range 25 { // more than one batch
		expired = play().room()
	}
	woken := false
	roomtest.Must(t, expired.Listen(&rooms.Listener{Wake: func() { woken = expired.Closed() }}))

	kept.wait(roomtest.Keep)
	kept.wait(2 * time.Hour)
	s.Sweep(t.Context())
	if left := rowCounts(t, path); !reflect.DeepEqual(left, oneRoom) {
		t.Errorf("the tables hold %v, and one room is %v", left, oneRoom)
	}
	gametest.Equal(t, "stored", stats(t, s).Stored, 1)
	gametest.Equal(t, "an open television is told", woken, true)
	_, err := s.Get(expired.Code())
	gametest.Refused(t, err, "refuse.no-room")
	s.Restart(0)
	kept.do("Robin", "guess", "card", "0")
}
