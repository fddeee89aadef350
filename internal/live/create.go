package live

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/room"
)

// Create makes a room with the caller as its host, and returns its code. A repeat
// with the same value of once finds the same room. An empty one always makes another.
func (rs *Rooms) Create(caller room.Caller, create room.Create, once string) (code string, err error) {
	record, err := room.New(create, caller, &rs.Shelf, rs.Now())
	if err != nil {
		return "", err
	}
	settings, err := json.Marshal(record.Settings)
	if err != nil {
		return "", err
	}
	row := db.InsertRoomParams{
		CreateKey: caller.Sign(cmp.Or(once, rand.Text()), record.Players[0].Name, create.Game, create.List),
		ActiveAt:  record.ActiveAt.Unix(), Settings: string(settings),
	}
	err = rs.write(func(ctx context.Context, q *db.Queries) (err error) {
		code, err = q.GetRoomByCreateKey(ctx, row.CreateKey)
		if errors.Is(err, sql.ErrNoRows) {
			code, err = rs.insert(ctx, q, row, record.Players)
		}
		return err
	})
	return code, err
}

func (rs *Rooms) insert(ctx context.Context, q *db.Queries, row db.InsertRoomParams, players []room.Player) (string, error) {
	if err := rs.SpaceForMore(); err != nil {
		return "", err
	}
	count, err := q.CountRooms(ctx)
	if err != nil {
		return "", err
	}
	if count >= int64(rs.MaxRooms) {
		return "", ErrServerFull.With(game.Details{N: int(sweepEvery.Seconds())})
	}
	for {
		row.Code = room.NewCode(rs.rng, count)
		id, err := q.InsertRoom(ctx, row)
		if err == nil {
			return row.Code, storePlayers(ctx, q, id, &room.Writes{Players: players})
		}
		if !errors.Is(err, sql.ErrNoRows) { // which means that the code is taken
			return "", err
		}
	}
}
