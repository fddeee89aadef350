//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// room is one table of phones. It has one move under way at a time, so an
// arrival always belongs to that move.
type room struct {
	crowd  *crowd
	game   game
	path   string
	phones []*phone
	rng    *rand.Rand

	played, clues, guesses int
	code, fields           []byte
	broken                 bool // a move went missing, so later arrivals would be ambiguous

	mu      sync.Mutex // guards what follows, and the phones' screens
	mover   *phone
	due     time.Time
	tally   *tally
	awaited int
	arrived chan struct{}
}

type phone struct {
	screen
	cookie   string
	lastMove int
	awaiting bool
}

var playerNames = []string{"Robin", "Wren", "Heron", "Finch", "Magpie", "Swift", "Plover", "Kestrel", "Linnet", "Curlew", "Puffin", "Starling"}

var roomsCreated atomic.Int64

// gather creates the room and joins it. The floor's rooms need neither.
func (r *room) gather(ctx context.Context) error {
	// The same names in every room would let the server reuse HTML between rooms.
	suffix := strconv.FormatInt(roomsCreated.Add(1), 10)
	for i, p := range r.phones {
		if r.crowd.isFloor() {
			p.cookie = fmt.Sprintf("hushword=%020s%06d", suffix, i)
			continue
		}
		path, fields := "/create", "game="+games[r.game].id
		if i > 0 {
			path, fields = "/join", "code="+strings.TrimPrefix(r.path, "/r/")
		}
		name := playerNames[i%len(playerNames)] + suffix + strings.Repeat("x", i/len(playerNames))
		header, err := r.crowd.server.post(ctx, path, "", []byte(fields+"&name="+name))
		if err != nil {
			return err
		}
		p.cookie, _, _ = strings.Cut(header.Get("Set-Cookie"), ";")
		r.path = header.Get("Hx-Redirect")
	}
	return nil
}

// connect opens a phone's stream, and returns once its first view is there.
func (r *room) connect(ctx context.Context, p *phone) error {
	c := r.crowd
	answer, err := c.server.stream(ctx, request{method: http.MethodGet, path: r.path + "/events", cookie: p.cookie})
	if err != nil {
		return err
	}
	if answer.StatusCode != http.StatusOK {
		return errors.Join(fmt.Errorf("a stream answered %s", answer.Status), answer.Body.Close())
	}
	defer time.AfterFunc(stepTimeout, func() { _ = answer.Body.Close() }).Stop()
	events := bufio.NewScanner(answer.Body)
	events.Buffer(make([]byte, 16<<10), 1<<20)
	events.Split(splitEvents)
	if !events.Scan() {
		return errors.Join(errors.New("a stream ended before its first view"), events.Err(), answer.Body.Close())
	}
	r.mu.Lock()
	p.read(events.Bytes())
	r.mu.Unlock()
	c.streams.Go(func() {
		for events.Scan() {
			r.receive(p, events.Bytes(), time.Now())
		}
		_ = answer.Body.Close()
		if !c.stopping.Load() {
			c.faults.note(errors.Join(errors.New("a stream ended"), events.Err()))
		}
	})
	return nil
}

func splitEvents(data []byte, _ bool) (int, []byte, error) {
	if end := bytes.Index(data, []byte("\n\n")); end >= 0 {
		return end + 2, data[:end+2], nil
	}
	return 0, nil, nil
}

func (r *room) receive(p *phone, event []byte, at time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before, wasPlaying := p.stateHash, !p.in("lobby") && !p.in("over")
	p.read(event)
	// The floor pushes nothing but moves.
	if !p.awaiting || p.stateHash == before && !r.crowd.isFloor() {
		return
	}
	kind := update
	if p.in("over") {
		kind = recap
	} else if !wasPlaying {
		kind = deal
	}
	r.crowd.sizes.note(r.game, kind, len(event))
	if p != r.mover {
		r.tally.arrive(at.Sub(r.due))
	}
	p.awaiting = false
	r.awaited--
	if r.awaited == 0 {
		r.arrived <- struct{}{}
	}
}

// play makes the move that was due at that time, and waits until every phone shows it.
func (r *room) play(ctx context.Context, due time.Time, t *tally) error {
	if r.broken {
		return errors.New("a room was given up after an earlier error")
	}
	r.mu.Lock()
	by, path, fields, err := r.choose()
	if err == nil {
		r.played++
		r.mover, r.due, r.tally, by.lastMove = by, due, t, r.played
		r.await(true)
	}
	r.mu.Unlock()
	if err != nil {
		return err
	}
	lag := time.Since(due)
	_, err = r.crowd.server.post(ctx, path, by.cookie, fields)
	if err == nil {
		select {
		case <-r.arrived:
			t.finish(lag)
			return nil
		case <-ctx.Done():
			err = context.Cause(ctx)
		case <-time.After(stepTimeout):
			err = fmt.Errorf("%s never reached every phone", path)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.broken = !errors.Is(err, errRefused) || r.awaited < len(r.phones)
	r.await(false)
	return err
}

func (r *room) await(on bool) {
	r.awaited = len(r.phones)
	for _, p := range r.phones {
		p.awaiting = on
	}
}
