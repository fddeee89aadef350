//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// turn is a form's place in a room's history. Every accepted move leads to a later one.
type turn struct{ match, step int }

func (a turn) after(b turn) bool { return cmp.Or(a.match-b.match, a.step-b.step) > 0 }

// table is a room whose players remember the last move that the server acknowledged.
type table struct {
	hushtest.Party
	acknowledged turn
	moves        int
	inDoubt      int // posts that got no answer
}

var errDown = errors.New("the server is down")

// next returns a flawless move, or the rematch.
func (tb *table) next() (move hushtest.Move, at turn, err error) {
	views := make([]*hushtest.Page, len(tb.Party))
	for i, phone := range tb.Party {
		views[i], err = phone.Send(phone.Request(http.MethodGet, phone.Room(), nil))
		if err != nil {
			return move, at, errors.Join(errDown, err)
		}
	}
	move, playing := tb.NextMove(views)
	if !playing {
		move, at.step = hushtest.Move{Phone: tb.Party[0], Form: views[0].Form("rematch")}, math.MaxInt32
	}
	if move.Form == nil {
		return move, at, fmt.Errorf("nobody can move: %d %s", views[0].Status, views[0].Alert())
	}
	at.match, err = strconv.Atoi(move.Form.Hidden.Get("match"))
	if playing && err == nil {
		at.step, err = strconv.Atoi(move.Form.Hidden.Get("step"))
	}
	return move, at, err
}

// play makes one move, and calls posting, if given, just before it is sent.
func (tb *table) play(posting func()) error {
	move, at, err := tb.next()
	if err != nil {
		return err
	}
	if !at.after(tb.acknowledged) {
		return fmt.Errorf("the move at %+v was acknowledged, but the room is back at %+v", tb.acknowledged, at)
	}
	if posting != nil {
		posting()
	}
	answer, err := move.Phone.Send(move.Phone.Request(http.MethodPost, move.Form.Action, strings.NewReader(move.Form.With(move.Fields...).Encode())))
	switch {
	case answer == nil:
		tb.inDoubt++
		return errors.Join(errDown, err)
	case answer.Status != http.StatusSeeOther:
		return fmt.Errorf("the move at %+v answered %d: %s", at, answer.Status, answer.Alert())
	}
	tb.acknowledged = at
	tb.moves++
	return nil
}

// killWhileRecovering starts the server, and kills it once SQLite has begun to rebuild the index of the log.
func (s *server) killWhileRecovering() {
	indexChanged := func() time.Time {
		info, err := os.Stat(s.db + "-shm")
		must(s.t, err)
		return info.ModTime()
	}
	crashed, recovering := indexChanged(), launch(s.t, s.command())
	recovering.await("recovery", func() bool { return indexChanged().After(crashed) })
	recovering.kill()
}

func TestNoAcknowledgedMoveIsLostToKill9(t *testing.T) {
	hushtest.Slow(t, "kills the server fifty times")
	t.Parallel() // beside the test that waits for slow headers to time out
	const rounds, rooms = 50, 12
	rng, s := rand.New(rand.NewPCG(9, 9)), start(t, "--rate-limits", "off")
	tables := make([]*table, rooms)
	for i := range tables {
		tables[i] = &table{Party: s.game([]string{"decrypt", "secret-codes", "secret-codes"}[i%3])}
	}
	everyRoom := func(round int, do func(*table) error) {
		var playing sync.WaitGroup
		for i, tb := range tables {
			playing.Go(func() {
				if err := do(tb); err != nil {
					t.Errorf("round %d, room %d: %v", round, i, err)
				}
			})
		}
		playing.Wait()
	}
	for round := 0; round < rounds && !t.Failed(); round++ {
		// Timing the kill from a post makes it land in and around commits, on any machine.
		fatal, delay := rng.Int64N(rooms)+1, time.Duration(rng.Int64N(int64(3*time.Millisecond)))
		var posts atomic.Int64
		victim := s.Process
		posting := func() {
			posted := posts.Add(1)
			if posted == fatal {
				time.AfterFunc(delay, func() { _ = victim.Kill() }) // The exit code shows that it worked.
			}
		}
		everyRoom(round, func(tb *table) (err error) {
			for err == nil {
				err = tb.play(posting)
			}
			if errors.Is(err, errDown) {
				return nil
			}
			return err
		})
		if code := s.exitCode(); code != -1 {
			t.Fatalf("the server exited by itself with %d:\n%s", code, &s.log)
		}
		if round%5 == 0 { // Recovery can be interrupted too.
			s.killWhileRecovering()
		}
		s.resume()
		everyRoom(round, func(tb *table) error { return tb.play(nil) })
	}
	moves, inDoubt := 0, 0
	for _, tb := range tables {
		moves, inDoubt = moves+tb.moves, inDoubt+tb.inDoubt
	}
	t.Logf("%d moves were acknowledged, and %d posts cut off", moves, inDoubt)
}
