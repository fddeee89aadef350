//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	// stepTimeout is how long anything may take before it counts as an error.
	stepTimeout = 30 * time.Second
	// The server closes a connection after a minute of silence.
	idleLimit = 30 * time.Second
	maxPosts  = 256
)

// pool is the keep-alive connections that all posts share. It writes requests
// itself, because http.Transport spends two goroutines on each connection.
type pool struct {
	addr  string
	slots chan struct{}
	mu    sync.Mutex
	idle  []*connection
}

type connection struct {
	net.Conn
	in   *bufio.Reader
	out  []byte
	used time.Time
}

func newPool(addr string) *pool { return &pool{addr: addr, slots: make(chan struct{}, maxPosts)} }

func (p *pool) dial(ctx context.Context, buffer int) (*connection, error) {
	conn, err := (&net.Dialer{Timeout: stepTimeout, KeepAlive: -1}).DialContext(ctx, "tcp", p.addr)
	if err != nil {
		return nil, err
	}
	return &connection{Conn: conn, in: bufio.NewReaderSize(conn, buffer)}, nil
}

// browserHeaders are what a browser adds to a request from htmx. They are sent because parsing them costs the server time.
const browserHeaders = "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Mobile Safari/537.36\r\n" +
	"Accept: text/html, text/event-stream\r\nAccept-Language: en-GB,en;q=0.9\r\nAccept-Encoding: gzip, deflate\r\n" +
	"Sec-Fetch-Site: same-origin\r\nHX-Request: true\r\n"

func (c *connection) send(host string, r request) (*http.Response, error) {
	c.out = add(c.out[:0], r.method, " ", r.path, " HTTP/1.1\r\nHost: ", host, "\r\n", browserHeaders)
	if r.cookie != "" {
		c.out = add(c.out, "Cookie: ", r.cookie, "\r\n")
	}
	if r.method == http.MethodPost {
		c.out = add(c.out, "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: ", strconv.Itoa(len(r.form)), "\r\n")
	}
	c.out, c.used = append(add(c.out, "\r\n"), r.form...), time.Now()
	if err := c.SetDeadline(c.used.Add(stepTimeout)); err != nil {
		return nil, err
	}
	if _, err := c.Write(c.out); err != nil {
		return nil, err
	}
	return http.ReadResponse(c.in, nil)
}

func add(to []byte, parts ...string) []byte {
	for _, part := range parts {
		to = append(to, part...)
	}
	return to
}

func (p *pool) take(ctx context.Context) (*connection, error) {
	p.mu.Lock()
	for len(p.idle) > 0 {
		c := p.idle[len(p.idle)-1]
		p.idle = p.idle[:len(p.idle)-1]
		if time.Since(c.used) < idleLimit {
			p.mu.Unlock()
			return c, nil
		}
		_ = c.Close()
	}
	p.mu.Unlock()
	return p.dial(ctx, 1<<10)
}

func (p *pool) exchange(ctx context.Context, r request) (answer *http.Response, body []byte, err error) {
	p.slots <- struct{}{}
	defer func() { <-p.slots }()
	c, err := p.take(ctx)
	if err != nil {
		return nil, nil, err
	}
	answer, err = c.send(p.addr, r)
	if err == nil && answer.ContentLength != 0 {
		body, err = io.ReadAll(answer.Body)
		err = errors.Join(err, answer.Body.Close())
	}
	if err != nil || answer.Close {
		_ = c.Close()
	} else {
		p.mu.Lock()
		p.idle = append(p.idle, c)
		p.mu.Unlock()
	}
	return answer, body, err
}

// stream opens a connection of its own, which closing the answer's body closes.
func (p *pool) stream(ctx context.Context, r request) (*http.Response, error) {
	c, err := p.dial(ctx, 8<<10)
	if err != nil {
		return nil, err
	}
	answer, err := c.send(p.addr, r)
	if err := errors.Join(err, c.SetDeadline(time.Time{})); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	answer.Body = struct {
		io.Reader
		io.Closer
	}{answer.Body, c}
	return answer, nil
}

func (p *pool) closeIdle() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.idle {
		_ = c.Close()
	}
	p.idle = nil
}
