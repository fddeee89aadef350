package handlers

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

const (
	// MaxHeaderBytes bounds a request's line and headers. net/http allows 4 KB more than it is told to.
	MaxHeaderBytes = 16 << 10
	maxHeaderLines = 100

	lanePatience = 5 * time.Second
)

// limits are sized so that sixty people behind one address never meet one.
// docs/hosting.md states them. Pools bound what clients hold, buckets how
// often one of them asks, and lanes how many cores slow work may take.
type limits struct {
	connections, heads, underWay, uploads, streams, publicStreams quota.Pool

	requests, creations, wrongCodes, drawings, listKB buckets[netip.Addr]
	actions                                           buckets[access.Session]
	arrivals                                          buckets[door]
	deals                                             buckets[string] // by the room's code

	lightWork, heavyWork, recaps quota.Lane
	warnings
}

// door is one address at one room.
type door struct {
	code string
	from netip.Addr
}

func newLimits(unlimited bool, connections int) *limits {
	l := &limits{warnings: newWarnings()}
	size := func(pool *quota.Pool, all, share int) {
		pool.Size = all
		if !unlimited {
			pool.Share = share
		}
	}
	size(&l.connections, connections, 1500)
	size(&l.heads, 500, 200)
	size(&l.underWay, 1000, 400)
	size(&l.uploads, 12, 4)
	size(&l.streams, connections/2, 500)
	size(&l.publicStreams, connections/6, 300)
	if unlimited {
		return l
	}
	l.requests = buckets[netip.Addr]{rate: 300, burst: 6000}
	l.creations = buckets[netip.Addr]{rate: 0.1, burst: 180}
	l.wrongCodes = buckets[netip.Addr]{rate: 0.2, burst: 240}
	l.drawings = buckets[netip.Addr]{rate: 5, burst: 600}
	l.listKB = buckets[netip.Addr]{rate: 16, burst: 8 << 10}
	l.actions = buckets[access.Session]{rate: 20, burst: 300}
	l.arrivals = buckets[door]{rate: 1.0 / 60, burst: 64}
	l.deals = buckets[string]{rate: 0.1, burst: 60}
	return l
}

func (l *limits) forgetIdle() {
	for _, b := range [...]*buckets[netip.Addr]{&l.requests, &l.creations, &l.wrongCodes, &l.drawings, &l.listKB} {
		b.forgetIdle()
	}
	l.actions.forgetIdle()
	l.arrivals.forgetIdle()
	l.deals.forgetIdle()
}

// enter waits a while for the client's turn in a lane. After nil, the caller must leave the lane.
func (s *Server) enter(c echo.Context, lane *quota.Lane) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), lanePatience)
	defer cancel()
	if lane.Enter(ctx, s.address(c.Request())) != nil {
		return live.Busy(lanePatience)
	}
	return nil
}

// admit gives a request its place among those under way, whether it is still
// arriving, waiting for the disk or being read slowly. Streams have places of their own.
func (s *Server) admit(c echo.Context) (*quota.Place, error) {
	if oversized(c.Request()) {
		return nil, errHeaders
	}
	if isStream(c) {
		return nil, nil
	}
	return s.hold(c, &s.limits.underWay)
}

// hold takes a place for as long as a request lasts. Losing it cuts the request off.
func (s *Server) hold(c echo.Context, pool *quota.Pool) (*quota.Place, error) {
	w := c.Response().Writer
	place, err := pool.Take(s.address(c.Request()), func() {
		control, past := http.NewResponseController(w), time.Unix(1, 0)
		_, _ = control.SetReadDeadline(past), control.SetWriteDeadline(past)
	})
	if err != nil {
		return nil, live.NoPlace(err, 5*time.Second)
	}
	return place, nil
}

func oversized(r *http.Request) bool {
	size, lines := len(r.RequestURI)+len(r.Host), 0
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(": \r\n") + len(value)
		}
		lines += len(values)
	}
	return size > MaxHeaderBytes || lines > maxHeaderLines
}

func (s *Server) limited(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.limits.requests.take(s.address(c.Request())); err != nil {
			return err
		}
		return next(c)
	}
}

// do carries out a request within the limits on how often. Arrivals and deals
// count only when they are accepted, so that nobody can use up another's by failing.
func (s *Server) do(c echo.Context, r *live.Room, request room.Request) error {
	if _, joins := request.Command.(room.Join); joins && !r.Has(request.Caller) {
		return s.limits.arrivals.ifAccepted(door{r.Code(), s.address(c.Request())}, func() error { return r.Do(request) })
	}
	if !r.Has(request.Caller) {
		return r.Do(request)
	}
	if err := s.limits.actions.take(request.Caller.Session()); err != nil {
		return err
	}
	if reads := r.State().Reads(request.Command); reads.History || reads.OwnWords {
		return s.limits.deals.ifAccepted(r.Code(), func() error { return r.Do(request) })
	}
	return r.Do(request)
}

// find returns the room with this code. An address that has guessed too often
// gets the same refusal for right and wrong codes, or it could go on guessing.
// Those who are already in a room are never kept out of it.
func (s *Server) find(c echo.Context, code string, who access.Caller) (*live.Room, error) {
	return s.findWithLink(c, code, who, "")
}

// findWithLink also lets in whoever holds the token of a link that moves a seat, which nobody can guess.
func (s *Server) findWithLink(c echo.Context, code string, who access.Caller, token string) (*live.Room, error) {
	addr := s.address(c.Request())
	r, err := s.Rooms.GetFor(addr, code)
	if err == nil && (r.Has(who) || s.movesSeat(r, token)) {
		return r, nil
	}
	limit := s.limits.wrongCodes.check
	if errors.Is(err, live.ErrNoRoom) { // The retries of an unreadable room's pages are not guesses.
		limit = s.limits.wrongCodes.take
	}
	if limited := limit(addr); limited != nil {
		return nil, limited
	}
	return r, err
}

func (s *Server) movesSeat(r *live.Room, token string) bool {
	if token == "" {
		return false
	}
	_, err := r.State().PeekTransfer(token, s.Rooms.Now())
	return err == nil
}
