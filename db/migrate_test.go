package db_test

import (
	"database/sql"
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// The frozen evening of format 1 has none of the settings that format 2 moved, so this puts them in as format 1 wrote them.
func TestFormat2KeepsTokensNoticesAndRemarks(t *testing.T) {
	path := copyOfFixture(t, 1)
	old, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = old.ExecContext(t.Context(), `
		UPDATE rooms SET settings = json_set(settings, '$.tokens', 11,
			'$.own.remarks', json('[{"id":"words.dropped-duplicate","word":"{\"id\":\"words.x","n":2}]'),
			'$.traces', json_array(json_object('session', (SELECT session FROM players WHERE room_id = id AND joined = 2), 'notice', 'notice.removed')))
		WHERE settings ->> '$.own.count' > 0;
		INSERT INTO rooms (code, create_key, active_at, settings) VALUES ('BBBB', 'damaged', 4e9, '{"tokens":');`)
	must(t, err)
	must(t, old.Close())

	site, rooms := thaw(t, 1, path)
	host, guest := rooms["codes half played"][0], rooms["codes half played"][1]
	host.Do("end")
	host.Do("rematch")
	hushtest.Equal(t, "tokens", host.View().State("tokens"), "11")
	host.Do("end")
	host.Do("lobby")
	hushtest.Equal(t, "the remark", host.View().Find(".remarks").Text(), `Dropped 2 duplicates: {"id":"words.x`)
	guest.Do("watch")
	hushtest.Equal(t, "the notice", strings.Contains(guest.View().Text(), "The host removed you"), true)
	hushtest.Equal(t, "the damaged room", site.Phone("Jay").Get("/r/BBBB").Status, http.StatusServiceUnavailable)
}
