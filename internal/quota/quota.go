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

// The reasons for which a place is refused.
var (
	ErrShare = errors.New("the address holds its whole share")
	ErrFull  = errors.New("every place is taken")
)

// Pool is a number of places. When all are taken, a newcomer gets the oldest place
// of the address that holds the most, unless that would only make the two swap roles.
type Pool struct {
	Size  int // zero is no limit
	Share int // for one address; zero is no limit

	mu      sync.Mutex
	taken   int
	holders map[Address]*holder
	ranking ranking
}

// Place is one of a pool's places.
type Place struct {
	pool   *Pool
	holder *holder // nil once it is given back or taken away
	evict  func()
}

// Take returns a place for an address. The zero address has no share to exceed.
// If the place is taken away, evict is called. It must neither block nor use the
// pool, and it never runs after Release has returned.
func (p *Pool) Take(addr Address, evict func()) (*Place, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	h := p.holders[addr]
	if h == nil {
		h = &holder{addr: addr}
	}
	if p.Share > 0 && addr.IsValid() && len(h.places) >= p.Share {
		return nil, ErrShare
	}
	if p.Size > 0 && p.taken >= p.Size {
		greediest := p.ranking[0]
		if len(greediest.places) <= len(h.places)+1 {
			return nil, ErrFull
		}
		oldest := greediest.places[0]
		p.remove(oldest)
		oldest.evict()
	}
	place := &Place{pool: p, holder: h, evict: evict}
	p.add(place)
	return place, nil
}

// Taken returns how many places are held.
func (p *Pool) Taken() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.taken
}

// Release gives the place back. It does nothing to one that is nil or already gone.
func (place *Place) Release() {
	if place == nil {
		return
	}
	place.pool.mu.Lock()
	defer place.pool.mu.Unlock()
	if place.holder != nil {
		place.pool.remove(place)
	}
}

func (p *Pool) add(place *Place) {
	h := place.holder
	h.places = append(h.places, place)
	p.taken++
	if len(h.places) > 1 {
		heap.Fix(&p.ranking, h.rank)
		return
	}
	if p.holders == nil {
		p.holders = map[Address]*holder{}
	}
	p.holders[h.addr] = h
	heap.Push(&p.ranking, h)
}

func (p *Pool) remove(place *Place) {
	h := place.holder
	place.holder = nil
	i := slices.Index(h.places, place)
	h.places = slices.Delete(h.places, i, i+1)
	p.taken--
	if len(h.places) > 0 {
		heap.Fix(&p.ranking, h.rank)
		return
	}
	delete(p.holders, h.addr)
	heap.Remove(&p.ranking, h.rank)
}

// Address is what a client is counted as.
type Address = netip.Addr

// AddressOf returns the Address of an IP address. One IPv6 customer has a whole /64.
func AddressOf(ip netip.Addr) Address {
	ip = ip.Unmap().WithZone("")
	if ip.Is6() {
		return netip.PrefixFrom(ip, 64).Masked().Addr()
	}
	return ip
}
