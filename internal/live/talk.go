package live

import (
	"context"
	"encoding/json"
	"errors"

	"hushword/db"
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

func storeTableTalk(ctx context.Context, q *db.Queries, id int64, writes *room.Writes) error {
	if writes.TalkDropped > 0 {
		return q.DeleteTableTalk(ctx, db.DeleteTableTalkParams{RoomID: id, Number: int64(writes.TalkDropped)})
	}
	if writes.Said == nil {
		return nil
	}
	line, err := json.Marshal(writes.Said)
	if err != nil {
		return err
	}
	return q.InsertTableTalk(ctx, db.InsertTableTalkParams{RoomID: id, Number: int64(writes.Said.Number), Line: string(line)})
}

func readTableTalk(ctx context.Context, q *db.Queries, id int64) ([]talk.Line, error) {
	rows, err := q.ListTableTalk(ctx, id)
	lines := make([]talk.Line, len(rows))
	for i, row := range rows {
		if json.Unmarshal([]byte(row), &lines[i]) != nil {
			return nil, errors.New("unreadable table talk") // The cause would quote it.
		}
	}
	return lines, err
}
