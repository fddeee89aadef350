package hushtest

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"
)

// Patience is how long a test waits for something that should happen at once.
const Patience = 30 * time.Second

// Stream is an open event stream.
type Stream struct {
	Header http.Header
	// Pushes has the data of each unnamed event, and is closed when the stream ends.
	Pushes chan string
	Close  func()

	t testing.TB
}

// Listen opens the stream of the phone's room.
func (p *Phone) Listen() *Stream { return p.ListenTo(p.Room() + "/events") }

// ListenTo opens a stream.
func (p *Phone) ListenTo(target string) *Stream {
	p.t.Helper()
	ctx, cancel := context.WithCancel(p.t.Context())
	p.t.Cleanup(cancel)
	response, err := p.Client.Do(p.Request(http.MethodGet, target, nil).WithContext(ctx)) //nolint:bodyclose // closed by the reader
	Must(p.t, err)
	s := &Stream{Header: response.Header, Pushes: make(chan string, 4096), Close: cancel, t: p.t}
	go s.read(response)
	if response.StatusCode != http.StatusOK {
		p.t.Fatalf("%s: the stream answered %d", p.Name, response.StatusCode)
	}
	return s
}

func (s *Stream) read(response *http.Response) {
	defer close(s.Pushes)
	defer func() { _ = response.Body.Close() }()
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	var data []string
	for named := false; lines.Scan(); {
		switch field, value, _ := strings.Cut(lines.Text(), ": "); field {
		case "data":
			data = append(data, value)
		case "event":
			named = true
		case "":
			if !named && data != nil {
				s.Pushes <- strings.Join(data, "\n")
			}
			data, named = nil, false
		}
	}
}

// Next waits for the next push.
func (s *Stream) Next() *Page {
	s.t.Helper()
	select {
	case data, open := <-s.Pushes:
		if !open {
			s.t.Fatal("the stream ended")
		}
		return Parse(data)
	case <-time.After(Patience):
		s.t.Fatal("no push came")
		return nil
	}
}

// Until waits for a push that contains this text.
func (s *Stream) Until(text string) *Page {
	s.t.Helper()
	for {
		if push := s.Next(); strings.Contains(push.Source, text) {
			return push
		}
	}
}

// Eventually waits until something is true.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting for " + what)
		}
	}
}
