//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

const testVersion = "9.8.7-test"

var (
	binary string // built as a release builds it
	must   = hushtest.Must
)

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	dir, err := os.MkdirTemp("", "hushword-test")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	binary = filepath.Join(dir, "hushword")
	build := exec.CommandContext(context.Background(), "go", "build", "-trimpath", "-ldflags", "-s -w -X main.releaseVersion="+testVersion, "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	// One test runs it as a user without rights.
	if err := errors.Join(os.Chmod(dir, 0o755), os.Chmod(binary, 0o755)); err != nil {
		return err
	}
	m.Run()
	return nil
}

// output is what a process has written so far.
type output struct {
	mu      sync.Mutex
	written bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.written.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.written.String()
}

// process is a running program, which ends with the test at the latest.
type process struct {
	*exec.Cmd
	out, log output
	ended    chan struct{}
	t        *testing.T
}

// command returns hushword with none of the developer's environment, in a folder of its own.
func command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{}
	return cmd
}

func launch(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd, ended: make(chan struct{}), t: t}
	cmd.Stderr = &p.log
	if cmd.Stdout == nil {
		cmd.Stdout = &p.out
	}
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // Tests read the exit code.
		close(p.ended)
	}()
	t.Cleanup(func() { <-p.ended })
	return p
}

// exitCode waits for the end.
func (p *process) exitCode() int {
	p.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(hushtest.Patience):
		p.t.Fatalf("%q is still running:\n%s", p.Args, &p.log)
	}
	return p.ProcessState.ExitCode()
}

func (p *process) succeeds() *process {
	p.t.Helper()
	if code := p.exitCode(); code != 0 {
		p.t.Fatalf("%q exited with %d:\n%s", p.Args, code, &p.log)
	}
	return p
}

// refuses requires a failure that is explained in one line, with these parts.
func (p *process) refuses(parts ...string) {
	p.t.Helper()
	hushtest.Eventually(p.t, "a refusal", func() bool { return strings.Contains(p.log.String(), "\n") })
	if servingLine.MatchString(p.log.String()) {
		p.t.Fatalf("%q is serving", p.Args)
	}
	code, said := p.exitCode(), p.log.String()
	if code <= 0 || strings.Count(said, "\n") != 1 || !strings.HasPrefix(said, "hushword: ") {
		p.t.Errorf("%q exited with %d, want a failure in one sentence:\n%s", p.Args, code, said)
	}
	contains(p.t, said, parts...)
}

func (p *process) stop() {
	p.t.Helper()
	must(p.t, p.Process.Signal(syscall.SIGTERM))
	p.succeeds()
}

func (p *process) kill() {
	p.t.Helper()
	must(p.t, p.Process.Kill())
	p.exitCode()
}

// await waits for something that a process does only while it lives.
func (p *process) await(what string, done func() bool) {
	p.t.Helper()
	hushtest.Eventually(p.t, what, func() bool {
		select {
		case <-p.ended:
			p.t.Fatalf("%q ended before %s:\n%s", p.Args, what, &p.log)
		default:
		}
		return done()
	})
}

var servingLine = regexp.MustCompile(`serving.*addr\W+([\d.]+:\d+).*\n`)

// address waits until the server serves.
func (p *process) address() string {
	p.t.Helper()
	p.await("serving", func() bool { return servingLine.MatchString(p.log.String()) })
	return servingLine.FindStringSubmatch(p.log.String())[1]
}

// server is a Hushword that can be started again. Each start takes a free port, as
// another program may have taken the last one, and its phones' connections follow it.
type server struct {
	*process
	db    string
	flags []string
	url   string // as phones know it
	addr  atomic.Value
}

func start(t *testing.T, flags ...string) *server {
	t.Helper()
	s := &server{process: &process{t: t}, db: filepath.Join(t.TempDir(), "hushword.db"), flags: flags}
	s.resume()
	s.url = "http://" + s.address()
	return s
}

func (s *server) command() *exec.Cmd {
	return command(s.t, slices.Concat([]string{"--addr", "127.0.0.1:0", "--db", s.db}, s.flags)...)
}

func (s *server) resume() {
	s.t.Helper()
	s.process = launch(s.t, s.command())
	s.addr.Store(s.address())
}

func (s *server) dial(ctx context.Context, network, _ string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, network, s.addr.Load().(string))
}

// game returns phones in a game that has just been dealt.
func (s *server) game(id string) hushtest.Party {
	s.t.Helper()
	party := hushtest.Gather(s.t, s.url, id, map[string]int{"decrypt": 4, "secret-codes": 2}[id])
	for _, phone := range party {
		phone.Client.Transport = &http.Transport{DialContext: s.dial, DisableKeepAlives: true, DisableCompression: true}
	}
	party[0].Do("start")
	return party
}

func hushword(t *testing.T, args ...string) *process {
	t.Helper()
	return launch(t, command(t, args...))
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func listenOnLoopback(t *testing.T) net.Listener {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// freeAddress is for programs that cannot say which port they were given.
func freeAddress(t *testing.T) string {
	listener := listenOnLoopback(t)
	must(t, listener.Close())
	return listener.Addr().String()
}

func write(t *testing.T, path, content string) string {
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// wordList returns n different words, one a line.
func wordList(stem string, n int) string {
	var list strings.Builder
	for i := range n {
		fmt.Fprintf(&list, "%s%c%c%c\n", stem, 'a'+i/676, 'a'+i/26%26, 'a'+i%26)
	}
	return list.String()
}

// screens returns each phone's whole page.
func screens(party hushtest.Party) (pages []string) {
	for _, view := range party.Views() {
		pages = append(pages, view.Source)
	}
	return pages
}

// winLive plays Secret Codes to its end, and requires each move to reach the partner's
// stream before the next is made. A proxy that buffered would hold the game up.
func winLive(t *testing.T, party hushtest.Party) {
	t.Helper()
	stream := party[1].Listen()
	defer stream.Close()
	stream.Until(`data-phase="clue"`)
	for party.Step() {
		now, caughtUp := party[1].View(), false
		for !caughtUp {
			push := stream.Next()
			caughtUp = push.State("phase") == now.State("phase") && push.State("found") == now.State("found")
		}
	}
	if outcome := party[1].View().State("outcome"); outcome != "won" {
		t.Errorf("the outcome is %q, want won", outcome)
	}
}
