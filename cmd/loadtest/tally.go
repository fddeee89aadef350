//go:build linux

package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"
)

// tally holds the timings of one stretch of moves.
type tally struct {
	scheduled int

	mu       sync.Mutex
	arrivals []time.Duration // from when a move was due, for each phone but the mover's
	lags     []time.Duration // from when a move was due to its post, for each that reached everyone
}

func (t *tally) arrive(after time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.arrivals = append(t.arrivals, after)
}

func (t *tally) finish(lag time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lags = append(t.lags, lag)
}

func (t *tally) played() int { return len(t.lags) }

// percentile returns milliseconds, by nearest rank.
func percentile(times []time.Duration, p float64) float64 {
	if len(times) == 0 {
		return math.NaN()
	}
	slices.Sort(times)
	return ms(times[max(0, int(math.Ceil(p*float64(len(times))/100))-1)])
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// The kinds of push that a move causes.
const (
	update = iota
	deal
	recap
)

var pushNames = [...]string{"update", "deal", "recap"}

type size struct{ count, total, largest int }

func (s size) meanKilobytes() float64 { return float64(s.total) / float64(s.count) / kilobyte }

func (s size) largestKilobytes() float64 {
	if s.count == 0 {
		return math.NaN()
	}
	return float64(s.largest) / kilobyte
}

type pushSizes [len(games)][len(pushNames)]size

// sizes holds the length of events, as sent, over the whole run.
type sizes struct {
	mu sync.Mutex
	of pushSizes
}

func (s *sizes) note(g game, kind, bytes int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.of[g][kind]
	s.of[g][kind] = size{was.count + 1, was.total + bytes, max(was.largest, bytes)}
}

func (s *sizes) soFar() pushSizes {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.of
}

// faults counts what went wrong with moves, heartbeats and streams over the whole run.
type faults struct {
	mu              sync.Mutex
	refused, failed int
	first           error
}

func (f *faults) note(err error) {
	if err == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if errors.Is(err, errRefused) {
		f.refused++
	} else {
		f.failed++
	}
	if f.first == nil {
		f.first = err
	}
}

func (f *faults) err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.first == nil {
		return nil
	}
	return fmt.Errorf("%d refusals and %d errors, the first: %w", f.refused, f.failed, f.first)
}
