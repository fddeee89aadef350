package live

import (
	"context"
	"encoding/json"
	"slices"

	"hushword/db"
	"hushword/internal/room"
	"hushword/internal/room/standings"
)

// History reads the results of all the room's finished matches, and who has held its seats.
func (r *Room) History(ctx context.Context) (history standings.History, err error) {
	s, read := r.State(), r.rooms.Store.Read
	holders, err := read.ListFormerHolders(ctx, r.id)
	if err != nil {
		return history, err
	}
	for _, h := range holders {
		history.Former = append(history.Former, standings.Holder{Seat: int(h.Joined), Session: h.Session, Name: h.Name, Character: h.Animal})
	}
	rows, err := read.ListResults(ctx, r.id)
	if err != nil {
		return history, err
	}
	history.Results = make([]standings.Result, 0, len(rows))
	var summed []room.Past
	defer func() { r.storeSummed(summed) }() // Even if the reader has given up, the work is not done twice.
	for _, row := range rows {
		result := standings.Result{Match: int(row.Number)}
		switch {
		case row.Result.Valid:
			if row.Result.String != noResult && json.Unmarshal([]byte(row.Result.String), &result) == nil {
				history.Results = append(history.Results, result)
			}
		case !s.Unsettled(result.Match):
			past, err := r.sumUp(ctx, s, result.Match, history.Former)
			if ctx.Err() != nil {
				return history, ctx.Err()
			}
			if err != nil { // One damaged match must not take the standings with it.
				r.rooms.Log.Warn("a stored game is left out of its room's standings", "error", err)
				continue
			}
			if summed = append(summed, past); past.Result != nil {
				history.Results = append(history.Results, *past.Result)
			}
		}
	}
	return history, nil
}

// noResult is stored for a match that was dealt again before it began.
const noResult = ""

// sumUp replays a match that has no stored result. It was stored by an earlier format, or never finished.
func (r *Room) sumUp(ctx context.Context, s *room.State, match int, former []standings.Holder) (room.Past, error) {
	past, err := r.rooms.readPast(ctx, r.id, match)
	if err != nil {
		return past, err
	}
	deal, moves, err := readMatch(ctx, r.rooms.Store.Read, r.id, match)
	if err != nil {
		return past, err
	}
	past, err = s.SumUp(deal, moves, past, former)
	past.Match = match
	return past, err
}

// storeSummed stores a few at a time, so that play goes on. What a failure leaves out is worked out again when it is next needed.
func (r *Room) storeSummed(summed []room.Past) {
	for batch := range slices.Chunk(summed, 100) {
		err := r.rooms.write(func(ctx context.Context, q *db.Queries) error {
			for _, past := range batch {
				ending, result, err := encodePast(&past)
				if err != nil {
					return err
				}
				if past.Result == nil {
					ending = ""
				}
				if err := q.SetResult(ctx, db.SetResultParams{RoomID: r.id, Number: int64(past.Match), Ending: ending, Result: result}); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return
		}
	}
}

func storeFormerHolders(ctx context.Context, q *db.Queries, id int64, former []standings.Holder) error {
	for _, h := range former {
		row := db.InsertFormerHolderParams{RoomID: id, Joined: int64(h.Seat), Session: h.Session, Name: h.Name, Animal: h.Character}
		if err := q.InsertFormerHolder(ctx, row); err != nil {
			return err
		}
	}
	return nil
}
