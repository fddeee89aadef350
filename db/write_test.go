package db

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"testing"
)

// together runs writes that all queue up during another's commit, and returns their errors.
func together(t *testing.T, s *Store, writes ...Write) []error {
	var running sync.WaitGroup
	began, release, errs := make(chan struct{}), make(chan struct{}), make([]error, len(writes))
	var slow error
	running.Go(func() {
		slow = s.Write(func(context.Context, *Queries) error {
			close(began)
			<-release
			return nil
		})
	})
	<-began
	for i, write := range writes {
		running.Go(func() { errs[i] = s.Write(write) })
		for queued := 0; queued <= i; runtime.Gosched() {
			s.mu.Lock()
			queued = len(s.waiting)
			s.mu.Unlock()
		}
	}
	close(release)
	running.Wait()
	must(t, slow)
	return errs
}

func TestWritesThatWaitShareOneCommit(t *testing.T) {
	with(t, newPath(t), func(s *Store) {
		var inside, outside int64
		count := func(ctx context.Context, q *Queries) (err error) {
			inside, err = q.CountRooms(ctx)
			if err == nil {
				outside, err = s.Read.CountRooms(ctx)
			}
			return err
		}
		must(t, errors.Join(together(t, s, addRoom("BCDF"), addRoom("GHJK"), count)...))
		if inside != 2 || outside != 0 {
			t.Errorf("the last write saw %d rooms and a reader %d, want 2 and 0", inside, outside)
		}
		if !has(t, s, "BCDF") || !has(t, s, "GHJK") {
			t.Error("a room is missing")
		}
	})
}

func TestOneFailingWriteDoesNotFailThoseThatShareItsCommit(t *testing.T) {
	for says, fault := range map[string]Write{
		"no thanks": func(context.Context, *Queries) error { return errors.New("no thanks") },
		"panic":     func(context.Context, *Queries) error { panic("oh") },
		"FOREIGN KEY": func(ctx context.Context, q *Queries) error {
			return q.InsertMove(ctx, InsertMoveParams{RoomID: 404, MatchNumber: 1, Seq: 1})
		},
	} {
		t.Run(says, func(t *testing.T) {
			with(t, newPath(t), func(s *Store) {
				halfDone := func(ctx context.Context, q *Queries) error {
					return errors.Join(addRoom("HALF")(ctx, q), fault(ctx, q))
				}
				errs := together(t, s, addRoom("BCDF"), halfDone, addRoom("GHJK"))
				refused(t, errs[1], says)
				must(t, errors.Join(errs[0], errs[2], s.Write(addRoom("NEXT"))))
				for code, want := range map[string]bool{"BCDF": true, "HALF": false, "GHJK": true, "NEXT": true} {
					if has(t, s, code) != want {
						t.Errorf("%s is stored: %v", code, !want)
					}
				}
			})
		})
	}
}

func TestAnAcknowledgedWriteCanBeReadAtOnce(t *testing.T) {
	with(t, newPath(t), func(s *Store) {
		var writers sync.WaitGroup
		for writer := range 20 {
			writers.Go(func() {
				for n := range 10 {
					code := fmt.Sprint(writer, "-", n)
					err := s.Write(addRoom(code))
					if err == nil {
						_, err = s.Read.GetRoom(t.Context(), code)
					}
					if err != nil {
						t.Errorf("%s: %v", code, err)
					}
				}
			})
		}
		writers.Wait()
		if count, err := s.Read.CountRooms(t.Context()); count != 200 {
			t.Errorf("there are %d rooms, want 200: %v", count, err)
		}
	})
}

func TestAWriteAfterClosingIsAnError(t *testing.T) {
	var closed *Store
	with(t, newPath(t), func(s *Store) { closed = s })
	if closed.Write(addRoom("BCDF")) == nil {
		t.Error("it was acknowledged")
	}
}
