package handlers_test

import (
	"fmt"
	"net"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

func TestTheFirstPushIsTheWholeViewAndLaterOnesHoldTheState(t *testing.T) {
	party := open(t).Game(codes, 2)
	party[0].Header.Set("Accept-Encoding", "gzip")
	stream := party[0].Listen()
	party[0].Header.Del("Accept-Encoding")
	hushtest.Equal(t, "type", stream.Header.Get("Content-Type"), "text/event-stream")
	hushtest.Equal(t, "encoding", stream.Header.Get("Content-Encoding"), "")
	hushtest.Equal(t, "buffering", stream.Header.Get("X-Accel-Buffering"), "no")
	whole, err := party[0].View().Find("#live").Html()
	hushtest.Must(t, err)
	first, err := stream.Next().Find("body").Html()
	hushtest.Must(t, err)
	hushtest.Equal(t, "the first push", first, whole)

	party[1].Do("rename", "name", "Jenny Wren")
	hushtest.Equal(t, "the state after a change of name", stream.Next().State("phase"), "clue")
	for party.Step() {
		push, view := stream.Next(), party[0].View()
		for _, name := range []string{"game", "phase", "tokens", "found", "outcome"} {
			hushtest.Equal(t, name, push.State(name), view.State(name))
		}
	}
}

func TestAStreamCannotBeNamedOrReplayed(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	listen(party[0])
	party.Steps(2)
	stranger := site.Phone("Jay").Visit(party[0].Code)
	var streams []*hushtest.Stream
	for i, name := range []string{"0", "1", "p1", stranger.Code} {
		stranger.Header.Set("Last-Event-ID", []string{"0", "not a number"}[i%2])
		stream := stranger.ListenTo(stranger.Room() + "/events?stream=" + name)
		first := stream.Next()
		public(t, first)
		hushtest.Equal(t, "the door in its present phase", first.Form("join") != nil && first.State("phase") == "guess", true)
		streams = append(streams, stream)
	}
	party[1].Do("stop")
	for _, stream := range streams {
		push := stream.Next()
		public(t, push)
		hushtest.Equal(t, "the next push's phase", push.State("phase"), "clue")
	}
}

func TestAPhoneThatStopsReadingDelaysNobodyAndIsDropped(t *testing.T) {
	// With an hour's patience the stalled stream is certainly still open while the others play on.
	for _, patience := range []time.Duration{time.Hour, 2 * second} {
		t.Run(patience.String(), func(t *testing.T) {
			site := open(t, func(_ *live.Config, c *handlers.Config) { c.WriteTimeout = patience })
			party := site.Game(codes, 2)
			blocked := new(atomic.Int32)
			conn := sideDoor(t, site, func(conn *net.TCPConn) net.Conn {
				_ = conn.SetWriteBuffer(1) // The system rounds these up to its least.
				return watchedConn{conn, blocked}
			})
			hushtest.Must(t, conn.SetReadBuffer(1))
			_, err := fmt.Fprintf(conn, "GET %s/events HTTP/1.1\r\nHost: phone\r\nCookie: %s\r\n\r\n", party[1].Room(), cookieOf(t, site, party[1]))
			hushtest.Must(t, err)
			hushtest.Eventually(t, "the stream to open", func() bool { return site.Server.Streams() == 1 })
			reading := listen(party[0])
			deal := func() {
				party[0].Do("redeal")
				hushtest.Equal(t, "the pushed board", reading.Next().Values("data-word")[0], party[0].View().Values("data-word")[0])
			}
			if patience < time.Hour {
				hushtest.Eventually(t, "the phone to be dropped", func() bool { deal(); return site.Server.Streams() == 1 })
				deal()
				return
			}
			stalled := 0
			hushtest.Eventually(t, "ten deals while a write is stuck", func() bool {
				if deal(); blocked.Load() == 0 {
					stalled = 0
				}
				stalled++
				return stalled > 10
			})
			hushtest.Equal(t, "streams", site.Server.Streams(), 2)
		})
	}
}

func TestAHangUpIsNoticedWithoutWaitingForAWriteToFail(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	conn := sideDoor(t, site, func(conn *net.TCPConn) net.Conn { return conn })
	_, err := fmt.Fprintf(conn, "GET %s/events HTTP/1.1\r\nHost: phone\r\n\r\n", robin.Room())
	hushtest.Must(t, err)
	hushtest.Eventually(t, "the stream to open", func() bool { return site.Server.Streams() == 1 })
	hushtest.Must(t, conn.CloseWrite()) // The server's pings would still be delivered.
	hushtest.Eventually(t, "the stream to close", func() bool { return site.Server.Streams() == 0 })
}

// watchedConn counts the writes that have not returned.
type watchedConn struct {
	net.Conn
	writing *atomic.Int32
}

func (c watchedConn) Write(p []byte) (int, error) {
	c.writing.Add(1)
	defer c.writing.Add(-1)
	return c.Conn.Write(p)
}

// This counts the whole process's goroutines, so it runs alone.
func TestAStreamCostsThreeGoroutines(t *testing.T) {
	const streams = 40
	site := hushtest.Start(t)
	robin := site.Phone("Robin").Create(codes)
	before := runtime.NumGoroutine()
	for range streams {
		browser := dialRaw(t, site)
		browser.send(rawRequest(robin, "GET", "tv/events", ""), "200")
	}
	hushtest.Equal(t, "streams", site.Server.Streams(), streams)
	hushtest.Eventually(t, "fewer than 3.5 goroutines for a stream", func() bool { return runtime.NumGoroutine()-before < streams*7/2 })
}

// This counts the whole process's goroutines, so it runs alone.
func TestGoroutinesReturnToTheirStartingLevelWhenEveryoneHasLeft(t *testing.T) {
	beforeStart := goleak.IgnoreCurrent()
	site := hushtest.Start(t)
	// The workers and the pool of readers begin with the first visit.
	first := site.Phone("Ibis").Create(codes).Listen()
	first.Next()
	first.Close()
	quiet := func() bool { return site.Server.Streams() == 0 }
	hushtest.Eventually(t, "the first stream to close", quiet)
	idle := goleak.IgnoreCurrent()

	party := site.Game(decrypt, 6)
	streams := []*hushtest.Stream{television(site, party[0].Code)}
	for _, p := range party {
		streams = append(streams, listen(p), p.Listen())
	}
	for range 8 {
		streams = append(streams, party[0].Listen()) // These push older ones out.
	}
	party.Steps(4)
	for _, stream := range streams {
		stream.Close()
	}
	hushtest.Eventually(t, "the streams to close", quiet)
	hushtest.Eventually(t, "their goroutines to end", func() bool { return goleak.Find(idle) == nil })
	site.Advance(10 * minute)
	stats, err := site.Rooms.Stats(t.Context())
	hushtest.Must(t, err)
	hushtest.Equal(t, "rooms in memory", stats.Loaded, 0)

	listen(party[0])
	site.Stop()
	hushtest.Eventually(t, "a stopped server's goroutines to end", func() bool { return goleak.Find(beforeStart) == nil })
}
