package handlers_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

const elsewhere = "198.51.100.7"

func limited(t *testing.T, answer *page) {
	t.Helper()
	hushtest.Answers(t, answer, http.StatusTooManyRequests, "Try again in")
	if seconds, err := strconv.Atoi(answer.Header.Get("Retry-After")); err != nil || seconds < 1 {
		t.Errorf("Retry-After is %q", answer.Header.Get("Retry-After"))
	}
}

// exhaust repeats a request until it meets a limit, which must not be before the allowance is spent.
// Buckets refill as it goes, so a slow machine takes more requests to get there.
func exhaust(t *testing.T, allowance int, request func() *page) *page {
	t.Helper()
	for n := range 20 * allowance {
		if answer := request(); answer.Status == http.StatusTooManyRequests {
			hushtest.Equal(t, "the whole allowance was given", n >= allowance, true)
			limited(t, answer)
			return answer
		}
	}
	t.Fatal("no limit was met")
	return nil
}

func guess(site *hushtest.Site, from string, headers ...string) *page {
	return direct(site, from, http.MethodPost, "/r/oops/beat", "", append(headers, "Hx-Request", "true")...)
}

func TestRoomCreationIsLimitedForEachAddress(t *testing.T) {
	site := open(t, withLimits)
	create := func(from string) *page {
		return direct(site, from, http.MethodPost, "/create", "name=Robin&game=decrypt")
	}
	answer := exhaust(t, 180, func() *page { return create(home) })
	hushtest.Equal(t, "the name", typed(answer, "create", "name"), "Robin")
	hushtest.Accepted(t, create(elsewhere))
}

func TestWrongCodesAreLimitedButNobodyIsKeptFromTheirOwnRoom(t *testing.T) {
	site := open(t, withLimits)
	party := site.Game(codes, 2)
	room, jay := party[0].Room(), site.Phone("Jay")
	exhaust(t, 240, func() *page { return guess(site, "127.0.0.1") })
	// A right code gets the same refusal as a wrong one, or the guessing could go on.
	for _, target := range []string{room, room + "/tv", room + "/events", room + "/tv/events", room + "/move/token", "/r/BBBB"} {
		hushtest.Eventually(t, target+" to be refused", func() bool {
			guess(site, "127.0.0.1") // spends what has trickled back
			return statusOf(t, jay, target) == http.StatusTooManyRequests
		})
	}
	party.Steps(3)
	hushtest.Equal(t, "from another address", direct(site, elsewhere, http.MethodGet, room, "").Status, http.StatusOK)
}

func TestActionsAreLimitedForEachPlayer(t *testing.T) {
	site := open(t, withLimits)
	party := site.Game(codes, 2)
	cookie := cookieOf(t, site, party[0]).String()
	exhaust(t, 300-1, func() *page { // The start was one.
		return direct(site, "127.0.0.1", http.MethodPost, party[0].Room()+"/guess", "", "Cookie", cookie, "Hx-Request", "true")
	})
	party[1].Do("clue", "word", "hint", "number", "1")
}

func TestRequestsAreLimitedForEachAddress(t *testing.T) {
	site := open(t, withLimits)
	request := func(from string) *page {
		return direct(site, from, http.MethodPost, "/language", "locale=en", "Hx-Request", "true")
	}
	exhaust(t, 6000, func() *page { return request(home) })
	hushtest.Equal(t, "health", direct(site, home, http.MethodGet, "/healthz", "").Status, http.StatusOK)
	hushtest.Equal(t, "from another address", request(elsewhere).Status, http.StatusNoContent)
}

func TestRateLimitsCanBeLifted(t *testing.T) {
	site := open(t)
	for range 300 {
		hushtest.Answers(t, guess(site, home), http.StatusNotFound, "no room")
	}
}

func TestAFullServerSaysWhenToTryAgain(t *testing.T) {
	site := open(t, func(c *live.Config, _ *handlers.Config) { c.MaxRooms = 1 })
	robin, wren := site.Phone("Robin").Create(codes), site.Phone("Wren")
	limited(t, wren.Post(wren.Home().Form("create"), "name", "Wren", "game", codes))
	wren.Join(robin.Code)
	site.Advance(31 * day)
	site.Rooms.Sweep(t.Context())
	wren.Create(codes)
}

func TestAPlayersSeventhStreamReplacesTheirOldest(t *testing.T) {
	party := open(t).Game(codes, 2)
	var streams []*hushtest.Stream
	for range 7 {
		streams = append(streams, listen(party[0]))
	}
	ends(t, streams[0])
	party.Steps(1)
	for _, stream := range streams[1:] {
		hushtest.Equal(t, "phase", stream.Next().State("phase"), "guess")
	}
}

