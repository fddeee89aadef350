package person

import (
	"context"

	"hushword/db"
)

// Sweep deletes the profiles and devices of people who have been idle on every device for as long as
// a named room is kept. Like the rooms' sweep, it goes by the trusted date.
func (p *People) Sweep(ctx context.Context) {
	now, err := p.rooms.TrustedNow(ctx)
	if err != nil {
		return // The rooms' sweep logs why.
	}
	before := now.Add(-p.rooms.KeepNamed - seenSavedEvery).Unix()
	for ctx.Err() == nil {
		// A failed write has been logged, and the next hour tries again.
		if expired, err := p.expireSome(now.Unix(), before); err != nil || expired == 0 {
			return
		}
	}
}

// expireSome takes a few people at a time, so that play goes on. It returns how many devices they had.
func (p *People) expireSome(now, before int64) (int, error) {
	p.changing.Lock()
	defer p.changing.Unlock()
	var expired []db.Device
	err := p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
		expired = nil
		idle, err := q.ListIdlePeople(ctx, before)
		if err != nil {
			return err
		}
		for _, person := range idle {
			devices, err := expire(ctx, q, person)
			if err != nil {
				return err
			}
			expired = append(expired, devices...)
		}
		return q.DeleteOldLinkCodes(ctx, now)
	})
	p.uncache(idsOf(expired)...)
	return len(expired), err
}

func expire(ctx context.Context, q *db.Queries, person string) ([]db.Device, error) {
	devices, err := q.ListDevices(ctx, person)
	if err != nil {
		return nil, err
	}
	for _, device := range devices {
		if err := q.DeleteDevice(ctx, device.ID); err != nil {
			return nil, err
		}
		if device.Outlived == 0 {
			continue
		}
		// Without a row, the browser would again be the person who signed it out.
		if err := q.PutDevice(ctx, db.PutDeviceParams{ID: device.ID, Person: string(newPerson()), Outlived: 1}); err != nil {
			return nil, err
		}
	}
	return devices, q.DeleteProfile(ctx, person)
}
