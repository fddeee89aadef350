package db

import (
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// SQLite applies any log that it finds beside a database, even one that a crash left
// before a backup was copied over the file. Stamps tie a log to the file that it continues.
//
// A stamp is two random numbers in SQLite's user_version. The first commit after the file
// has become whole writes a new stamp to the log, whose first number is the file's second.
// So the file has either the log's stamp, once it has been copied there, or the one before.
type stamp uint32

// stampRange bounds each of the two numbers, so that together they fit a signed 32-bit integer.
const stampRange = 1 << 15

func (s stamp) next() stamp { return s%stampRange*stampRange + rand.N[stamp](stampRange) } //nolint:gosec // A stamp is no secret.

func (s stamp) continues(file stamp) bool { return s == file || s/stampRange == file%stampRange }

// header holds fields from the start of the database file itself, which its log may have changed since.
type header struct {
	keepsNoLog bool // as with a backup that no server has opened yet
	stamp      stamp
}

// readHeader fails for a file that is too short to have one.
func readHeader(file *os.File) (header, error) {
	const writeVersionAt, rollbackJournal, userVersionAt = 18, 1, 60 // from SQLite's file format
	var raw [userVersionAt + 4]byte
	_, err := file.ReadAt(raw[:], 0)
	return header{raw[writeVersionAt] == rollbackJournal, stamp(binary.BigEndian.Uint32(raw[userVersionAt:]))}, err
}

// stampLog writes a new stamp if this transaction is the first since the file became whole. The caller holds w.connMu.
func (w *writer) stampLog(ctx context.Context) error {
	if !w.checkpointer.fileIsWhole {
		return nil
	}
	file, err := readHeader(w.checkpointer.file)
	if err != nil {
		return err
	}
	_, err = w.conn.ExecContext(ctx, fmt.Sprintf("PRAGMA user_version = %d", file.stamp.next()))
	return err
}

// checkLog refuses a log that does not continue the file beside it. The pool reads the two together.
func checkLog(ctx context.Context, pool *sql.DB, file *os.File) error {
	log := logBeside(file.Name())
	before, err := readHeader(file)
	if log == "" || err != nil {
		return nil //nolint:nilerr // inspect judges a file that has no header.
	}
	if !before.keepsNoLog {
		var logged stamp
		if pool.QueryRowContext(ctx, "PRAGMA user_version").Scan(&logged) != nil || logged.continues(before.stamp) {
			return nil //nolint:nilerr // inspect says why the database cannot be read.
		}
	}
	if after, _ := readHeader(file); after != before { // A running server has written to the file meanwhile.
		return nil
	}
	return fmt.Errorf("the log %s was not written for the database %s, as when a backup is copied over it after a crash: "+
		"move the log away to use this file, or put back the file that the log belongs to", log, file.Name())
}

// logBeside returns the path of the database's log, or nothing if it is missing or empty.
func logBeside(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return ""
	}
	if info, err := os.Stat(target + "-wal"); err != nil || info.Size() == 0 {
		return ""
	}
	return target + "-wal"
}
