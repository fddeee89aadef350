package handlers_test

import (
	"bufio"
	"bytes"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

// rawBrowser writes requests as bytes and reads answers in place, so that a benchmark counts only the server's allocations.
type rawBrowser struct {
	t       testing.TB
	conn    net.Conn
	answers *bufio.Reader
}

func withoutLog(_ *live.Config, c *handlers.Config) { c.Log = slog.New(slog.DiscardHandler) }

func dialRaw(t testing.TB, site *hushtest.Site) rawBrowser {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(site.URL, "http://"))
	hushtest.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return rawBrowser{t, conn, bufio.NewReaderSize(conn, 64)}
}

// rawRequest returns what htmx would send from the phone's room.
func rawRequest(p *phone, method, action, body string) []byte {
	address := p.Request(method, p.Room(), nil).URL
	return fmt.Appendf(nil, "%s %s/%s HTTP/1.1\r\nHost: %s\r\nOrigin: http://%[4]s\r\nReferer: %s\r\nHx-Request: true\r\n"+
		"Accept-Language: en-GB,en;q=0.9\r\nAccept-Encoding: gzip, deflate\r\nCookie: %s; hushword_seen=1.0~1.0\r\n"+
		"Content-Type: application/x-www-form-urlencoded;charset=UTF-8\r\nContent-Length: %d\r\n\r\n%s",
		method, address.Path, action, address.Host, address, p.Client.Jar.Cookies(&url.URL{Scheme: address.Scheme, Host: address.Host, Path: "/"})[0], len(body), body)
}

// send fails unless the answer has this status, and reads to the end of its headers.
func (r rawBrowser) send(request []byte, status string) {
	_, err := r.conn.Write(request)
	hushtest.Must(r.t, err)
	if line, _ := r.answers.ReadSlice('\n'); !bytes.Contains(line, []byte(status)) {
		r.t.Fatalf("the answer is %s", line)
	}
	r.skipPast("\r\n")
}

// skipPast reads up to the end of the next line that is exactly this one.
func (r rawBrowser) skipPast(blank string) {
	for whole := true; ; {
		line, err := r.answers.ReadSlice('\n')
		if whole && string(line) == blank {
			return
		}
		if whole = err == nil; !whole && err != bufio.ErrBufferFull { //nolint:errorlint // ReadSlice returns it unwrapped.
			r.t.Fatal(err)
		}
	}
}

// BenchmarkPost measures a small change from its request to its answer, with no stream open.
func BenchmarkPost(b *testing.B) {
	site := hushtest.Start(b, withoutLog)
	robin := site.Game(codes, 2)[0]
	fields := robin.Form("lock").Hidden.Encode()
	posts := [][]byte{rawRequest(robin, "POST", "lock", fields), rawRequest(robin, "POST", "unlock", fields)}
	browser := dialRaw(b, site)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		browser.send(posts[i%2], "204")
	}
}

// BenchmarkPostWithPushes measures a small change in a room of two, from its request until both phones have their push.
func BenchmarkPostWithPushes(b *testing.B) {
	site := hushtest.Start(b, withoutLog)
	party := site.Game(codes, 2)
	var streams []rawBrowser
	for _, p := range party {
		browser := dialRaw(b, site)
		browser.send(rawRequest(p, "GET", "events", ""), "200")
		browser.skipPast("\n")
		streams = append(streams, browser)
	}
	fields := party[0].Form("rename").Hidden.Encode()
	posts := [][]byte{rawRequest(party[0], "POST", "rename", fields+"&name=Lark"), rawRequest(party[0], "POST", "rename", fields+"&name=Teal")}
	browser := dialRaw(b, site)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		browser.send(posts[i%2], "204")
		for _, stream := range streams {
			stream.skipPast("\n")
		}
	}
}

// BenchmarkCollectionWithIdleStreams times one garbage collection, and reports what an open stream holds.
// Its bytes include the benchmark's own end of the connection.
func BenchmarkCollectionWithIdleStreams(b *testing.B) {
	const streams, forOnePhone = 2000, 5
	site := hushtest.Start(b, withoutLog)
	var requests [][]byte
	for range streams / forOnePhone {
		requests = append(requests, rawRequest(site.Phone("Robin").Create(codes), "GET", "events", ""))
	}
	goroutinesBefore, bytesBefore := held()
	for i := range streams {
		browser := dialRaw(b, site)
		browser.send(requests[i/forOnePhone], "200")
		browser.skipPast("\n")
	}
	goroutines, size := held()
	for b.Loop() {
		runtime.GC()
	}
	b.ReportMetric((goroutines-goroutinesBefore)/streams, "goroutines/stream")
	b.ReportMetric((size-bytesBefore)/streams, "B/stream")
}

// held returns the process's goroutines, and the bytes of its heap and stacks.
func held() (goroutines, size float64) {
	for range 4 { // Pools empty and stacks shrink over several collections.
		runtime.GC()
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(runtime.NumGoroutine()), float64(stats.HeapAlloc + stats.StackInuse)
}
