//go:build linux

package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
)

const (
	starts      = 9
	modelPhones = 40
	// The code of the last copy, by which to check that copies are real rooms.
	lastCopy = "ZZZZZZZZ"
)

func startup(ctx context.Context, o options, out io.Writer) error {
	s := o.subjects()[0]
	if err := timeStarts(ctx, s, 0, out); err != nil {
		return err
	}
	o.phones = modelPhones
	c, err := assemble(ctx, s, o)
	if err != nil {
		return err
	}
	defer c.close()
	err = each(ctx, c.rooms, setUpWidth, func(r *room) (err error) {
		for err == nil && !r.over() {
			err = r.play(ctx, time.Now(), new(tally))
		}
		return err
	})
	if _, stopErr := c.stop(); err != nil || stopErr != nil {
		return errors.Join(err, stopErr)
	}
	stored, err := multiply(ctx, s.db, len(c.rooms), o.stored)
	if err != nil {
		return err
	}
	return timeStarts(ctx, s, stored, out)
}

func timeStarts(ctx context.Context, s subject, stored int, out io.Writer) error {
	var times []time.Duration
	var idle cost
	// The first start is not counted: it creates the database, or meets a cold cache.
	for i := range starts + 1 {
		p, err := s.start(ctx)
		if err != nil {
			return err
		}
		idle, err = p.cost()
		if err == nil && stored > 0 {
			_, err = p.expect(ctx, http.StatusOK, request{method: http.MethodGet, path: "/r/" + lastCopy + "/tv"})
		}
		if _, stopErr := p.stop(); err != nil || stopErr != nil {
			return errors.Join(err, stopErr)
		}
		if i > 0 {
			times = append(times, p.startUp)
		}
	}
	file, err := os.Stat(s.db)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%d stored games (%.1f MB): start to healthy in %.1f ms (median of %d, slowest %.1f ms), memory %.1f MB\n",
		stored, float64(file.Size())/megabyte, percentile(times, 50), starts, percentile(times, 100), idle.rss/megabyte)
	return err
}

// multiply copies the finished games in rooms 1 to models until there are as
// many as wanted, and returns how many the database then holds.
func multiply(ctx context.Context, path string, models, wanted int) (stored int, err error) {
	db, err := sql.Open("sqlite", path+"?_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)&_pragma=cache_size(-65536)")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// CROSS JOIN fixes the order of the loops, so rows are appended in the order of their keys.
	copies := fmt.Sprintf(`WITH RECURSIVE copies (n, model) AS (SELECT %[1]d + 1, 1 UNION ALL SELECT n + 1, n %% %[1]d + 1 FROM copies WHERE n < %[2]d) `, models, wanted)
	script := copies + `INSERT INTO rooms (id, code, create_key, active_at, settings)
		SELECT n, 'copy' || n, create_key || n, active_at, settings FROM copies CROSS JOIN rooms ON id = model;
		UPDATE rooms SET code = '` + lastCopy + `' WHERE id = (SELECT max(id) FROM rooms);`
	for _, table := range []string{"players", "matches", "moves"} {
		var columns string
		if err := db.QueryRowContext(ctx, `SELECT group_concat(name) FROM pragma_table_info(?) WHERE name != 'room_id'`, table).Scan(&columns); err != nil {
			return 0, err
		}
		script += copies + fmt.Sprintf(`INSERT INTO %[1]s (room_id, %[2]s) SELECT n, %[2]s FROM copies CROSS JOIN %[1]s ON room_id = model;`, table, columns)
	}
	if _, err := db.ExecContext(ctx, script+`PRAGMA journal_mode = WAL`); err != nil {
		return 0, err
	}
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM matches`).Scan(&stored)
	return stored, err
}
