package quota

import (
	"context"
	"slices"
	"sync"
)

// Turns is a queue in which addresses take turns, so that one with much
// to do delays another by a single item. It is not safe for several goroutines.
type Turns[T any] struct {
	order   []Address // those with an item waiting, the next first
	waiting map[Address][]T
}

// Push adds an item behind the address's others.
func (t *Turns[T]) Push(addr Address, item T) {
	if t.waiting == nil {
		t.waiting = map[Address][]T{}
	}
	if len(t.waiting[addr]) == 0 {
		t.order = append(t.order, addr)
	}
	t.waiting[addr] = append(t.waiting[addr], item)
}

// Pop takes the oldest item of the address whose turn it is.
func (t *Turns[T]) Pop() (item T, ok bool) {
	if len(t.order) == 0 {
		return item, false
	}
	addr := t.order[0]
	t.order, item = t.order[1:], t.waiting[addr][0]
	t.waiting[addr] = slices.Delete(t.waiting[addr], 0, 1)
	if len(t.waiting[addr]) == 0 {
		delete(t.waiting, addr)
	} else {
		t.order = append(t.order, addr)
	}
	return item, true
}

// Lane lets slow work run one piece at a time, with addresses taking turns. The zero Lane is free.
type Lane struct {
	mu      sync.Mutex
	taken   bool
	waiting Turns[waiter]
}

// waiter is told through turn that the lane is its own, unless it has gone.
type waiter struct {
	turn chan<- struct{}
	gone <-chan struct{}
}

// Enter waits for the address's turn, or until ctx ends. After nil, the caller must Leave.
func (l *Lane) Enter(ctx context.Context, addr Address) error {
	l.mu.Lock()
	if !l.taken {
		l.taken = true
		l.mu.Unlock()
		return nil
	}
	turn := make(chan struct{}) // It is unbuffered, so the lane is never handed to someone who has gone.
	l.waiting.Push(addr, waiter{turn, ctx.Done()})
	l.mu.Unlock()
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Leave hands the lane to whoever is next.
func (l *Lane) Leave() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for next, ok := l.waiting.Pop(); ok; next, ok = l.waiting.Pop() {
		select {
		case next.turn <- struct{}{}:
			return
		case <-next.gone:
		}
	}
	l.taken = false
}
