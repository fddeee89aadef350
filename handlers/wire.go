package handlers

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"time"
)

// wire carries a stream's bytes to its browser.
type wire interface {
	// send writes and flushes, and fails if the client has not taken it all by the deadline.
	send(data []byte, deadline time.Time) error
}

// response is a wire that stays inside its request, as HTTP/2 must.
type response struct{ http.ResponseWriter }

func (r response) send(data []byte, deadline time.Time) error {
	control := http.NewResponseController(r.ResponseWriter)
	if err := control.SetWriteDeadline(deadline); err != nil {
		return err
	}
	_, err := r.Write(data)
	// HTTP/2 enforces a deadline even while nothing is being written.
	return errors.Join(err, control.Flush(), control.SetWriteDeadline(time.Time{}))
}

// socket is a wire over a connection taken from net/http, which would keep 10 KB
// of buffers, the request and a deep stack for as long as the stream lasts.
type socket struct {
	net.Conn
	head []byte // the response's status and headers, until they are sent
}

// sendBuffer bounds what the kernel holds for a client that does not read, and so how long that goes unnoticed.
const sendBuffer = 32 << 10

// takeSocket returns nil where the connection is not the request's alone.
func takeSocket(w http.ResponseWriter) *socket {
	// With no length and no chunks, the body ends when the connection does.
	header := w.Header().Clone()
	header.Set("Connection", "close")
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // Writing to memory cannot fail.
	head.WriteString("\r\n")

	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // The default only costs more.
	}
	return &socket{conn, head.Bytes()}
}

func (s *socket) send(data []byte, deadline time.Time) error {
	if s.head != nil {
		data, s.head = append(s.head, data...), nil
	}
	if err := s.SetWriteDeadline(deadline); err != nil {
		return err
	}
	_, err := s.Write(data)
	return err
}

// awaitHangUp returns when the client has gone. It has no reason to send anything more.
func (s *socket) awaitHangUp() {
	_, _ = s.Read(make([]byte, 1))
}
