//go:build linux

package main

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync/atomic"
	"testing"

	"hushword/handlers/hushtest"
)

// stalling is a connection that stops being read when it is told to, like that of a phone that has frozen.
type stalling struct {
	net.Conn
	stalled *atomic.Bool
	end     <-chan struct{}
}

func (s stalling) Read(p []byte) (int, error) {
	if s.stalled.Load() {
		<-s.end
	}
	return s.Conn.Read(p)
}

// By default the kernel would take megabytes for the phone, and then the stream's handler would wait for good.
func TestAnHTTP2PhoneThatStopsReadingIsDropped(t *testing.T) {
	hushtest.Slow(t, "waits fifteen seconds for the server's timeout")
	t.Parallel()
	cert, key, trusted := selfSigned(t)
	metrics := freeAddress(t)
	s := start(t, "--tls-cert", cert, "--tls-key", key, "--metrics-addr", metrics, "--rate-limits", "off")
	var stalled atomic.Bool
	robin, wren := hushtest.NewPhone(t, "https://"+s.address(), "Robin"), hushtest.NewPhone(t, "https://"+s.address(), "Wren")
	robin.Client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}, ForceAttemptHTTP2: true}
	wren.Client.Transport = &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: trusted}, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
			conn, err := s.dial(ctx, network, addr)
			if err == nil {
				err = conn.(*net.TCPConn).SetReadBuffer(32 << 10)
			}
			return stalling{conn, &stalled, t.Context().Done()}, err
		},
	}
	wren.Join(robin.Create("secret-codes").Code)
	robin.Do("start")
	wren.Listen().Next()
	stalled.Store(true)
	pushes := robin.Listen()
	for sent := 0; sent < 500_000; sent += len(pushes.Next().Source) {
		robin.Do("redeal")
	}
	s.await("dropping the stream", func() bool { return scrape(t, metrics)["hushword_streams"] == 1 })
}
