package stream

import (
	"bytes"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"time"
)

// wire carries a stream's bytes to its browser.
//
// Over HTTP/1 it hijacks the connection, which halves a phone's memory: net/http would keep
// 10 KB of buffers, the request and a deep stack for as long as the stream lasts.
// HTTP/2 shares its connection between requests, so there the wire writes to the response.
type wire struct {
	response http.ResponseWriter // nil once the connection is hijacked

	conn net.Conn
	head []byte // the response's status and headers, until they are sent
}

// sendBuffer bounds what the kernel holds for a client that does not read, and so how long that goes unnoticed.
// Package guard does the same for HTTP/2, whose connection a stream cannot reach.
const sendBuffer = 32 << 10

func newWire(w http.ResponseWriter) *wire {
	// With no length and no chunks, the body ends when the connection does.
	header := w.Header().Clone()
	header.Set("Connection", "close")
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // Writing to memory cannot fail.
	head.WriteString("\r\n")

	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return &wire{response: w}
	}
	socket := conn
	if secured, ok := conn.(*tls.Conn); ok {
		socket = secured.NetConn()
	}
	if tcp, ok := socket.(interface{ SetWriteBuffer(bytes int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // If this fails, the stream still works with the system's larger buffer.
	}
	return &wire{conn: conn, head: head.Bytes()}
}

// hijacked reports whether the wire outlives its request, and so must be closed.
func (w *wire) hijacked() bool { return w.conn != nil }

// send writes and flushes, and fails if the client has not taken it all by the deadline.
func (w *wire) send(data []byte, deadline time.Time) error {
	if !w.hijacked() {
		control := http.NewResponseController(w.response)
		if err := control.SetWriteDeadline(deadline); err != nil {
			return err
		}
		_, err := w.response.Write(data)
		// HTTP/2 enforces a deadline even while nothing is being written.
		return errors.Join(err, control.Flush(), control.SetWriteDeadline(time.Time{}))
	}
	if w.head != nil {
		data, w.head = append(w.head, data...), nil
	}
	if err := w.conn.SetWriteDeadline(deadline); err != nil {
		return err
	}
	_, err := w.conn.Write(data)
	return err
}

// awaitHangUp returns when the connection is closed at either end. A browser sends nothing
// after its request, so a byte that does arrive counts as a hang-up too.
func (w *wire) awaitHangUp() { _, _ = w.conn.Read(make([]byte, 1)) }

// close also ends a write that is stuck.
func (w *wire) close() { _ = w.conn.Close() }
