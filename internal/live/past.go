package live

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"hushword/db"
	"hushword/internal/room"
)

// PastGame is a finished match, and which game it was of.
type PastGame struct {
	room.Past
	Game string
}

func pastGame(row db.GetPastRow) (PastGame, error) {
	past := PastGame{room.Past{Match: int(row.Number), Link: row.Link.String}, row.Game}
	if json.Unmarshal([]byte(row.Ending.String), &past.Ending) != nil {
		return past, errors.New("unreadable ending") // The cause would quote it.
	}
	return past, nil
}

// encodePast returns noResult for a Past without one.
func encodePast(past *room.Past) (ending, result string, err error) {
	endingJSON, err := json.Marshal(past.Ending)
	if err != nil || past.Result == nil {
		return string(endingJSON), noResult, err
	}
	resultJSON, err := json.Marshal(past.Result)
	return string(endingJSON), string(resultJSON), err
}

func storePast(ctx context.Context, q *db.Queries, id int64, past *room.Past) error {
	ending, result, err := encodePast(past)
	if err != nil {
		return err
	}
	return q.SetPast(ctx, db.SetPastParams{RoomID: id, Number: int64(past.Match), Ending: ending, Result: result, Link: past.Link})
}

// readPast returns the zero Past if there is no such finished match.
func (rs *Rooms) readPast(ctx context.Context, id int64, match int) (room.Past, error) {
	if match < 1 {
		return room.Past{}, nil
	}
	row, err := rs.Store.Read.GetPast(ctx, db.GetPastParams{RoomID: id, Number: int64(match)})
	if errors.Is(err, sql.ErrNoRows) {
		return room.Past{}, nil
	}
	if err != nil {
		return room.Past{}, err
	}
	past, err := pastGame(row)
	return past.Past, err
}

// PastGames lists some of the room's finished matches whose numbers are below before, the latest first.
func (r *Room) PastGames(ctx context.Context, before, most int) (games []PastGame, err error) {
	rows, err := r.rooms.Store.Read.ListPast(ctx, db.ListPastParams{RoomID: r.id, Before: int64(before), Most: int64(most)})
	for _, row := range rows {
		past, err := pastGame(db.GetPastRow(row))
		if err != nil {
			return nil, err
		}
		games = append(games, past)
	}
	return games, err
}

// FindLink returns the room and the match that a shared link leads to.
func (rs *Rooms) FindLink(ctx context.Context, link string) (code string, match int, err error) {
	row, err := rs.Store.Read.FindLink(ctx, link)
	if errors.Is(err, sql.ErrNoRows) || err == nil && rs.hasExpired(row.Named, row.ActiveAt) {
		return "", 0, ErrNoRecap
	}
	return row.Code, int(row.Number), err
}

// Recap reads a finished match from the database and replays it. It is slow, and does not bring the room into memory.
func (rs *Rooms) Recap(ctx context.Context, code string, match int) (*room.Observation, room.Past, error) {
	row, err := rs.Store.Read.GetRoom(ctx, code)
	if err != nil {
		return nil, room.Past{}, err
	}
	past, err := rs.readPast(ctx, row.ID, match)
	if err != nil {
		return nil, past, err
	}
	var record room.Record
	if past.Match == 0 || json.Unmarshal([]byte(row.Settings), &record.Settings) != nil {
		return nil, past, ErrNoRecap
	}
	record.Deal, record.Moves, err = readMatch(ctx, rs.Store.Read, row.ID, match)
	if err != nil {
		return nil, past, err
	}
	recap, err := room.Recap(record, past, &rs.Resources)
	return recap, past, err
}
