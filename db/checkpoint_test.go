package db

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
)

const (
	backstopPages = 8192
	keptLogBytes  = 16 << 20
	frameBytes    = 4096 + 24 // a page in the log, with its header
)

func fileSize(t *testing.T, path string) int64 {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info.Size()
}

func putWords(words string) Write {
	return func(ctx context.Context, q *Queries) error {
		return q.PutWordList(ctx, PutWordListParams{RoomID: 1, Words: words})
	}
}

func TestTheLogStartsAgainUnderContinuousWrites(t *testing.T) {
	path := newPath(t)
	with(t, path, func(s *Store) {
		must(t, s.Write(addRoom("BCDF")))
		// Each write adds one page, so the backstop is out of reach.
		const writes = 4 * writesPerCheckpoint
		for i := range writes {
			must(t, s.Write(putWords(strconv.Itoa(i))))
			// However slow the machine, a checkpoint ends before the next is due.
			if i%writesPerCheckpoint == writesPerCheckpoint/2 {
				s.checkpointer.done.Wait()
			}
		}
		if pages := fileSize(t, path+"-wal") / frameBytes; pages > 2*writesPerCheckpoint {
			t.Errorf("%d writes left %d pages in the log", writes, pages)
		}
	})
}

func TestTheLogIsBoundedWhenWritesAreTooLargeForTheCheckpointer(t *testing.T) {
	path := newPath(t)
	with(t, path, func(s *Store) {
		must(t, s.Write(addRoom("BCDF")))
		const listPages = 512
		var largest int64
		for i := range backstopPages/listPages + 4 {
			must(t, s.Write(putWords(strings.Repeat(string(rune('a'+i)), listPages*4096))))
			largest = max(largest, fileSize(t, path+"-wal"))
		}
		if pages := largest / frameBytes; pages < backstopPages || pages > backstopPages+2*listPages {
			t.Errorf("the log grew to %d pages, want just over %d", pages, backstopPages)
		}
		if size := fileSize(t, path+"-wal"); size > keptLogBytes {
			t.Errorf("the log still has %d bytes, want at most %d", size, keptLogBytes)
		}
	})
}

func TestClosingAmidWritesAndACheckpointLosesNothingAndLeavesNothing(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	path := newPath(t)
	var writers sync.WaitGroup
	var acknowledged atomic.Int64
	with(t, path, func(s *Store) {
		checkpointDue := make(chan struct{})
		for writer := range 20 {
			writers.Go(func() {
				for n := 0; ; n++ {
					if err := s.Write(addRoom(strconv.Itoa(writer) + "-" + strconv.Itoa(n))); err != nil {
						return
					}
					count := acknowledged.Add(1)
					if count == writesPerCheckpoint {
						close(checkpointDue)
					}
				}
			})
		}
		<-checkpointDue
	})
	writers.Wait()
	if _, err := os.Stat(path + "-wal"); err == nil {
		t.Error("a connection was left open")
	}
	with(t, path, func(s *Store) {
		stored, err := s.Read.CountRooms(t.Context())
		must(t, err)
		if stored != acknowledged.Load() {
			t.Errorf("%d rooms were acknowledged and %d stored", acknowledged.Load(), stored)
		}
	})
}

// BenchmarkCommitLatency stores 500 moves a second across many rooms, each timed from its call.
//
//	go test ./db -run '^$' -bench CommitLatency -benchtime 10000x
func BenchmarkCommitLatency(b *testing.B) {
	const rooms, gap = 2000, 2 * time.Millisecond
	s, err := Open(b.Context(), newPath(b))
	must(b, err)
	defer func() { must(b, s.Close()) }()
	events := strings.Repeat("x", 150)
	move := func(n int) Write {
		return func(ctx context.Context, q *Queries) error {
			return q.InsertMove(ctx, InsertMoveParams{RoomID: int64(1 + n*7%rooms), MatchNumber: 1, Seq: int64(n), Events: events})
		}
	}
	for room := range int64(rooms) {
		must(b, s.Write(addRoom(strconv.FormatInt(room, 10))))
		must(b, s.Write(func(ctx context.Context, q *Queries) error {
			return q.InsertMatch(ctx, InsertMatchParams{RoomID: room + 1, Number: 1})
		}))
	}
	const earlier = 20 * rooms // moves, so that each room has pages of its own
	must(b, s.Write(func(ctx context.Context, q *Queries) (err error) {
		for n := 0; n < earlier && err == nil; n++ {
			err = move(n)(ctx, q)
		}
		return err
	}))
	// The commit after so large a one shrinks the log, which is no part of steady play.
	s.checkpointer.done.Wait()
	must(b, s.Write(addRoom("LAST")))

	b.ReportAllocs()
	b.ResetTimer()
	took := make([]time.Duration, b.N)
	var writers sync.WaitGroup
	began := time.Now()
	for i := range took {
		time.Sleep(time.Until(began.Add(time.Duration(i) * gap)))
		writers.Go(func() {
			called := time.Now()
			if err := s.Write(move(earlier + i)); err != nil {
				b.Error(err)
			}
			took[i] = time.Since(called)
		})
	}
	writers.Wait()
	slices.Sort(took)
	for name, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(took[int(share*float64(b.N-1))].Seconds()*1000, name)
	}
}
