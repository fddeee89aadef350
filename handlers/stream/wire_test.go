package stream

import (
	"bufio"
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

// socket records the size that its send buffer is given.
type socket struct {
	net.Conn
	sendBuffer int
}

func (s *socket) SetWriteBuffer(bytes int) error {
	s.sendBuffer = bytes
	return nil
}

type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, nil, nil }

func TestTheSendBufferIsCappedWithAndWithoutTLS(t *testing.T) {
	plain, secured := &socket{}, &socket{}
	newWire(hijackable{httptest.NewRecorder(), plain})
	newWire(hijackable{httptest.NewRecorder(), tls.Server(secured, &tls.Config{})})
	if plain.sendBuffer != sendBuffer || secured.sendBuffer != sendBuffer {
		t.Errorf("the buffers are %d without TLS and %d with it", plain.sendBuffer, secured.sendBuffer)
	}
}
