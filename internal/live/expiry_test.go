package live_test

import (
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"hushword/db"
	"hushword/handlers/hushtest"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/words/importer"
)

func TestARoomLastsItsFullTimeAfterTheLastVisit(t *testing.T) {
	v := open(t)
	p := gather(t, v, secretcodes.Game, "Wren")
	for range 3 {
		p.wait(59 * time.Minute) // too soon after the last one to be stored
		v.Restart(v.Keep)
		v.Sweep(t.Context())
		p.wait(0)
	}
	visits := func() int {
		visits, err := v.RecentRooms(t.Context(), quota.Address{}, access.NewCaller("Wren"))
		hushtest.Must(t, err)
		return len(visits)
	}
	hushtest.Equal(t, "rooms to go back to", visits(), 1)

	v.Restart(v.Keep + time.Hour + time.Second)
	_, err := v.Get(p.code) // even before it is swept
	hushtest.Refused(t, err, live.ErrNoRoom)
	hushtest.Equal(t, "rooms to go back to", visits(), 0)
}

// rowCounts covers every table, so one added later cannot be forgotten.
func rowCounts(t *testing.T, path string) map[string]int {
	file, err := sql.Open("sqlite", path)
	hushtest.Must(t, err)
	defer func() { hushtest.Must(t, file.Close()) }()
	var tables string
	hushtest.Must(t, file.QueryRowContext(t.Context(), `SELECT group_concat(name) FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('totals', 'sweeps', 'goose_db_version', 'sqlite_sequence')`).Scan(&tables))
	counts := map[string]int{}
	for table := range strings.SplitSeq(tables, ",") {
		var n int
		hushtest.Must(t, file.QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
		counts[table] = n
	}
	return counts
}

func TestExpiryDeletesEveryRowOfARoomAndNoOthers(t *testing.T) {
	store, path := hushtest.Database(t)
	v := hushtest.NewVenue(t, store, 1)
	play := func() *party {
		p := gather(t, v, secretcodes.Game, "Wren", "Robin")
		p.do("Wren", room.SetWords{Reading: importer.Reading{Words: gametest.Words(30)}})
		p.do("Wren", room.Say{Text: "hello"})
		for _, command := range []room.Command{room.Start{}, room.End{}, room.ToLobby{}} {
			p.do("Wren", command)
		}
		p.do("Robin", room.Leave{})
		p.do("Robin", room.Join{Name: "Robin"})
		p.do("Wren", room.Start{})
		p.play("Wren", secretcodes.GiveClue{Word: "hint0", Number: 1})
		id := p.room().ID()
		hushtest.Must(t, store.Write(func(ctx context.Context, q *db.Queries) error {
			return errors.Join(q.PutCall(ctx, db.PutCallParams{RoomID: id}), q.PutNotified(ctx, db.PutNotifiedParams{RoomID: id}))
		}))
		return p
	}
	kept := play()
	oneRoom := rowCounts(t, path)
	ofPeople := []string{"daily_tries", "profiles", "devices", "link_codes", "subscriptions"} // These outlast any room.
	for table, n := range oneRoom {
		if n == 0 && !slices.Contains(ofPeople, table) {
			t.Fatalf("this story puts nothing in %s", table)
		}
	}
	var expired *live.Room
	for range 25 { // more than one batch
		expired = play().room()
	}
	woken := false
	hushtest.Must(t, expired.Listen(&live.Listener{Wake: func() { woken = expired.Closed() }}))

	kept.wait(v.Keep)
	kept.wait(2 * time.Hour)
	v.Sweep(t.Context())
	if left := rowCounts(t, path); !reflect.DeepEqual(left, oneRoom) {
		t.Errorf("the tables hold %v, and one room is %v", left, oneRoom)
	}
	hushtest.Equal(t, "stored", stats(t, v).Stored, 1)
	hushtest.Equal(t, "an open television is told", woken, true)
	_, err := v.Get(expired.Code())
	hushtest.Refused(t, err, live.ErrNoRoom)
	v.Restart(0)
	kept.play("Robin", secretcodes.Guess{Card: 0})
}
