package live

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/room"
)

// dailyTriesKept is in days. Two would do, but for a clock that is wrong for a while.
const dailyTriesKept = 7

// date returns the day so many from today. Days change at midnight UTC.
func (rs *Rooms) date(days int) string {
	return rs.Now().UTC().AddDate(0, 0, days).Format(time.DateOnly)
}

// StartAlone deals the first game in a room that the caller has just made, against or beside computers. A repeat changes nothing.
func (rs *Rooms) StartAlone(caller room.Caller, code string, start room.Command) error {
	r, err := rs.Get(code)
	if err != nil {
		return err
	}
	if err := r.Do(room.Request{Caller: caller, Command: start}); !errors.Is(err, game.ErrStale) {
		return err
	}
	return nil
}

// Standing is how a browser stands with the daily board.
type Standing struct {
	Date   string
	Streak int // the days in a row that it has finished, up to today or yesterday
	Tries  []Try
}

// Try is a browser's first go at today's board in one language.
type Try struct {
	Language string
	Code     string // empty once its room has gone on to another game
}

// Standing returns the caller's.
func (rs *Rooms) Standing(ctx context.Context, caller room.Caller) (Standing, error) {
	standing := Standing{Date: rs.date(0)}
	rows, err := rs.Store.Read.ListDailyTries(ctx, db.ListDailyTriesParams{Session: string(caller.Session()), Date: rs.date(-1)})
	for _, row := range rows {
		if row.Finished != 0 {
			standing.Streak = max(standing.Streak, int(row.Streak))
		}
		if row.Date != standing.Date {
			continue
		}
		try := Try{Language: row.Language}
		if r, err := rs.Get(row.Code); err == nil && r.State().ObservePublic().Daily.Date == row.Date {
			try.Code = row.Code
		}
		standing.Tries = append(standing.Tries, try)
	}
	return standing, err
}

// Daily returns the code of a room in which the caller has today's board. That is the room of
// their first try while it is unfinished, and after that a new one, for practice.
func (rs *Rooms) Daily(ctx context.Context, caller room.Caller, create room.Create, once string) (string, error) {
	today := db.GetDailyTryParams{Session: string(caller.Session()), Date: rs.date(0), Language: create.List}
	code, err := rs.unfinishedTry(ctx, caller, today)
	if err == nil && code == "" {
		code, err = rs.Create(caller, create, once+today.Date)
	}
	if err != nil {
		return "", err
	}
	start := room.StartAlone{Daily: room.Daily{Date: today.Date}}
	err = rs.write(func(ctx context.Context, q *db.Queries) error {
		try := db.InsertDailyTryParams{Session: today.Session, Date: today.Date, Language: today.Language, Code: code, Yesterday: rs.date(-1)}
		if err := q.InsertDailyTry(ctx, try); err != nil {
			return err
		}
		first, err := q.GetDailyTry(ctx, today)
		if err != nil {
			return err
		}
		if first.Code == code {
			start.Daily.Streak = int(first.Streak)
		}
		start.Seed, err = dailySeed(ctx, q, today.Date+" "+today.Language)
		return err
	})
	if err != nil {
		return "", err
	}
	return code, rs.StartAlone(caller, code, start)
}

// unfinishedTry returns the code of its room, or nothing.
func (rs *Rooms) unfinishedTry(ctx context.Context, caller room.Caller, today db.GetDailyTryParams) (string, error) {
	first, err := rs.Store.Read.GetDailyTry(ctx, today)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	r, err := rs.Get(first.Code)
	if err != nil || !r.State().AwaitsDaily(caller, today.Date) {
		return "", err
	}
	return first.Code, nil
}

// dailySeed derives a board's seed from a key that only this database holds, and makes the key if it is the first.
func dailySeed(ctx context.Context, q *db.Queries, board string) ([32]byte, error) {
	key, err := q.KeepDailyKey(ctx, rand.Text())
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(board))
	return [32]byte(mac.Sum(nil)), err
}

// ForgetOldTries deletes the tries that no streak can still rest on. It waits an hour, since a machine may start with the wrong date.
func (rs *Rooms) ForgetOldTries() {
	if rs.Now().Sub(rs.started) < sweepEvery {
		return
	}
	// A failed write has been logged, and the next hour tries again.
	_ = rs.write(func(ctx context.Context, q *db.Queries) error {
		return q.DeleteDailyTries(ctx, rs.date(-dailyTriesKept))
	})
}
