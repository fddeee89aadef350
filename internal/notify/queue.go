package notify

import (
	"context"
	"slices"
	"sync"
	"time"

	"hushword/internal/room/access"
)

const (
	maxQueued = 5000
	// A service that hangs holds only this many connections, and holds up no other service.
	maxSendingToHost = 16
)

// delivery is one message on its way to one device.
type delivery struct {
	person access.Session
	device string
	host   host

	room    int64
	notice  Notice
	expires time.Time
	wanted  func() bool // false once the message would no longer be true

	notBefore time.Time
	tries     int
}

// deliveriesTo returns a copy of a delivery for each of a person's devices whose push service is still listed.
func (n *Notifier) deliveriesTo(ctx context.Context, person access.Session, d delivery) (all []*delivery, err error) {
	subscriptions, err := n.read.ListSubscriptions(ctx, string(person))
	for _, s := range subscriptions {
		if host, err := n.Hosts.check(s.Endpoint); err == nil {
			d.person, d.device, d.host = person, s.Device, host
			all = append(all, new(d))
		}
	}
	return all, err
}

// queue holds the messages that are waiting or being sent.
type queue struct {
	changed chan struct{}

	mu      sync.Mutex
	waiting []*delivery
	sending map[host]int
}

func newQueue() queue { return queue{changed: make(chan struct{}, 1), sending: map[host]int{}} }

func (q *queue) wake() {
	select {
	case q.changed <- struct{}{}:
	default:
	}
}

func (q *queue) hasSpace(n int) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return n == 0 || len(q.waiting)+n <= maxQueued
}

func (q *queue) add(messages []*delivery) {
	defer q.wake()
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, messages...)
}

// takeDue returns the messages to send now. Each must be handed to finish.
func (q *queue) takeDue(now time.Time) (due []*delivery) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = slices.DeleteFunc(q.waiting, func(d *delivery) bool {
		if now.Before(d.notBefore) || q.sending[d.host] >= maxSendingToHost {
			return false
		}
		q.sending[d.host]++
		due = append(due, d)
		return true
	})
	return due
}

// finish ends a try. The message waits for another, unless again is zero.
func (q *queue) finish(d *delivery, again time.Time) {
	defer q.wake()
	q.mu.Lock()
	defer q.mu.Unlock()
	q.sending[d.host]--
	if !again.IsZero() && again.Before(d.expires) {
		d.notBefore = again
		q.waiting = append(q.waiting, d)
	}
}

// Busy reports whether any message is being sent, or is due to be.
func (n *Notifier) Busy() bool {
	q, now := &n.queue, n.Rooms.Now()
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, sending := range q.sending {
		if sending > 0 {
			return true
		}
	}
	return slices.ContainsFunc(q.waiting, func(d *delivery) bool { return !now.Before(d.notBefore) })
}

// Run sends messages until ctx ends.
func (n *Notifier) Run(ctx context.Context) {
	if !n.On() {
		return
	}
	var work sync.WaitGroup
	defer work.Wait()
	work.Go(func() { n.loadRecentRooms(ctx) })
	for {
		select {
		case <-ctx.Done():
			return
		case <-n.queue.changed:
		}
		for _, d := range n.queue.takeDue(n.Rooms.Now()) {
			work.Go(func() { n.queue.finish(d, n.deliver(ctx, d)) })
		}
	}
}
