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
	"hushword/internal/room/access"
	"hushword/internal/text"
)

// Create makes a room with the caller as its host, and returns its code. A repeat with the same value
// of once finds the same room, for as long as that room.Answers it. An empty one always makes another.
func (rs *Rooms) Create(caller access.Caller, create room.Create, once string) (code string, err error) {
	return rs.create(caller, create, cmp.Or(once, rand.Text()), text.Clean(create.Name))
}

// create takes the parts that tell one room of the caller's from another, besides its game and words.
func (rs *Rooms) create(caller access.Caller, create room.Create, keyParts ...string) (string, error) {
	record, err := room.New(create, caller, &rs.Resources, rs.Now())
	if err != nil {
		return "", err
	}
	record.Players[0].Animal = rs.chosenAnimal(caller.Session())
	key := caller.Sign(append(keyParts, create.Game, create.List)...)
	code, found, err := rs.findOrInsert(key, record, "")
	if !found {
		return code, err
	}
	earlier, err := rs.Get(code)
	if errors.Is(err, ErrNoRoom) || err == nil && !earlier.State().CanReuseFor(create, caller) {
		code, _, err = rs.findOrInsert(key, record, code)
	}
	return code, err
}

// findOrInsert returns the room that has a key, which it takes from the room with the code spent, or else makes one.
func (rs *Rooms) findOrInsert(key string, record room.Record, spent string) (code string, found bool, err error) {
	settings, err := json.Marshal(record.Settings)
	if err != nil {
		return "", false, err
	}
	row := db.InsertRoomParams{CreateKey: key, ActiveAt: record.ActiveAt.Unix(), Settings: string(settings)}
	err = rs.write(func(ctx context.Context, q *db.Queries) (err error) {
		if err := q.ReleaseCreateKey(ctx, spent); err != nil {
			return err
		}
		code, err = q.GetRoomByCreateKey(ctx, key)
		if errors.Is(err, sql.ErrNoRows) {
			code, err = rs.insert(ctx, q, row, record.Players)
			return err
		}
		found = true
		return err
	})
	return code, found && err == nil, err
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
