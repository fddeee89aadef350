package db_test

import (
	"database/sql"
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room/access"
)

// The frozen evening of format 1 has none of the settings that format 2 moved, so this puts them in as format 1 wrote them.
func TestFormat2KeepsTokensNoticesAndRemarks(t *testing.T) {
	path, cookie := copyOfFixture(t, 1), strings.Repeat("A", 26)
	old, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = old.ExecContext(t.Context(), `
		UPDATE rooms SET settings = json_set(settings, '$.tokens', 11,
			'$.own.remarks', json('[{"id":"words.dropped-duplicate","word":"{\"id\":\"words.x","n":2}]'),
			'$.traces', json_array(json_object('session', ?, 'notice', 'notice.removed')))
		WHERE settings ->> '$.own.count' > 0`, string(access.NewCaller(cookie).Session()))
	must(t, err)
	_, err = old.ExecContext(t.Context(), `INSERT INTO rooms (code, create_key, active_at, settings) VALUES ('BBBB', 'damaged', 4e9, '{"tokens":')`)
	must(t, err)
	must(t, old.Close())

	site, rooms := thaw(t, 1, path)
	host := rooms["codes half played"][0]
	guest := site.Phone("Lark").Visit(host.Code)
	guest.Header.Set("Cookie", "hushword="+cookie)
	host.Do("end")
	host.Do("rematch")
	hushtest.Equal(t, "tokens", host.View().State("tokens"), "11")
	host.Do("end")
	host.Do("lobby")
	hushtest.Equal(t, "the remark", host.View().Find(".remarks").Text(), `Dropped 2 duplicates: {"id":"words.x`)
	hushtest.Equal(t, "the notice", strings.Contains(guest.View().Text(), "The host removed you"), true)
	hushtest.Equal(t, "the damaged room", site.Phone("Jay").Get("/r/BBBB").Status, http.StatusServiceUnavailable)
}

// Format 4 stored a streak as a number, marked a daily board only while it was on screen, and let anyone into a room for one.
func TestFormat5KeepsStreaksCoversDailyBoardsAndClosesRoomsForOne(t *testing.T) {
	path := copyOfFixture(t, 4)
	old, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = old.ExecContext(t.Context(), `
		UPDATE daily_tries SET streak = 13;
		INSERT INTO daily_tries SELECT session, '2026-12-31', language, 'BBBB', 1, 12 FROM daily_tries;
		UPDATE matches SET link = 'practice', words = (SELECT words FROM matches JOIN rooms ON id = room_id JOIN daily_tries USING (code))
		WHERE game = 'secret-codes' AND ending IS NOT NULL`)
	must(t, err)
	must(t, old.Close())

	site, rooms := thaw(t, 4, path)
	robin, stranger := rooms["daily"][0], site.Phone("Teal")
	hushtest.Equal(t, "the streak", robin.Get("/daily").Values("data-streak")[0], "12")
	hushtest.Shows(t, stranger.Get(robin.Room()), "This room is private")
	hushtest.Shows(t, robin.View(), "gives up your one try")
	shared := stranger.Get("/g/practice")
	hushtest.Shows(t, shared, "Hushword 2027-01-01, English (practice)")
	hushtest.Hides(t, shared, "data-word")
	hushtest.Equal(t, "joining a party", stranger.Visit(rooms["together"][0].Code).Can("join"), true)
}
