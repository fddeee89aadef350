package handlers

import (
	"bytes"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"

	"hushword/internal/quota"
)

// Listen puts the limits on connections around a TCP listener that server is about to serve.
// A connection past them is closed, since nothing has been read that could be answered.
func (s *Server) Listen(server *http.Server, listener net.Listener) net.Listener {
	server.ConnState = s.follow
	return gate{listener, s}
}

type gate struct {
	net.Listener
	site *Server
}

func (g gate) Accept() (net.Conn, error) {
	s := g.site
	for {
		accepted, err := g.Listener.Accept()
		if err != nil && !errors.Is(err, net.ErrClosed) { // net/http tries again, and would say so only at debug.
			s.limits.cannotAccept.Do(func() {
				s.Log.Warn("cannot accept connections: raise the limit on open files", "error", errors.Unwrap(err))
			})
		}
		tcp, ok := accepted.(*net.TCPConn)
		if !ok {
			return accepted, err
		}
		c := &connection{TCPConn: tcp, site: s, addr: s.connectedFrom(tcp)}
		c.place, err = s.limits.connections.Take(c.addr, c.cut)
		if err == nil {
			return c, nil
		}
		s.warnOfCrowd(err)
		_ = tcp.Close() // Nothing was sent.
	}
}

// connectedFrom returns the zero address, which has no share to exceed, for a named proxy.
func (s *Server) connectedFrom(conn *net.TCPConn) netip.Addr {
	remote, _ := conn.RemoteAddr().(*net.TCPAddr)
	ip := remote.AddrPort().Addr().Unmap().WithZone("")
	if s.isProxy(ip) {
		return netip.Addr{}
	}
	return quota.AddressOf(ip)
}

func (s *Server) warnOfCrowd(reason error) {
	s.limits.crowded.Do(func() {
		s.Log.Warn("connections are refused: see --max-connections, the limit on open files and --trusted-proxies", "reason", reason)
	})
}

// connection holds a place for as long as it is open, and another while its headers arrive
// in pieces. Nearly all arrive at once, and those that never end are the costly ones.
type connection struct {
	*net.TCPConn
	site  *Server
	addr  netip.Addr
	place *quota.Place

	serving atomic.Bool // what is read now is no request's headers

	mu    sync.Mutex
	begun bool // some of the next request has been read
	lines int  // how many line ends that held
	head  *quota.Place
}

func (c *connection) Read(p []byte) (int, error) {
	if c.serving.Load() {
		return c.TCPConn.Read(p)
	}
	if err := c.awaitRest(); err != nil {
		if !errors.Is(err, errHeaders) {
			c.site.warnOfCrowd(err)
		}
		c.cut()
	}
	n, err := c.TCPConn.Read(p)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.begun = c.begun || n > 0
	c.lines += bytes.Count(p[:n], []byte{'\n'})
	return n, err
}

func (c *connection) awaitRest() (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// net/http would keep thousands of tiny headers, at twenty times their size. The margin
	// lets a request just past the limit be answered, and covers chance line ends in TLS.
	if c.lines > 3*maxHeaderLines {
		return errHeaders
	}
	if c.begun && c.head == nil {
		c.head, err = c.site.limits.heads.Take(c.addr, c.cut)
	}
	return err
}

func (c *connection) setServing(serving bool) {
	c.serving.Store(serving)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.head.Release()
	c.begun, c.lines, c.head = false, 0, nil
}

// cut fails every read and write, so that whoever serves the connection closes it.
func (c *connection) cut() { _ = c.TCPConn.Close() }

func (c *connection) Close() error {
	c.setServing(true)
	c.place.Release()
	return c.TCPConn.Close()
}

// follow hears from net/http when a connection's headers have arrived, and when it waits for more.
func (s *Server) follow(conn net.Conn, state http.ConnState) {
	multiplexed := false
	if secured, ok := conn.(*tls.Conn); ok {
		// HTTP/2 talks between requests too, and bounds its own frames.
		multiplexed = state == http.StateIdle && secured.ConnectionState().NegotiatedProtocol == "h2"
		conn = secured.NetConn()
	}
	c, ok := conn.(*connection)
	switch {
	case !ok || multiplexed:
	case state == http.StateActive:
		c.setServing(true)
	case state == http.StateIdle && s.nearlyFull():
		c.cut() // Its browser opens another when it needs one.
	case state == http.StateIdle:
		c.setServing(false)
	}
}

func (s *Server) nearlyFull() bool {
	pool := &s.limits.connections
	return pool.Size > 0 && pool.Taken() > pool.Size-pool.Size/10
}
