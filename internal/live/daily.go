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
	"hushword/internal/daily"
	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// StartAlone deals the first game in a room that the caller has just made, against or beside computers. A repeat changes nothing.
func (rs *Rooms) StartAlone(caller access.Caller, code string, start room.Command) error {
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
	Date   daily.Date
	Streak int
	Tries  []Try // today's, and yesterday's that can still be finished
}

// Try is a browser's first go at a day's board in one language. The board is its room's first match.
type Try struct {
	Date           daily.Date
	Language, Code string
	Open           bool // it can be taken up again
}

// Standing returns the caller's.
func (rs *Rooms) Standing(ctx context.Context, caller access.Caller) (Standing, error) {
	today := daily.DateOf(rs.Now())
	rows, err := rs.Store.Read.ListDailyTries(ctx, string(caller.Session()))
	standing := Standing{Date: today, Streak: streakOf(rows, today)}
	for _, row := range rows {
		try := Try{Date: daily.Date(row.Date), Language: row.Language, Code: row.Code}
		try.Open = row.Finished == 0 && try.Date >= today.Add(-1) && rs.awaitsDaily(try.Code, caller, try.Date)
		if try.Open || try.Date == today {
			standing.Tries = append(standing.Tries, try)
		}
	}
	return standing, err
}

func streakOf(tries []db.DailyTry, today daily.Date) int {
	var finished []daily.Date
	for _, try := range tries {
		if try.Finished != 0 {
			finished = append(finished, daily.Date(try.Date))
		}
	}
	return daily.Streak(finished, today)
}

// Streak returns the streak that the first try in this room counts towards, or 0 if that cannot be read.
func (r *Room) Streak(ctx context.Context) int {
	session, err := r.rooms.Store.Read.GetSessionOfDailyTry(ctx, r.code)
	if err != nil {
		return 0
	}
	tries, _ := r.rooms.Store.Read.ListDailyTries(ctx, session) // With none, the streak is 0.
	return streakOf(tries, daily.DateOf(r.rooms.Now()))
}

func (rs *Rooms) awaitsDaily(code string, caller access.Caller, date daily.Date) bool {
	r, err := rs.Get(code)
	return err == nil && r.State().AwaitsDaily(caller, date)
}

// Daily returns the code of a room in which the caller has today's board. That is the room of their first try while
// it is unfinished, and after that one for practice. However many tabs ask, the caller has one board in play at a time.
func (rs *Rooms) Daily(ctx context.Context, caller access.Caller, create room.Create) (string, error) {
	board := room.Daily{Date: daily.DateOf(rs.Now()), Language: create.List}
	try := db.GetDailyTryParams{Session: string(caller.Session()), Date: string(board.Date), Language: board.Language}
	code, err := rs.unfinishedTry(ctx, caller, try)
	if err == nil && code == "" {
		create.Kind = room.DailyRoom
		code, err = rs.create(caller, create, "daily", try.Date)
	}
	if err != nil {
		return "", err
	}
	start := room.StartAlone{Daily: board}
	err = rs.write(func(ctx context.Context, q *db.Queries) error {
		if err := q.InsertDailyTry(ctx, db.InsertDailyTryParams{Session: try.Session, Date: try.Date, Language: try.Language, Code: code}); err != nil {
			return err
		}
		first, err := q.GetDailyTry(ctx, try)
		if err != nil {
			return err
		}
		start.Daily.Practice = first != code
		start.Seed, err = dailySeed(ctx, q, try.Date+" "+try.Language)
		return err
	})
	if err != nil {
		return "", err
	}
	return code, rs.StartAlone(caller, code, start)
}

// unfinishedTry returns the code of its room, or nothing.
func (rs *Rooms) unfinishedTry(ctx context.Context, caller access.Caller, try db.GetDailyTryParams) (string, error) {
	code, err := rs.Store.Read.GetDailyTry(ctx, try)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	r, err := rs.Get(code)
	if err != nil || !r.State().AwaitsDaily(caller, daily.Date(try.Date)) {
		return "", err
	}
	return code, nil
}

// dailySeed derives a board's seed from a key that only this database holds, and makes the key if it is the first.
func dailySeed(ctx context.Context, q *db.Queries, board string) ([32]byte, error) {
	key, err := q.KeepDailyKey(ctx, rand.Text())
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(board))
	return [32]byte(mac.Sum(nil)), err
}

// ForgetOldTries deletes the tries of browsers that have made none for as long as a room is kept.
func (rs *Rooms) ForgetOldTries() {
	trusted, err := rs.TrustedNow(context.Background())
	if err != nil {
		return // The sweep logs why.
	}
	// A failed write has been logged, and the next hour tries again.
	_ = rs.write(func(ctx context.Context, q *db.Queries) error {
		return q.DeleteDailyTries(ctx, string(daily.DateOf(time.Unix(rs.expiredAt(trusted), 0))))
	})
}
