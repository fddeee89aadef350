package quota

import (
	"context"
	"slices"
	"sync"
)

// FairQueue is a queue in which addresses take turns, so that one with much
// to do delays another by a single item. It is not safe for several goroutines.
type FairQueue[T any] struct {
	order   []Address // those with an item waiting, the next first
	waiting map[Address][]T
}

// Push adds an item behind the address's others.
func (q *FairQueue[T]) Push(addr Address, item T) {
	if q.waiting == nil {
		q.waiting = map[Address][]T{}
	}
	if len(q.waiting[addr]) == 0 {
		q.order = append(q.order, addr)
	}
	q.waiting[addr] = append(q.waiting[addr], item)
}

// Pop takes the oldest item of the address whose turn it is.
func (q *FairQueue[T]) Pop() (item T, ok bool) {
	if len(q.order) == 0 {
		return item, false
	}
	addr := q.order[0]
	q.order, item = q.order[1:], q.waiting[addr][0]
	q.waiting[addr] = slices.Delete(q.waiting[addr], 0, 1)
	if len(q.waiting[addr]) == 0 {
		delete(q.waiting, addr)
	} else {
		q.order = append(q.order, addr)
	}
	return item, true
}

// FairMutex is a lock for which addresses take turns, however many waiters each has. The zero value is unlocked.
type FairMutex struct {
	mu      sync.Mutex
	locked  bool
	waiting FairQueue[waiter]
}

// waiter is a blocked call of Lock. It receives from turn when it gets the lock, and gone is closed if it gives up.
type waiter struct {
	turn chan<- struct{}
	gone <-chan struct{}
}

// Lock waits for the address's turn, or until ctx ends. After nil, the caller must Unlock.
func (m *FairMutex) Lock(ctx context.Context, addr Address) error {
	m.mu.Lock()
	if !m.locked {
		m.locked = true
		m.mu.Unlock()
		return nil
	}
	turn := make(chan struct{}) // It is unbuffered, so the mutex is never handed to a waiter who has given up.
	m.waiting.Push(addr, waiter{turn, ctx.Done()})
	m.mu.Unlock()
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Unlock hands the mutex to whoever is next.
func (m *FairMutex) Unlock() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for next, ok := m.waiting.Pop(); ok; next, ok = m.waiting.Pop() {
		select {
		case next.turn <- struct{}{}:
			return
		case <-next.gone:
		}
	}
	m.locked = false
}
