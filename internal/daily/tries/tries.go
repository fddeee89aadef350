// Package tries keeps people's tries at the daily boards in the database, and derives each board's seed.
package tries

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"

	"hushword/db"
	"hushword/internal/daily"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Of returns a person's tries. A room that was last visited before expired, in Unix seconds, counts as gone.
func Of(ctx context.Context, q *db.Queries, person access.Session, expired int64) (daily.Record, error) {
	rows, err := q.ListDailyTries(ctx, db.ListDailyTriesParams{Session: string(person), ActiveAt: expired})
	record := make(daily.Record, len(rows))
	for i, row := range rows {
		record[i] = daily.Try{
			Board: daily.Board{Date: daily.Date(row.Date), Language: row.Language},
			State: daily.State(row.State), Zone: row.Zone, Begun: row.BegunAt, Code: row.Code.String, Stored: row.Score,
		}
	}
	return record, err
}

// InRoom returns the tries that the people in a room have made on one date.
func InRoom(ctx context.Context, q *db.Queries, roomID int64, date daily.Date) (map[access.Session]daily.Record, error) {
	rows, err := q.ListDailyTriesInRoom(ctx, db.ListDailyTriesInRoomParams{RoomID: roomID, Date: string(date)})
	all := map[access.Session]daily.Record{}
	for _, row := range rows {
		try := daily.Try{Board: daily.Board{Date: date, Language: row.Language}, State: daily.State(row.State), Stored: row.Score}
		all[access.Session(row.Session)] = append(all[access.Session(row.Session)], try)
	}
	return all, err
}

// Begin stores a try, unless the person has made one at its board.
func Begin(ctx context.Context, q *db.Queries, person access.Session, try daily.Try) error {
	return q.InsertDailyTry(ctx, db.InsertDailyTryParams{
		Session: string(person), Date: string(try.Date), Language: try.Language,
		State: string(try.State), Zone: try.Zone, BegunAt: try.Begun, Code: try.Code,
	})
}

// Store stores what a change to a room does to tries.
func Store(ctx context.Context, q *db.Queries, roomID int64, writes room.DailyWrites) (err error) {
	if writes.MovedTo != "" {
		return q.CopyDailyTries(ctx, db.CopyDailyTriesParams{FromSession: string(writes.MovedFrom), ToSession: string(writes.MovedTo)})
	}
	var score []byte
	if writes.Became == daily.Finished {
		score, err = json.Marshal(writes.Score)
	}
	if err != nil || writes.Became == "" {
		return err
	}
	return q.CloseDailyTry(ctx, db.CloseDailyTryParams{RoomID: roomID, State: string(writes.Became), Score: string(score)})
}

// Seed derives a board's seed from a key that only this database holds, and makes the key if it is the first.
func Seed(ctx context.Context, q *db.Queries, board daily.Board) ([32]byte, error) {
	key, err := q.KeepDailyKey(ctx, rand.Text())
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(string(board.Date) + " " + board.Language))
	return [32]byte(mac.Sum(nil)), err
}
