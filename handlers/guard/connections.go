package guard

import (
	"bytes"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"hushword/internal/quota"
)

// Listen puts the limits on connections around a TCP listener that server is about to serve.
// A connection past them is closed, since nothing has been read that could be answered.
func (g *Guard) Listen(server *http.Server, listener net.Listener) net.Listener {
	server.ConnState = g.connStateChanged
	return limitedListener{listener, g}
}

type limitedListener struct {
	net.Listener
	guard *Guard
}

func (l limitedListener) Accept() (net.Conn, error) {
	g := l.guard
	for {
		accepted, err := l.Listener.Accept()
		if err != nil && !errors.Is(err, net.ErrClosed) {
			g.Warnings.acceptFailed(err) // net/http tries again, and logs the failure only at the debug level.
		}
		tcp, ok := accepted.(*net.TCPConn)
		if !ok {
			return accepted, err
		}
		c := &connection{TCPConn: tcp, guard: g, addr: g.addressOf(tcp)}
		c.slot, err = g.Limits.connections.Take(c.addr, c.abort)
		if err == nil {
			return c, nil
		}
		g.Warnings.connectionRefused(err)
		_ = tcp.Close() // Nothing was sent.
	}
}

// addressOf returns the address that a connection counts against. A named proxy carries
// many clients, so it gets the zero address, which may hold more than one address's share.
func (g *Guard) addressOf(conn *net.TCPConn) quota.Address {
	remote, _ := conn.RemoteAddr().(*net.TCPAddr)
	ip := remote.AddrPort().Addr().Unmap().WithZone("")
	if g.Proxies.contain(ip) {
		return quota.Address{}
	}
	return quota.AddressOf(ip)
}

// connection holds one slot for as long as it is open, and a second while a request's headers arrive in pieces.
// Nearly all headers arrive in one read, and those that never end are the ones that cost memory.
type connection struct {
	*net.TCPConn
	guard *Guard
	addr  quota.Address
	slot  *quota.Slot

	pastHeaders atomic.Bool // the current request's headers have all arrived

	mu           sync.Mutex
	headersBegun bool // some of the next request has been read
	headerLines  int
	headerSlot   *quota.Slot
}

var errTooManyHeaders = errors.New("too many header lines")

func (c *connection) Read(p []byte) (int, error) {
	if c.pastHeaders.Load() {
		return c.TCPConn.Read(p)
	}
	if err := c.allowMoreHeaders(); err != nil {
		if !errors.Is(err, errTooManyHeaders) {
			c.guard.Warnings.connectionRefused(err)
		}
		c.abort()
	}
	n, err := c.TCPConn.Read(p)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.headersBegun = c.headersBegun || n > 0
	c.headerLines += bytes.Count(p[:n], []byte{'\n'})
	return n, err
}

func (c *connection) allowMoreHeaders() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// net/http would keep thousands of tiny headers, at twenty times their size. The margin lets a request
	// just past the limit get an answer, and allows for encrypted bytes that happen to be line ends.
	if c.headerLines > 3*maxHeaderLines {
		return errTooManyHeaders
	}
	if c.headersBegun && c.headerSlot == nil {
		c.headerSlot, err = c.guard.Limits.partialHeaders.Take(c.addr, c.abort)
	}
	return err
}

func (c *connection) setPastHeaders(past bool) {
	c.pastHeaders.Store(past)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.headerSlot.Release()
	c.headersBegun, c.headerLines, c.headerSlot = false, 0, nil
}

// abort makes every read and write fail, so that whoever serves the connection calls Close.
func (c *connection) abort() { _ = c.TCPConn.Close() }

func (c *connection) Close() error {
	c.setPastHeaders(true)
	c.slot.Release()
	return c.TCPConn.Close()
}

// http2SendBuffer bounds what the kernel holds for a client that does not read. Package stream does so over HTTP/1,
// but cannot reach a connection that it shares with other requests. Pages come this way too, so it is twice a stream's.
const http2SendBuffer = 64 << 10

// connStateChanged hears from net/http when a request's headers have arrived, and when a connection waits for the next.
func (g *Guard) connStateChanged(conn net.Conn, state http.ConnState) {
	http2 := false
	if secured, ok := conn.(*tls.Conn); ok {
		http2 = (state == http.StateActive || state == http.StateIdle) && secured.ConnectionState().NegotiatedProtocol == "h2"
		conn = secured.NetConn()
	}
	c, ok := conn.(*connection)
	switch {
	case !ok:
	case http2 && state == http.StateIdle: // HTTP/2 also sends frames between requests, and bounds their size itself.
	case http2 && state == http.StateActive:
		c.setPastHeaders(true)
		_ = c.SetWriteBuffer(http2SendBuffer) // If this fails, the connection still works with the system's larger buffer.
	case state == http.StateActive:
		c.setPastHeaders(true)
	case state == http.StateIdle && g.nearlyFull():
		c.abort() // Its browser opens another when it needs one.
	case state == http.StateIdle:
		c.setPastHeaders(false)
	}
}

func (g *Guard) nearlyFull() bool {
	pool := &g.Limits.connections
	return pool.Size > 0 && pool.Taken() > pool.Size-pool.Size/10
}
