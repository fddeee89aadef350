// Package quota shares out what a server has only so much of, such as connections or
// uploads, so that no address can hold it all and keep the others waiting.
package quota

import (
	"container/heap"
	"errors"
	"net/netip"
	"slices"
	"sync"
)

// The reasons for which a slot is refused.
var (
	ErrShare = errors.New("the address holds its whole share")
	ErrFull  = errors.New("every slot is taken")
)

// Pool is a limited number of slots. When all are taken, a newcomer gets the oldest slot of the
// address that holds the most, provided that this address holds at least two more than the newcomer's.
type Pool struct {
	Size  int // zero is no limit
	Share int // the most that one address may hold; zero is no limit

	mu      sync.Mutex
	taken   int
	holders map[Address]*holder
	ranking ranking
}

// Slot is one unit of a Pool, held by one address.
type Slot struct {
	pool   *Pool
	holder *holder // nil once it is given back or taken away
	evict  func()
}

// Take returns a slot for an address. Share does not apply to the zero address.
// If the slot is later given to a newcomer, evict is called. It must neither block nor use
// the pool, and it never runs after Release has returned.
func (p *Pool) Take(addr Address, evict func()) (*Slot, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	h := p.holders[addr]
	if h == nil {
		h = &holder{addr: addr}
	}
	if p.Share > 0 && addr.IsValid() && len(h.slots) >= p.Share {
		return nil, ErrShare
	}
	if p.Size > 0 && p.taken >= p.Size {
		largest := p.ranking[0]
		if len(largest.slots) <= len(h.slots)+1 {
			return nil, ErrFull
		}
		oldest := largest.slots[0]
		p.remove(oldest)
		oldest.evict()
	}
	slot := &Slot{pool: p, holder: h, evict: evict}
	p.add(slot)
	return slot, nil
}

// Taken returns how many slots are held.
func (p *Pool) Taken() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.taken
}

// Release gives the slot back. It does nothing to one that is nil or already gone.
func (slot *Slot) Release() {
	if slot == nil {
		return
	}
	slot.pool.mu.Lock()
	defer slot.pool.mu.Unlock()
	if slot.holder != nil {
		slot.pool.remove(slot)
	}
}

func (p *Pool) add(slot *Slot) {
	h := slot.holder
	h.slots = append(h.slots, slot)
	p.taken++
	if len(h.slots) > 1 {
		heap.Fix(&p.ranking, h.rank)
		return
	}
	if p.holders == nil {
		p.holders = map[Address]*holder{}
	}
	p.holders[h.addr] = h
	heap.Push(&p.ranking, h)
}

func (p *Pool) remove(slot *Slot) {
	h := slot.holder
	slot.holder = nil
	i := slices.Index(h.slots, slot)
	h.slots = slices.Delete(h.slots, i, i+1)
	p.taken--
	if len(h.slots) > 0 {
		heap.Fix(&p.ranking, h.rank)
		return
	}
	delete(p.holders, h.addr)
	heap.Remove(&p.ranking, h.rank)
}

// Address identifies a client for every limit.
type Address = netip.Addr

// AddressOf returns the Address of an IP address. An IPv6 address counts as its /64, since one customer has all of that.
func AddressOf(ip netip.Addr) Address {
	ip = ip.Unmap().WithZone("")
	if ip.Is6() {
		return netip.PrefixFrom(ip, 64).Masked().Addr()
	}
	return ip
}
