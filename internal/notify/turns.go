package notify

import (
	"context"
	"maps"
	"slices"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// turnLasts is how long a push service keeps "your turn" for a phone that is off.
const turnLasts = 24 * time.Hour

// wait is one turn of a game that is waiting for someone who is not looking.
type wait struct {
	room   int64
	seat   game.Seat
	person access.Session
	turn   string
}

func waitsIn(r *live.Room, now time.Time) (waits []wait) {
	s := r.State()
	if !s.KeepsFriendsWaiting() {
		return nil
	}
	for _, p := range s.Awaited(r.Absent(s, now)) {
		waits = append(waits, wait{r.ID(), p.Seat, p.Session, s.Turn()})
	}
	return waits
}

// watch queues "your turn" for each wait that has had none. A wait is stored as notified before its message is
// sent, so a restart never repeats one. A wait that cannot be stored or queued now is found again at the next tick.
func (n *Notifier) watch(rooms []*live.Room) {
	defer n.queue.wake() // A message that was put off may be due.
	n.watching.Lock()
	defer n.watching.Unlock()
	now, before := n.Rooms.Now(), n.settled
	n.settled = make(map[wait]bool, len(before))
	var due []wait
	var messages []*delivery
	for _, r := range rooms {
		for _, w := range waitsIn(r, now) {
			if before[w] {
				n.settled[w] = true
				continue
			}
			switch more, err := n.messagesFor(r, w); {
			case err != nil || !n.queue.hasSpace(len(messages)+len(more)):
			case len(more) == 0:
				n.settled[w] = true
			default:
				due, messages = append(due, w), append(messages, more...)
			}
		}
	}
	if len(due) > 0 && n.storeNotified(due) == nil {
		n.queue.add(messages)
	}
}

// messagesFor returns one for each device of the person, unless they have been notified of this turn.
func (n *Notifier) messagesFor(r *live.Room, w wait) ([]*delivery, error) {
	ctx, code := context.Background(), r.Code()
	messages, err := n.deliveriesTo(ctx, w.person, delivery{
		room: w.room, expires: n.Rooms.Now().Add(turnLasts), wanted: func() bool { return n.stillWaits(code, w) },
	})
	if err != nil || len(messages) == 0 {
		return nil, err
	}
	if last, err := n.read.GetNotified(ctx, db.GetNotifiedParams{RoomID: w.room, Seat: string(w.seat)}); orNoRow(err) != nil || last == w.turn {
		return nil, err
	}
	notice := noticeOf(code, r.State().ObservePublic())
	for _, m := range messages {
		m.notice = notice
	}
	return messages, nil
}

func noticeOf(code string, o *room.Observation) Notice {
	return Notice{Code: code, Title: o.Title, Game: o.Game.ID}
}

func (n *Notifier) stillWaits(code string, w wait) bool {
	r, err := n.Rooms.Get(code)
	return err == nil && slices.Contains(waitsIn(r, n.Rooms.Now()), w)
}

func (n *Notifier) storeNotified(waits []wait) error {
	return n.Rooms.Write(func(ctx context.Context, q *db.Queries) error {
		for _, w := range waits {
			if err := q.PutNotified(ctx, db.PutNotifiedParams{RoomID: w.room, Seat: string(w.seat), Turn: w.turn}); err != nil {
				return err
			}
		}
		return nil
	})
}

// unsettle has the next tick look again at the waits of someone who has just subscribed.
func (n *Notifier) unsettle(person access.Session) {
	n.watching.Lock()
	defer n.watching.Unlock()
	maps.DeleteFunc(n.settled, func(w wait, _ bool) bool { return w.person == person })
}

// loadRecentRooms brings back the games that may have begun to wait just before the server stopped.
// Their players may never ask for them, and only rooms in memory are watched.
func (n *Notifier) loadRecentRooms(ctx context.Context) {
	codes, err := n.read.ListRoomsThatMayNotify(ctx, n.Rooms.Now().Add(-turnLasts).Unix())
	if err != nil && ctx.Err() == nil {
		n.Rooms.Log.Error("cannot list the games that wait for someone", "error", err)
	}
	for _, code := range codes {
		if ctx.Err() == nil {
			_, _ = n.Rooms.Get(code) // The rooms log one that cannot be read.
		}
	}
}
