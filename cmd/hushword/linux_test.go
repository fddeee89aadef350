//go:build linux

package main

import (
	"io"
	"net"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/skip2/go-qrcode"
	"golang.org/x/sys/unix"

	"hushword/handlers/hushtest"
)

func TestATerminalShowsAQRCode(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	defer func() { must(t, terminal.Close()) }()
	must(t, unix.IoctlSetPointerInt(int(terminal.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPTN)
	must(t, err)
	screen, err := os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)

	cmd := command(t, "--addr", "127.0.0.1:0", "--base-url", "https://example.org/games")
	cmd.Stdout = screen
	p := launch(t, cmd)
	must(t, screen.Close())
	var shown output
	go func() { _, _ = io.Copy(&shown, terminal) }() // It ends with an error when the server does.
	code, err := qrcode.New("https://example.org/games", qrcode.Low)
	must(t, err)
	p.await("showing the QR code", func() bool {
		// White on black, whatever the terminal's own colours.
		want := "\x1b[38;5;231;48;5;16m" + strings.ReplaceAll(strings.TrimSuffix(code.ToSmallString(false), "\n"), "\n", "\x1b[0m\r\n\x1b[38;5;231;48;5;16m")
		return strings.Contains(shown.String(), want)
	})
	p.stop()
}

// limitFiles makes the kernel fail the server's writes past this size, as a full disk does.
func (s *server) limitFiles(size uint64) {
	var limit unix.Rlimit
	must(s.t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	limit.Cur = min(size, limit.Max)
	must(s.t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestAFullDiskRefusesMovesUntilThereIsRoomAgain(t *testing.T) {
	// A commit may fail at its first byte, in a frame's header or in its page.
	for _, free := range []int{0, 40, 3000} {
		t.Run(strconv.Itoa(free)+" bytes free", func(t *testing.T) {
			t.Parallel()
			s := start(t)
			party := s.game("decrypt")
			party.Steps(4)
			refused := func() []string {
				before := screens(party)
				s.await("emptying its log", func() bool { return read(t, s.db+"-wal") == "" })
				s.limitFiles(uint64(free))
				move, _ := party.NextMove(party.Views())
				for _, answer := range []*hushtest.Page{
					move.Phone.Post(move.Form, move.Fields...),
					party[0].Try("rename", "name", "Owl"),
					party[0].Post(party[0].Home().Form("create"), "name", "Owl", "game", "decrypt"),
				} {
					if answer.Status != http.StatusServiceUnavailable {
						t.Fatalf("a post answered %d on a full disk, want 503", answer.Status)
					}
					contains(t, answer.Alert(), "couldn’t save that")
				}
				if !slices.Equal(screens(party), before) {
					t.Error("a refused move changed a view")
				}
				s.await("logging the failure", func() bool { return strings.Contains(s.log.String(), "cannot write to the database") })
				hushword(t, "healthcheck", "--addr", s.address()).refuses("503")
				return before
			}
			restartShows := func(want []string) {
				s.kill()
				s.resume()
				if !slices.Equal(screens(party), want) {
					t.Error("memory was not equal to the disk")
				}
			}

			refused()
			s.limitFiles(unix.RLIM_INFINITY)
			hushword(t, "healthcheck", "--addr", s.address()).succeeds() // before anyone has moved
			party.Steps(2)
			restartShows(screens(party))

			restartShows(refused())
			party.Steps(2)
		})
	}
}

// deafStream opens a stream that is never read, with buffers so small that it soon stalls.
func deafStream(t *testing.T, s *server, phone *hushtest.Phone) {
	dialer := net.Dialer{Control: func(_, _ string, raw syscall.RawConn) error {
		return raw.Control(func(fd uintptr) {
			must(t, unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_RCVBUF, 1024))
			must(t, unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_MAXSEG, 256))
		})
	}}
	conn, err := dialer.DialContext(t.Context(), "tcp", s.address())
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	request := phone.Request(http.MethodGet, phone.Room()+"/events", nil)
	for _, cookie := range phone.Client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	must(t, request.Write(conn))
}

func TestSIGTERMStopsAServerFullOfStreams(t *testing.T) {
	hushtest.Slow(t, "fills a socket and opens 300 streams")
	s := start(t, "--rate-limits", "off")
	party := s.game("secret-codes")
	deafStream(t, s, party[1])
	streams := []*hushtest.Stream{party[1].Listen()}
	for sent := 0; sent < 400_000; sent += len(streams[0].Next().Source) {
		party[0].Do("redeal")
	}
	for range 3 {
		robin := hushtest.NewPhone(t, s.url, "Robin").Create("decrypt")
		for range 100 {
			streams = append(streams, robin.ListenTo(robin.Room()+"/tv/events"))
		}
	}
	before := screens(party)

	s.stop()
	hushtest.Eventually(t, "every stream to end", func() bool {
		for len(streams) > 0 {
			select {
			case _, open := <-streams[0].Pushes:
				if !open {
					streams = streams[1:]
				}
			default:
				return false
			}
		}
		return true
	})
	if log := s.log.String(); !strings.HasSuffix(log, "msg=stopped\n") || strings.Contains(log, "ERROR") {
		t.Errorf("the log is\n%s", log)
	}
	if _, err := os.Stat(s.db + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
	s.resume()
	if !slices.Equal(screens(party), before) {
		t.Error("the game is not as it was")
	}
	winLive(t, party)
}
