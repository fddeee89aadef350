package live

import (
	"context"
	"slices"

	"hushword/db"
	"hushword/internal/daily"
	"hushword/internal/daily/tries"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// DailyRecord returns the caller's tries at the daily boards. It takes one query, and loads no room.
func (rs *Rooms) DailyRecord(ctx context.Context, caller access.Caller) (daily.Record, error) {
	return tries.Of(ctx, rs.Store.Read, caller.Session(), rs.expiredAt(rs.Now()))
}

// Daily returns the code of a room in which the caller has the board of a day, which is today in their zone if it is
// empty. Only a person's first try at a board counts, and only if it is begun on its day. While that try is open, every
// tab and device is led to it, so practice can never show its keys.
func (rs *Rooms) Daily(ctx context.Context, caller access.Caller, create room.Create, zone daily.Zone, day string) (string, error) {
	now := rs.Now()
	date, err := daily.ParseDate(day, zone.Today(now))
	if err != nil {
		return "", err
	}
	board := daily.Board{Date: date, Language: create.List}
	code, err := rs.roomOfOpenTry(ctx, rs.Store.Read, caller, board)
	if err == nil && code == "" {
		create.Kind = room.DailyRoom
		code, err = rs.create(caller, create, "daily", string(date))
	}
	if err != nil {
		return "", err
	}
	try := daily.Try{Board: board, State: daily.Open, Zone: zone.String(), Begun: now.Unix(), Code: code}
	if date < zone.Today(now) {
		try.State, try.Code = daily.Practised, ""
	}
	return rs.dealDaily(caller, code, try)
}

// dealDaily stores the try if it is the first, and deals its board: in the room of an open try, or else as practice in this one.
func (rs *Rooms) dealDaily(caller access.Caller, code string, try daily.Try) (string, error) {
	start := room.StartAlone{Daily: room.Daily{Date: try.Date, Language: try.Language}}
	var open string
	err := rs.write(func(ctx context.Context, q *db.Queries) (err error) {
		if err := tries.Begin(ctx, q, caller.Session(), try); err != nil {
			return err
		}
		if open, err = rs.roomOfOpenTry(ctx, q, caller, try.Board); err != nil {
			return err
		}
		start.Seed, err = tries.Seed(ctx, q, try.Board)
		return err
	})
	if err != nil {
		return "", err
	}
	if start.Daily.Practice = open == ""; open != "" {
		code = open
	}
	r, err := rs.Get(code)
	if err != nil || !r.Has(caller) { // The room tells a browser whose seat has moved.
		return code, err
	}
	return code, rs.StartAlone(caller, code, start)
}

// roomOfOpenTry returns its code, or nothing.
func (rs *Rooms) roomOfOpenTry(ctx context.Context, q *db.Queries, caller access.Caller, board daily.Board) (string, error) {
	record, err := tries.Of(ctx, q, caller.Session(), rs.expiredAt(rs.Now()))
	if at := slices.IndexFunc(record, func(try daily.Try) bool { return try.Board == board && try.Waits() }); at >= 0 {
		return record[at].Code, nil
	}
	return "", err
}

// ForgetOldTries deletes the tries of those who, for as long as a record is kept, have made none and been seen in no room and on no known device.
func (rs *Rooms) ForgetOldTries() {
	trusted, err := rs.TrustedNow(context.Background())
	if err != nil {
		return // The sweep logs why.
	}
	// A failed write has been logged, and the next hour tries again.
	_ = rs.write(func(ctx context.Context, q *db.Queries) error {
		return q.DeleteDailyTries(ctx, trusted.Add(-rs.KeepNamed).Unix())
	})
}
