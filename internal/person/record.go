package person

import (
	"context"
	"encoding/json"
	"time"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Record counts a person's finished games in the rooms that are still kept. Lessons and games that were ended early do not count.
type Record struct{ Played, Won int }

// Record works a person's record out from the stored games.
func (p *People) Record(ctx context.Context, person access.Session) (record Record, err error) {
	endings, err := p.read.ListEndingsOfPerson(ctx, string(person))
	for _, stored := range endings {
		var ending room.Ending
		if json.Unmarshal([]byte(stored), &ending) != nil || ending.Outcome == game.Ended {
			continue
		}
		part := game.Find(ending.Cast, func(part room.Part) bool { return part.Session == person })
		if part.Side == 0 {
			continue
		}
		record.Played++
		if (game.Status{Outcome: ending.Outcome, Winner: ending.Winner}).For(part.Side) == game.Won {
			record.Won++
		}
	}
	return record, err
}

// Device is one of a person's browsers.
type Device struct {
	Kind   string
	SeenAt time.Time // to within a day
}

// OtherDevices lists the caller's other browsers, the latest first.
func (p *People) OtherDevices(ctx context.Context, caller access.Caller) (devices []Device, err error) {
	rows, err := p.otherDevices(ctx, caller)
	for _, row := range rows {
		devices = append(devices, Device{row.Kind, time.Unix(row.SeenAt, 0)})
	}
	return devices, err
}
