package rooms

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"

	"hushword/db"
	"hushword/internal/game"
)

// Wish is a request for a new room.
type Wish struct {
	Name, Game string
	List       string // the id of a word list
	Once       string // from the form; a repeat with the same value finds the same room
}

// Create makes a room with the caller as its host, and returns its code.
func (rs *Rooms) Create(caller Caller, wish Wish) (code string, err error) {
	name, err := readName(wish.Name)
	if err != nil {
		return "", err
	}
	if rs.game(wish.Game) == nil {
		return "", game.Reject("game", game.Say("refuse.no-game"))
	}
	host := player{seat: seatOf(1), joined: 1, session: caller.session, name: name, side: 1}
	s := settings{Game: wish.Game, Host: host.seat, Arrivals: 1, Language: fallbackList}
	if err := s.chooseList(rs.Library, wish.List); err != nil {
		return "", err
	}
	data, err := s.encode()
	if err != nil {
		return "", err
	}
	if wish.Once == "" {
		wish.Once = rand.Text()
	}
	room := db.InsertRoomParams{
		CreateKey: digest(caller.token, wish.Once, name, wish.Game, wish.List),
		ActiveAt:  rs.Now().Unix(), Settings: data,
	}
	err = rs.write(func(ctx context.Context, q *db.Queries) (err error) {
		if code, err = q.GetRoomByCreateKey(ctx, room.CreateKey); errors.Is(err, sql.ErrNoRows) {
			code, err = rs.insert(ctx, q, room, host)
		}
		return err
	})
	return code, err
}

func (rs *Rooms) insert(ctx context.Context, q *db.Queries, room db.InsertRoomParams, host player) (string, error) {
	count, err := q.CountRooms(ctx)
	if err != nil {
		return "", err
	}
	if count >= int64(rs.MaxRooms) {
		return "", &game.Refusal{Reason: game.Limited, Message: game.Message{ID: "refuse.server-full", N: int(sweepEvery.Seconds())}}
	}
	for {
		room.Code = newCode(rs.rng, count)
		id, err := q.InsertRoom(ctx, room)
		if err == nil {
			return room.Code, q.PutPlayer(ctx, host.row(id))
		}
		if !errors.Is(err, sql.ErrNoRows) { // which means that the code is taken
			return "", err
		}
	}
}

// Visit is a room that a browser is still in.
type Visit struct{ Code, Game, Name string }

// Visits returns the caller's most recent rooms.
func (rs *Rooms) Visits(ctx context.Context, caller Caller) ([]Visit, error) {
	if caller.session == "" {
		return nil, nil
	}
	rows, err := rs.Store.Read.ListRoomsOfSession(ctx, db.ListRoomsOfSessionParams{Session: string(caller.session), ActiveAt: rs.expiredBefore()})
	var visits []Visit
	for _, row := range rows {
		// One unreadable room must not take the home page with it.
		var s settings
		if json.Unmarshal([]byte(row.Settings), &s) == nil && rs.game(s.Game) != nil {
			visits = append(visits, Visit{Code: row.Code, Game: s.Game, Name: row.Name})
		}
	}
	return visits, err
}
