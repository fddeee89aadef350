package db_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
)

func execOn(t *testing.T, path, statements string, args ...any) {
	t.Helper()
	old, err := sql.Open("sqlite", path)
	must(t, err)
	_, err = old.ExecContext(t.Context(), statements, args...)
	must(t, err)
	must(t, old.Close())
}

func storedScore(t *testing.T, path, date string) (score game.Score) {
	t.Helper()
	file, err := sql.Open("sqlite", path)
	must(t, err)
	var stored []byte
	must(t, file.QueryRowContext(t.Context(), `SELECT score FROM daily_tries WHERE date = ?`, date).Scan(&stored))
	must(t, file.Close())
	must(t, json.Unmarshal(stored, &score))
	return score
}

// The frozen daily boards are unfinished, so this plays boards to their end and puts their moves in the frozen one's place.
func TestOldDailyTriesGetTheScoresThatTheirGamesGive(t *testing.T) {
	t.Parallel()
	source := hushtest.Start(t)
	source.FixDailyBoards()
	robin := source.Phone("Robin")
	source.PlayDailySlowly(robin.Daily())
	type board struct{ code, date string }
	slow := board{robin.Code, "2027-01-01"}
	turns := storedScore(t, source.Path, slow.date).Turns
	hushtest.Equal(t, "the slow board reaches sudden death", turns[len(turns)-1].SuddenDeath, true)
	var won board
	for day := 0; won.code == ""; day++ {
		hushtest.Equal(t, "a win comes within a week", day < 7, true)
		source.Advance(24 * time.Hour)
		if source.PlayDaily(robin.Daily()) {
			won = board{robin.Code, robin.View().Values("data-daily")[0]}
		}
	}
	source.Stop()

	for version, played := range map[int]board{3: won, 4: slow, 5: won} {
		path := copyOfFixture(t, version)
		execOn(t, path, `
			ATTACH ?1 AS played;
			DELETE FROM main.moves WHERE room_id = (SELECT id FROM main.rooms JOIN main.daily_tries USING (code));
			INSERT INTO main.moves SELECT (SELECT id FROM main.rooms JOIN main.daily_tries USING (code)), 1, seq, events
			FROM played.moves WHERE room_id = (SELECT id FROM played.rooms WHERE code = ?2);
			UPDATE main.daily_tries SET finished = 1`, source.Path, played.code)
		hushtest.Open(t, path).Stop()
		if got, want := storedScore(t, path, "2027-01-01"), storedScore(t, source.Path, played.date); !reflect.DeepEqual(got, want) {
			t.Errorf("format %d gives\n%+v, want\n%+v", version, got, want)
		}
	}
}

func TestOldStreaksCarryOverAndDaysWithoutAResultAreToldAsSuch(t *testing.T) {
	t.Parallel()
	for version, earlier := range map[int]string{
		4: `UPDATE daily_tries SET streak = 4; INSERT INTO daily_tries SELECT session, '2026-12-31', language, 'BBBB', 1, 3 FROM daily_tries`,
		// The code of one try's room has gone to a party that won a game.
		5: `INSERT INTO daily_tries SELECT session, value, language, iif(key, 'BBBB', (
				SELECT code FROM rooms JOIN matches ON room_id = id WHERE number = 1 AND game = 'secret-codes' AND ending ->> '$.outcome' = 'won'
			)), 1 FROM daily_tries, json_each('["2026-12-29", "2026-12-30", "2026-12-31"]')`,
	} {
		path := copyOfFixture(t, version)
		execOn(t, path, earlier)
		site, rooms := thaw(t, version, path)
		robin := rooms["daily"][0]
		before := robin.Get("/daily")
		hushtest.Equal(t, "the figures", before.DailyFigures(), "2027-01-01 3 3")
		hushtest.Equal(t, "the calendar", fmt.Sprint(before.Values("data-mark")), "[played played played unfinished]")
		hushtest.Shows(t, before, "3 boards are from before results were kept")
		hushtest.Shows(t, robin.Get("/daily?day=2026-12-29"), "its result wasn’t kept")
		site.PlayDaily(robin)
		hushtest.Equal(t, "once the frozen board is finished", robin.Get("/daily").DailyFigures(), "2027-01-01 4 4")
	}
}
