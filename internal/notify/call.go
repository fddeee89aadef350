package notify

import (
	"context"
	"math"
	"slices"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

const (
	// CallEvery is how often a room's members can be called, whoever calls them.
	CallEvery = 4 * time.Hour
	callLasts = time.Hour
)

// Call asks the members of a named room who are not looking at it to come and play. A repeat changes nothing.
func (n *Notifier) Call(ctx context.Context, r *live.Room, caller access.Caller) error {
	n.calling.Lock()
	defer n.calling.Unlock()
	s, now := r.State(), n.Rooms.Now()
	o := s.Observe(caller)
	switch {
	case !r.Has(caller):
		return room.ErrStranger
	case !n.On():
		return ErrOff
	case o.Title == "":
		return ErrNoCalls
	}
	if repeat, err := n.checkLastCall(ctx, r); repeat || err != nil {
		return err
	}
	call := delivery{room: r.ID(), notice: noticeOf(r.Code(), o), expires: now.Add(callLasts)}
	call.notice.Caller = o.You.Name
	var messages []*delivery
	var people int64
	for _, p := range r.Absent(s, now) {
		code := r.Code()
		call.wanted = func() bool { return n.stillAbsent(code, p.Session) }
		more, err := n.deliveriesTo(ctx, p.Session, call)
		if err != nil {
			return err
		}
		if len(more) > 0 && p.Session != caller.Session() {
			messages, people = append(messages, more...), people+1
		}
	}
	switch {
	case people == 0:
		return ErrNobodyToCall
	case !n.queue.hasSpace(len(messages)):
		return live.Busy(time.Minute)
	}
	err := n.Rooms.Write(func(ctx context.Context, q *db.Queries) error {
		return q.PutCall(ctx, db.PutCallParams{RoomID: r.ID(), CalledAt: now.Unix(), People: people})
	})
	if err == nil {
		n.queue.add(messages)
	}
	return err
}

// checkLastCall refuses a call that comes too soon. One within a minute of the last is taken for its repeat.
func (n *Notifier) checkLastCall(ctx context.Context, r *live.Room) (repeat bool, err error) {
	last, err := n.LastCall(ctx, r)
	since := n.Rooms.Now().Sub(last.At).Abs()
	switch {
	case err != nil, since >= CallEvery:
		return false, err
	case since < time.Minute:
		return true, nil
	}
	left := CallEvery - since
	return false, ErrCalledLately.With(game.Details{N: int(math.Ceil(left.Seconds())), M: int(math.Ceil(left.Minutes()))})
}

func (n *Notifier) stillAbsent(code string, person access.Session) bool {
	r, err := n.Rooms.Get(code)
	return err == nil && slices.ContainsFunc(r.Absent(r.State(), n.Rooms.Now()), func(p room.Player) bool { return p.Session == person })
}

// Called is when a room's members were called, and how many of them.
type Called struct {
	At     time.Time
	People int // 0 if they never were
}

// LastCall returns a room's latest.
func (n *Notifier) LastCall(ctx context.Context, r *live.Room) (Called, error) {
	row, err := n.read.GetCall(ctx, r.ID())
	return Called{time.Unix(row.CalledAt, 0), int(row.People)}, orNoRow(err)
}
