package live

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
)

// read fills the room from the database.
func (r *Room) read(ctx context.Context) error {
	rs := r.rooms
	row, err := rs.Store.Read.GetRoom(ctx, r.code)
	if errors.Is(err, sql.ErrNoRows) || err == nil && rs.hasExpired(row.Named, row.ActiveAt) {
		return ErrNoRoom
	}
	if err != nil {
		return err
	}
	r.id = row.ID
	record, err := readRecord(ctx, rs.Store.Read, row)
	if err != nil {
		return err
	}
	r.weigh(true, record.Moves, record.Talk...)
	if r.tooHeavy() {
		r.weigh(true, nil)
		return Busy(time.Minute)
	}
	for _, seat := range record.Settings.ClaimedSeats() {
		r.hear(seat, time.Time{})
	}
	state, err := room.Restore(record, &rs.Resources, rs.Now(), r.lastHeard)
	r.state.Store(state)
	return err
}

func readRecord(ctx context.Context, q *db.Queries, row db.GetRoomRow) (room.Record, error) {
	record := room.Record{ActiveAt: time.Unix(row.ActiveAt, 0)}
	if err := json.Unmarshal([]byte(row.Settings), &record.Settings); err != nil {
		return record, errors.New("unreadable settings") // The cause would quote them.
	}
	players, err := q.ListPlayers(ctx, row.ID)
	for _, p := range players {
		record.Players = append(record.Players, room.Player{
			Seat: room.SeatOf(int(p.Joined)), Joined: int(p.Joined), Session: access.Session(p.Session), Name: p.Name,
			Side: game.Side(p.Side), Resting: p.Resting != 0, Unasked: p.Unasked != 0, Streamed: p.Streamed != 0,
			LastClued: int(p.LastClued), Wins: int(p.Wins), Computer: p.Computer != 0, Animal: p.Animal, SeenAt: p.SeenAt,
		})
	}
	if err == nil {
		record.Talk, err = readTableTalk(ctx, q, row.ID)
	}
	if err == nil && record.Settings.Own.Count > 0 {
		var start string
		start, err = q.GetWordListStart(ctx, db.GetWordListStartParams{RoomID: row.ID, Length: deck.ExcerptBytes + 1})
		record.OwnStart = strings.Split(start, "\n")
	}
	if err != nil || !record.Settings.Playing {
		return record, err
	}
	record.Deal, record.Moves, err = readMatch(ctx, q, row.ID, record.Settings.Match)
	return record, err
}

func readMatch(ctx context.Context, q *db.Queries, id int64, number int) (deal room.Deal, moves []room.Move, err error) {
	match, err := q.GetMatch(ctx, db.GetMatchParams{RoomID: id, Number: int64(number)})
	if err != nil {
		return deal, nil, err
	}
	rows, err := q.ListMoves(ctx, db.ListMovesParams{RoomID: id, MatchNumber: int64(number)})
	for _, move := range rows {
		moves = append(moves, room.Move{Match: number, Number: int(move.Seq), Events: move.Events})
	}
	return room.Deal{Match: number, Game: match.Game, Rules: int(match.Rules)}, moves, err
}