func TestSpectatorsAreLimitedForEachRoom(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	join := func(n int) *page {
		return direct(site, home, http.MethodPost, "/join", fmt.Sprintf("code=%s&name=Gull%d", party[0].Code, n))
	}
	for n := range 98 {
		hushtest.Accepted(t, join(n))
	}
	hushtest.Answers(t, join(98), http.StatusForbidden, "Try again when")
	party[1].Do("leave")
	hushtest.Accepted(t, join(98))
}

func TestAnOversizedOrDamagedFormChangesNothing(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin := party[0]
	send := func(kind string, body io.Reader) *page {
		request := robin.Request(http.MethodPost, robin.Form("clue").Action, body)
		request.Header.Set("Content-Type", kind)
		answer, err := robin.Send(request)
		hushtest.Must(t, err)
		return answer
	}
	const plain = "application/x-www-form-urlencoded"
	padding := strings.Repeat("x", 33<<10)
	large := robin.Form("clue").With("word", "hint", "number", "1", "padding", padding).Encode()
	hushtest.ChangesNothing(t, party, func() {
		hushtest.Answers(t, send(plain, strings.NewReader(large)), http.StatusRequestEntityTooLarge, "32 KB")
		hushtest.Answers(t, send(plain, io.MultiReader(strings.NewReader(large))), http.StatusRequestEntityTooLarge, "32 KB") // of no stated length
		hushtest.Answers(t, send(plain, strings.NewReader("word=%zz")), http.StatusUnprocessableEntity, "damaged")
		hushtest.Answers(t, send("multipart/form-data; boundary=b", strings.NewReader("--b\r\n\r\ncut short")), http.StatusUnprocessableEntity, "damaged")
		hushtest.Answers(t, site.Phone("Jay").Post(aimed(robin.Form("clue"), "words"), "words", padding), http.StatusRequestEntityTooLarge, "32 KB")
		hushtest.Answers(t, robin.Post(robin.Home().Form("create"), "name", padding), http.StatusRequestEntityTooLarge, "32 KB")
	})
}

// hurriedConn makes the time allowed for reading run out a hundred times sooner.
type hurriedConn struct{ net.Conn }

func (c hurriedConn) SetReadDeadline(at time.Time) error {
	if left := time.Until(at); left > 0 {
		at = time.Now().Add(left / 100)
	}
	return c.Conn.SetReadDeadline(at)
}

func TestAFormThatArrivesTooSlowlyIsRefused(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	for _, target := range []string{"/create", "/join", robin.Room() + "/join"} {
		conn := sideDoor(t, site, func(conn *net.TCPConn) net.Conn { return hurriedConn{conn} })
		hushtest.Must(t, conn.SetDeadline(time.Now().Add(hushtest.Patience)))
		_, err := fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: phone\r\nContent-Length: 100\r\n\r\nname=Wr", target)
		hushtest.Must(t, err)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		hushtest.Must(t, err)
		body, err := io.ReadAll(response.Body)
		hushtest.Must(t, err)
		hushtest.Must(t, response.Body.Close())
		answer := hushtest.Parse(string(body))
		answer.Status = response.StatusCode
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "too slowly")
	}
}

func TestSixtyPeopleBehindOneAddressMeetNoLimit(t *testing.T) {
	site := open(t, withLimits)
	var class hushtest.Party
	for n := range 60 {
		p := site.Phone("Gull " + strconv.Itoa(n))
		front := p.Home()
		// Everyone starts a room by mistake, and mistypes a code twice.
		created := p.Post(front.Form("create"), "name", p.Name, "game", codes)
		hushtest.Accepted(t, created)
		for range 2 {
			hushtest.Answers(t, p.Post(front.Form("join"), "name", p.Name, "code", "oops"), http.StatusNotFound, "no room")
		}
		class = append(class, p.Visit(path.Base(created.Header.Get("Location"))))
	}
	for i := 0; i < len(class); i += 2 {
		pair := class[i : i+2]
		pair[1].Join(pair[0].Code)
		pair[0].Do("start")
		for _, p := range pair {
			listen(p)
			p.Beat()
		}
		pair.Steps(2)
	}
	// Then they all open the teacher's link and join the one room.
	teacher := site.Phone("Owl").Create(decrypt)
	for _, p := range class {
		listen(p.Visit(teacher.Code)).Close()
		p.Do("join", "name", p.Name)
	}
}

// statusOf reads no body, so it suits streams too.
func statusOf(t *testing.T, p *phone, target string) int {
	t.Helper()
	response, err := p.Client.Do(p.Request(http.MethodGet, target, nil))
	hushtest.Must(t, err)
	hushtest.Must(t, response.Body.Close())
	return response.StatusCode
}
