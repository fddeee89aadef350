package handlers_test

import (
	"context"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"hushword/handlers"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
	"hushword/internal/hushtest"
	"hushword/internal/rooms"
)

func TestLogsHoldNoSecretTokenCookieOrChat(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	robin, jay, other := party[0], party[2], site.Phone("Robin")
	robin.Do("words", "words", list("moss", 50))
	robin.Do("start")
	listen(jay)
	jay.Do("chat", "text", "whispered")
	jay.Do("note", "column", "1", "note", "chilly")
	refused(t, robin.Try("clues", clues("lantern", robin.View().Values("data-keyword")[0], "xc")...), http.StatusUnprocessableEntity, "keyword")
	link := transferLink(robin)
	other.Get(link + "/mangled")
	other.Get(site.URL + "/mangled/" + path.Base(link))
	other.Post(&hushtest.Form{Action: link})
	accepted(t, other.Post(other.Get(link).Form("move")))
	other.Get(link)

	// A failed write is logged too, with its error.
	_, err := database(t, site).ExecContext(t.Context(), "CREATE TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'disk full'); END")
	hushtest.Must(t, err)
	answer := jay.Try("chat", "text", "whispered again")
	refused(t, answer, http.StatusServiceUnavailable, "nothing has changed")
	equal(t, "the line", typed(answer, "chat", "text"), "whispered again")

	log := &page{Source: site.Log()}
	equal(t, "requests and faults are logged", strings.Contains(log.Source, "status=303") && strings.Contains(log.Source, "disk full"), true)
	hides(t, log, "moss0", "whispered", "chilly", "lantern", "Robin", "/"+robin.Code, path.Base(link), cookieOf(t, site, robin).Value, cookieOf(t, site, other).Value)
}

func TestAPhoneThatHangsUpIsNoFaultOfTheServers(t *testing.T) {
	site := open(t)
	ctx, hangUp := context.WithCancel(t.Context())
	hangUp()
	site.Server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
	hides(t, &page{Source: site.Log()}, "level=ERROR", "status=500")
}

// brittle is a real match that panics in one room, at the point that the test names.
type brittle struct {
	game.Match
	fault *atomic.Value
}

func (b brittle) check(point string, table game.Table) {
	if b.fault.Load() == point+table.Room {
		panic("planted in " + point)
	}
}

func (b brittle) Apply(e game.Event) game.Match { return brittle{b.Match.Apply(e), b.fault} }

func (b brittle) Decide(move game.Move, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	b.check("decide", table)
	return b.Match.Decide(move, table, rng)
}

func (b brittle) View(seat game.Seat, table game.Table) game.View {
	b.check("view", table)
	return b.Match.View(seat, table)
}

func TestAPanicInOneRoomHarmsNoOther(t *testing.T) {
	fault, wrapped := new(atomic.Value), *secretcodes.Game
	wrapped.Empty = brittle{wrapped.Empty, fault}
	site := open(t, func(c *rooms.Config, _ *handlers.Config) { c.Games = []*game.Game{&wrapped} })
	broken, sound := site.Game(codes, 2), site.Game(codes, 2)
	stream := listen(sound[0])
	playsOn := func() {
		sound.Steps(1)
		equal(t, "pushed finds", stream.Next().State("found"), sound[0].View().State("found"))
	}

	fault.Store("decide" + broken[0].Code)
	changesNothing(t, broken, func() {
		answer := broken[0].Try("clue", "word", "lantern", "number", "1")
		refused(t, answer, http.StatusInternalServerError, "nothing has changed")
		hides(t, answer, "planted")
	})
	playsOn()

	fault.Store("view" + broken[0].Code)
	refused(t, broken[0].View(), http.StatusInternalServerError, "")
	for range 2 * runtime.GOMAXPROCS(0) { // more than there are workers to lose
		ends(t, broken[0].Listen())
	}
	playsOn()

	fault.Store("")
	broken.Steps(2)
	equal(t, "the panic is logged", strings.Contains(site.Log(), "planted in decide"), true)
	hides(t, &page{Source: site.Log()}, "lantern")
}

func TestAnUnreadableRoomHarmsNoOther(t *testing.T) {
	site := open(t, withLimits)
	sound := site.Game(codes, 2)
	var broken *phone
	for _, damage := range []string{
		"UPDATE moves SET events = 'not JSON' WHERE room_id = ",
		"DELETE FROM moves WHERE seq = 1 AND room_id = ",
		"UPDATE matches SET rules = 99 WHERE room_id = ",
		"UPDATE rooms SET settings = '{' WHERE id = ",
	} {
		party := site.Game(codes, 2)
		party.Steps(2)
		broken = party[0]
		site.Stop()
		_, err := database(t, site).ExecContext(t.Context(), damage+"(SELECT id FROM rooms WHERE code = ?)", broken.Code)
		hushtest.Must(t, err)
		site.Resume()
		refused(t, broken.View(), http.StatusServiceUnavailable, "read this room")
		equal(t, "the home page", broken.Home().Status, http.StatusOK)
		equal(t, "health", broken.Get("/healthz").Status, http.StatusOK)
		sound.Steps(1)
	}

	// Its open pages go on retrying, which is not guessing at codes.
	for range 300 {
		direct(site, "127.0.0.1", http.MethodPost, broken.Room()+"/beat", "", "Hx-Request", "true")
	}
	site.Phone("Jay").Join(sound[0].Code)
}
