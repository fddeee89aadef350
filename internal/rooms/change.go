package rooms

import (
	"context"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"time"

	"hushword/db"
	"hushword/internal/game"
)

// change is a private copy of a room's state, on its way to becoming the room's state.
type change struct {
	state
	room   *Room
	now    time.Time
	writes []db.Write // besides the settings and players, which are compared

	caller Caller
	me     *player // the caller's, or nil; valid until players is added to or cut
	action string
	fields url.Values
}

// update is the one path of every change to a room. If decide refuses, panics or
// cannot be stored, the copy is dropped and nobody ever sees it.
func (r *Room) update(decide func(*change) error) error {
	r.turnstile.Lock()
	defer r.turnstile.Unlock()
	if r.Closed() {
		return ErrNoRoom
	}
	before := r.state.Load()
	c := &change{state: *before, room: r, now: r.rooms.Now()}
	c.players = slices.Clone(before.players)
	c.away = r.whoIsAway(before, c.now)
	if err := decide(c); err != nil {
		return err
	}
	c.settleClaims()
	c.settleClock()

	writes, err := c.differences(before)
	if err != nil {
		return err
	}
	if len(writes) > 0 {
		if err := r.rooms.write(all(writes)); err != nil {
			return err
		}
	}
	after := c.state
	r.state.Store(&after)
	if len(writes) > 0 || !slices.Equal(before.away, after.away) {
		r.wake()
	}
	return nil
}

// record applies a move's events to the match, and stores them with the change.
func (c *change) record(events []game.Event) error {
	if len(events) == 0 {
		return nil
	}
	data, err := game.Encode(events)
	if err != nil {
		return err
	}
	c.seq++
	move := db.InsertMoveParams{RoomID: c.room.id, MatchNumber: int64(c.Match), Seq: int64(c.seq), Events: data}
	c.writes = append(c.writes, func(ctx context.Context, q *db.Queries) error { return q.InsertMove(ctx, move) })
	if c.match = game.ApplyAll(c.match, events); c.over() {
		c.closeMatch()
	}
	return nil
}

// differences returns the writes that bring the database from before to this change.
func (c *change) differences(before *state) ([]db.Write, error) {
	writes, id := c.writes, c.room.id
	if !reflect.DeepEqual(&c.settings, &before.settings) {
		data, err := c.encode()
		if err != nil {
			return nil, err
		}
		writes = append(writes, func(ctx context.Context, q *db.Queries) error {
			return q.SetSettings(ctx, db.SetSettingsParams{ID: id, Settings: data})
		})
	}
	if !c.activeAt.Equal(before.activeAt) {
		writes = append(writes, func(ctx context.Context, q *db.Queries) error {
			return q.SetActive(ctx, db.SetActiveParams{ID: id, ActiveAt: c.activeAt.Unix()})
		})
	}
	if slices.Equal(c.players, before.players) {
		return writes, nil
	}
	for _, p := range c.players {
		if !slices.Contains(before.players, p) {
			writes = append(writes, func(ctx context.Context, q *db.Queries) error { return q.PutPlayer(ctx, p.row(id)) })
		}
	}
	for _, p := range before.players {
		if !slices.ContainsFunc(c.players, func(kept player) bool { return kept.seat == p.seat }) {
			writes = append(writes, func(ctx context.Context, q *db.Queries) error {
				return q.DeletePlayer(ctx, db.DeletePlayerParams{RoomID: id, Joined: int64(p.joined)})
			})
		}
	}
	return writes, nil
}

func all(writes []db.Write) db.Write {
	return func(ctx context.Context, q *db.Queries) error {
		for _, write := range writes {
			if err := write(ctx, q); err != nil {
				return err
			}
		}
		return nil
	}
}

// number returns a numeric field, or -1, which no form is drawn with.
func (c *change) number(field string) int {
	n, err := strconv.Atoi(c.fields.Get(field))
	if err != nil {
		return -1
	}
	return n
}
