package live

import (
	"context"
	"encoding/json"
	"strings"

	"hushword/db"
	"hushword/internal/daily/tries"
	"hushword/internal/room"
)

// store turns one change's writes into SQL. The caller's transaction makes them all or nothing.
func store(ctx context.Context, q *db.Queries, id int64, writes *room.Writes) error {
	if err := storeMatch(ctx, q, id, writes); err != nil {
		return err
	}
	if err := storePlayers(ctx, q, id, writes); err != nil {
		return err
	}
	if err := storeTableTalk(ctx, q, id, writes); err != nil {
		return err
	}
	if !writes.ActiveAt.IsZero() {
		if err := q.SetActive(ctx, db.SetActiveParams{ID: id, ActiveAt: writes.ActiveAt.Unix()}); err != nil {
			return err
		}
	}
	if writes.Named != nil {
		if err := q.SetNamed(ctx, db.SetNamedParams{ID: id, Named: bit(*writes.Named)}); err != nil {
			return err
		}
	}
	if list := writes.OwnList; list != nil {
		if err := q.PutWordList(ctx, db.PutWordListParams{RoomID: id, Words: strings.Join(list.Words, "\n"), Source: list.Source}); err != nil {
			return err
		}
	}
	if writes.Settings == nil {
		return nil
	}
	settings, err := json.Marshal(writes.Settings)
	if err != nil {
		return err
	}
	return q.SetSettings(ctx, db.SetSettingsParams{ID: id, Settings: string(settings)})
}

func storeMatch(ctx context.Context, q *db.Queries, id int64, writes *room.Writes) error {
	if deal := writes.Deal; deal != nil {
		row := db.InsertMatchParams{
			RoomID: id, Number: int64(deal.Match), Game: deal.Game, Rules: int64(deal.Rules), Words: strings.Join(deal.Words, "\n"),
		}
		if err := q.InsertMatch(ctx, row); err != nil {
			return err
		}
	}
	for _, move := range writes.Moves {
		row := db.InsertMoveParams{RoomID: id, MatchNumber: int64(move.Match), Seq: int64(move.Number), Events: move.Events}
		if err := q.InsertMove(ctx, row); err != nil {
			return err
		}
	}
	if writes.Past != nil {
		if err := storePast(ctx, q, id, writes.Past); err != nil {
			return err
		}
	}
	return tries.Store(ctx, q, id, writes.Daily)
}

func storePlayers(ctx context.Context, q *db.Queries, id int64, writes *room.Writes) error {
	for _, p := range writes.Players {
		row := db.PutPlayerParams{
			RoomID: id, Joined: int64(p.Joined), Session: string(p.Session), Name: p.Name,
			Side: int64(p.Side), Resting: bit(p.Resting), Unasked: bit(p.Unasked), Streamed: bit(p.Streamed),
			LastClued: int64(p.LastClued), Wins: int64(p.Wins), Computer: bit(p.Computer), Animal: p.Animal, SeenAt: p.SeenAt,
		}
		if err := q.PutPlayer(ctx, row); err != nil {
			return err
		}
	}
	for _, p := range writes.Deleted {
		if err := q.DeletePlayer(ctx, db.DeletePlayerParams{RoomID: id, Joined: int64(p.Joined)}); err != nil {
			return err
		}
	}
	return storeFormerHolders(ctx, q, id, writes.Former)
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
