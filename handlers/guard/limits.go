package guard

import (
	"context"
	"net/http"
	"time"

	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room/access"
)

const (
	// MaxHeaderBytes bounds a request's line and headers. net/http allows 4 KB more than it is told to.
	MaxHeaderBytes = 16 << 10
	maxHeaderLines = 100

	maxQueueWait = 5 * time.Second
)

// Limits are sized so that sixty people behind one address never meet one. docs/options.md states them.
type Limits struct {
	// Pools bound what clients hold at one time. Public streams are those of televisions and of people outside the room.
	connections, partialHeaders                         quota.Pool
	OpenRequests, Uploads, MemberStreams, PublicStreams quota.Pool

	// Rates bound how often a client asks. Drawings are QR codes and recaps, and ListKB counts kilobytes of word lists.
	Requests, NewRooms, WrongCodes, Drawings, ListKB Rate[quota.Address]
	PersonChanges, WrongLinkCodes                    Rate[quota.Address]
	Commands                                         Rate[access.Session]
	Joins                                            Rate[AddressInRoom]
	Deals                                            Rate[string] // by the room's code

	// Queues bound how many cores slow work may take.
	LightWork, HeavyWork, Recaps, People WorkQueue
}

// AddressInRoom is the key of a rate that counts each address separately in each room.
type AddressInRoom struct {
	Address quota.Address
	Code    string
}

func newLimits(unlimited bool, connections int) *Limits {
	l := &Limits{}
	size := func(pool *quota.Pool, all, share int) {
		pool.Size = all
		if !unlimited {
			pool.Share = share
		}
	}
	size(&l.connections, connections, 1500)
	size(&l.partialHeaders, 500, 200)
	size(&l.OpenRequests, 1000, 400)
	size(&l.Uploads, 12, 4)
	size(&l.MemberStreams, connections/2, 500)
	size(&l.PublicStreams, connections/6, 300)
	if unlimited {
		return l
	}
	l.Requests = Rate[quota.Address]{perSecond: 300, burst: 6000}
	l.NewRooms = Rate[quota.Address]{perSecond: 0.1, burst: 180}
	l.WrongCodes = Rate[quota.Address]{perSecond: 0.2, burst: 240}
	l.Drawings = Rate[quota.Address]{perSecond: 5, burst: 600}
	l.ListKB = Rate[quota.Address]{perSecond: 16, burst: 8 << 10}
	l.PersonChanges = Rate[quota.Address]{perSecond: 0.1, burst: 240}
	l.WrongLinkCodes = Rate[quota.Address]{perSecond: 0.1, burst: 60}
	l.Commands = Rate[access.Session]{perSecond: 20, burst: 300}
	l.Joins = Rate[AddressInRoom]{perSecond: 1.0 / 60, burst: 64}
	l.Deals = Rate[string]{perSecond: 0.1, burst: 60}
	return l
}

// Run frees the memory of idle clients' rates once a minute, until ctx ends.
func (l *Limits) Run(ctx context.Context) {
	rates := []interface{ forgetIdle() }{
		&l.Requests, &l.NewRooms, &l.WrongCodes, &l.Drawings, &l.ListKB, &l.PersonChanges, &l.WrongLinkCodes, &l.Commands, &l.Joins, &l.Deals,
	}
	for minutes := time.Tick(time.Minute); ; {
		select {
		case <-minutes:
			for _, rate := range rates {
				rate.forgetIdle()
			}
		case <-ctx.Done():
			return
		}
	}
}

// WorkQueue runs slow work one piece at a time, with addresses taking turns.
type WorkQueue struct{ running quota.FairMutex }

// Do runs work when the address has its turn, or refuses if that takes too long.
// The work must send nothing, or a slow client would hold up everyone in the queue.
func (q *WorkQueue) Do(ctx context.Context, addr quota.Address, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, maxQueueWait)
	defer cancel()
	if q.running.Lock(ctx, addr) != nil {
		return live.Busy(maxQueueWait)
	}
	defer q.running.Unlock()
	return work()
}

// HoldSlot takes a slot for the request that w answers. The caller releases it before the request
// ends. If the pool gives the slot to another client first, the request's reads and writes fail.
func HoldSlot(pool *quota.Pool, addr quota.Address, w http.ResponseWriter) (*quota.Slot, error) {
	slot, err := pool.Take(addr, func() {
		control, past := http.NewResponseController(w), time.Unix(1, 0)
		_, _ = control.SetReadDeadline(past), control.SetWriteDeadline(past)
	})
	if err != nil {
		return nil, live.NoSlot(err, 5*time.Second)
	}
	return slot, nil
}

// HeadersTooLarge reports whether a request's headers are past the limit on their size or on their number.
func HeadersTooLarge(r *http.Request) bool {
	size, lines := len(r.RequestURI)+len(r.Host), 0
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(": \r\n") + len(value)
		}
		lines += len(values)
	}
	return size > MaxHeaderBytes || lines > maxHeaderLines
}
