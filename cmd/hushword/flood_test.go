//go:build linux

package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"hushword/handlers/hushtest"
)

var floodAddresses = flag.Int("flood", 1, "how many loopback addresses each flood comes from")

// flood is connections to a test's own server that say something and then only hold on.
type flood struct {
	*server
	conns []net.Conn
}

// hold opens n connections from the loopback address with this number. The server may cut any of them.
func (f *flood) hold(address, n int, request string) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 1, byte(1+address))}}
	var writes sync.WaitGroup
	data := []byte(request)
	for range n {
		conn, err := dialer.DialContext(f.t.Context(), "tcp", f.addr.Load().(string))
		if err != nil {
			continue
		}
		f.conns = append(f.conns, conn)
		writes.Go(func() {
			_ = conn.SetWriteDeadline(time.Now().Add(2 * time.Second))
			_, _ = conn.Write(data)
		})
	}
	writes.Wait()
}

// settle waits until no more than most connections are kept, as streams or without an answer.
// It counts the others by their status, or as "closed".
func (f *flood) settle(most int) map[string]int {
	f.t.Helper()
	answers := make(chan string, len(f.conns))
	for _, conn := range f.conns {
		go func() {
			line, _ := bufio.NewReaderSize(conn, 64).ReadString('\n')
			if fields := strings.Fields(line); len(fields) > 1 && fields[1] != "200" {
				answers <- fields[1]
				return
			}
			_, _ = io.Copy(io.Discard, conn) // A stream is kept until it ends.
			answers <- "closed"
		}()
	}
	counts, patience := map[string]int{"kept": len(f.conns)}, time.After(hushtest.Patience)
	for counts["kept"] > most {
		select {
		case answer := <-answers:
			counts[answer]++
			counts["kept"]--
		case <-patience:
			f.t.Fatalf("want at most %d kept: %v", most, counts)
		}
	}
	return counts
}

func (f *flood) end() {
	for _, conn := range f.conns {
		_ = conn.Close()
	}
}

func head(phone *hushtest.Phone, method, action string, length int) string {
	cookie := phone.Client.Jar.Cookies(phone.Request(http.MethodGet, "/", nil).URL)[0]
	return fmt.Sprintf("%s %s/%s HTTP/1.1\r\nHost: flood\r\nCookie: %s\r\nContent-Length: %d\r\n\r\n", method, phone.Room(), action, cookie, length)
}

func (s *server) peakMB() int {
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(read(s.t, "/proc/"+strconv.Itoa(s.Process.Pid)+"/status"))
	kb, err := strconv.Atoi(peak[1])
	must(s.t, err)
	return kb >> 10
}

// With -flood 8 this fills most of the limits of the whole server too, and -v shows each case's peak memory.
func TestABystandingRoomPlaysThroughEveryFlood(t *testing.T) {
	hushtest.Slow(t, "opens thousands of connections")
	lobby := func(f *flood) hushtest.Party { return hushtest.Gather(f.t, f.url, "secret-codes", 2) }
	upload := func(p *hushtest.Phone) string { return head(p, "POST", "words", 3<<20) + strings.Repeat("x", 3<<20-1) }
	type kind struct {
		from       func(f *flood, address int)
		share, all int // the connections that one address may keep, and all of them
	}
	kinds := map[string]kind{
		"a guest's unfinished uploads": {func(f *flood, a int) { f.hold(a, 200, upload(lobby(f)[1])) }, 0, 0},
		"a host's unfinished uploads":  {func(f *flood, a int) { f.hold(a, 200, upload(lobby(f)[0])) }, 4, 12},
		"unfinished forms": {func(f *flood, a int) {
			f.hold(a, 600, head(lobby(f)[0], "POST", "rename", 32<<10)+strings.Repeat("x", 32<<10-1))
		}, 400, 1000},
		"unfinished headers": {func(f *flood, a int) { f.hold(a, 600, "GET / HTTP/1.1\r\nA: "+strings.Repeat("x", 19<<10)) }, 200, 500},
		"thousands of header lines": {func(f *flood, a int) {
			request := "GET / HTTP/1.1\r\n"
			for i := 0; len(request) < 19<<10; i++ {
				request += strconv.FormatInt(int64(i), 36) + ":\r\n"
			}
			f.hold(a, 600, request)
		}, 0, 0},
		"silent connections": {func(f *flood, a int) { f.hold(a, 2000, "") }, 1500, 12000},
		"televisions": {func(f *flood, a int) {
			for range 6 {
				f.hold(a, 100, head(lobby(f)[0], "GET", "tv/events", 0))
			}
		}, 300, 2000},
		"players' streams": {func(f *flood, a int) {
			for range 9 {
				for _, phone := range hushtest.Gather(f.t, f.url, "decrypt", 10) {
					f.hold(a, 6, head(phone, "GET", "events", 0))
				}
			}
		}, 500, 6000},
		"refused lists": {func(f *flood, a int) {
			host := lobby(f)[0]
			form := host.Form("words").With("words", hushtest.WordList("moss", 70_000)).Encode()
			f.hold(a, 20, head(host, "POST", "words", len(form))+form)
		}, 4, 12},
	}
	each := slices.Collect(maps.Values(kinds))
	kinds["all at once"] = kind{func(f *flood, a int) {
		for i, k := range each {
			if a%3 == 0 { // A third as many addresses, to stay within this process's open files.
				k.from(f, a*len(each)+i)
			}
		}
	}, 12000, 12000}
	for name, c := range kinds {
		t.Run(name, func(t *testing.T) {
			f := &flood{server: start(t)}
			defer f.end()
			party := f.game("secret-codes")
			for address := range *floodAddresses {
				c.from(f, address)
				party[0].Do("rename", "name", "Owl"+strconv.Itoa(address))
			}
			answers, began := f.settle(min(c.share**floodAddresses, c.all)), time.Now()
			winLive(t, party)
			took := time.Since(began)
			lobby(f)[0].Do("words", "words", wordList("heather", 5000))
			t.Logf("peak %d MB; a whole game took %v; the flood's connections: %v", f.peakMB(), took.Round(time.Millisecond), answers)
			if f.peakMB() > 512 {
				t.Error("it needed over 512 MB")
			}
		})
	}
}

func TestFewOpenFilesAreSharedOutAndWarnedOf(t *testing.T) {
	s := &server{process: &process{t: t}, db: t.TempDir() + "/hushword.db"}
	cmd, shell := s.command(), installed(t, "sh")
	limited := exec.CommandContext(t.Context(), shell, slices.Concat([]string{"-c", `ulimit -n 128 && exec "$@"`, "sh"}, cmd.Args)...)
	limited.Dir, limited.Env = cmd.Dir, cmd.Env
	s.process = launch(t, limited)
	s.addr.Store(s.address())
	s.url = "http://" + s.address()
	f := &flood{server: s}
	defer f.end()
	f.hold(0, 200, "")
	s.logs("connections are refused")
	winLive(t, s.game("secret-codes"))

	must(t, unix.Prlimit(s.Process.Pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 3, Max: 128}, nil))
	f.hold(1, 1, "")
	s.logs("raise the limit on open files")
}
