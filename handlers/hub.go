package handlers

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/r3labs/sse/v2"

	"hushword/views"
)

const pingEvery = 15 * time.Second

// hub renders for every stream with a few workers. Rendering needs a deep stack,
// which a goroutine for each phone would keep for the whole evening.
type hub struct {
	sse          *sse.Server
	log          *slog.Logger
	writeTimeout time.Duration

	mu      sync.Mutex
	work    sync.Cond
	open    map[*stream]struct{}
	queue   []*stream // each at most once, so it never blocks and never outgrows open
	made    uint64
	stopped bool
}

func newHub(log *slog.Logger, writeTimeout time.Duration) *hub {
	// The defaults replay without bound, and buffer 1,024 events for each stream.
	server := sse.New()
	server.AutoReplay, server.SplitData, server.BufferSize = false, true, 1
	h := &hub{sse: server, log: log, writeTimeout: writeTimeout, open: map[*stream]struct{}{}}
	h.work.L = &h.mu
	return h
}

// run works until ctx ends, and calls chores once a minute.
func (h *hub) run(ctx context.Context, chores func()) {
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(h.render)
	}
	seconds, minutes := time.NewTicker(time.Second), time.NewTicker(time.Minute)
	defer seconds.Stop()
	defer minutes.Stop()
	for ctx.Err() == nil {
		select {
		case now := <-seconds.C:
			h.ping(now)
		case <-minutes.C:
			chores()
		case <-ctx.Done():
		}
	}
	h.stop()
	workers.Wait()
}

func (h *hub) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stopped = true
	for s := range h.open {
		s.end()
	}
	h.work.Broadcast()
}

func (h *hub) ping(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.open {
		if !s.busy && now.Sub(s.flushed) >= pingEvery-time.Second {
			s.pingDue = true
			h.schedule(s)
		}
	}
}

// render pushes to one room's streams at a time, so that they share what they have in common.
func (h *hub) render() {
	var renderer views.Renderer
	for batch := h.nextRoom(nil); len(batch) > 0; batch = h.nextRoom(batch[:0]) {
		for _, s := range batch {
			s.push(&renderer)
		}
		renderer.Reset()
		clear(batch)
	}
}

// nextRoom waits for streams to push to, and appends those at the head of the queue
// that watch one room. A room wakes its streams together. It appends none once stopped.
func (h *hub) nextRoom(batch []*stream) []*stream {
	h.mu.Lock()
	defer h.mu.Unlock()
	for len(h.queue) == 0 && !h.stopped {
		h.work.Wait()
	}
	for !h.stopped && len(h.queue) > 0 && (len(batch) == 0 || h.queue[0].room == batch[0].room) {
		s := h.queue[0]
		h.queue[0], h.queue = nil, h.queue[1:]
		s.dirty = false // Whatever changes from here on needs another push.
		batch = append(batch, s)
	}
	return batch
}

// schedule needs h.mu. A stream has one push under way at a time, so a slow
// phone skips the states that it had no time for, and delays nobody.
func (h *hub) schedule(s *stream) {
	s.dirty = true
	if !s.busy {
		s.busy = true
		h.queue = append(h.queue, s)
		h.work.Signal()
	}
}

func (h *hub) wake(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.schedule(s)
}

// idle ends a stream's push, and starts the next if the room changed meanwhile.
func (h *hub) idle(s *stream, flushed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if flushed {
		s.flushed, s.pingDue = time.Now(), false
	}
	s.busy = false
	if s.dirty {
		h.schedule(s)
	}
}

func (h *hub) wantsPing(s *stream) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return s.pingDue
}

// add returns a number for the stream's name. A new stream is busy until
// its headers are flushed, which is when the library has subscribed it.
func (h *hub) add(s *stream) uint64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stopped {
		s.end()
	}
	s.dirty = true
	h.open[s] = struct{}{}
	h.made++
	return h.made
}

func (h *hub) remove(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.open, s)
}

func (h *hub) count() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.open)
}
