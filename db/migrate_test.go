package db_test

import (
	"database/sql"
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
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
		WHERE settings ->> '$.own.count' > 0`, string(room.NewCaller(cookie).Session()))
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
