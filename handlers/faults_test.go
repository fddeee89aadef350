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

	"hushword/handlers/hushtest"
	"hushword/internal/game"
)

func TestLogsHoldNoSecretTokenCookieOrChat(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	robin, jay, other := party[0], party[2], site.Phone("Robin")
	robin.Do("words", "words", hushtest.WordList("moss", 50))
	robin.Do("start")
	listen(jay)
	jay.Do("chat", "text", "whispered")
	jay.Do("note", "column", "1", "note", "chilly")
	hushtest.Answers(t, robin.Try("clues", clues("lantern", robin.View().Values("data-keyword")[0], "xc")...), http.StatusUnprocessableEntity, "keyword")
	link := transferLink(robin)
	other.Get(link + "/mangled")
	other.Get(site.URL + "/mangled/" + path.Base(link))
	other.Post(&hushtest.Form{Action: link})
	hushtest.Accepted(t, other.Post(other.Get(link).Form("move")))
	other.Get(link)

	// A failed write is logged too, with its error.
	_, err := database(t, site).ExecContext(t.Context(), "CREATE TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'disk full'); END")
	hushtest.Must(t, err)
	answer := jay.Try("chat", "text", "whispered again")
	hushtest.Answers(t, answer, http.StatusServiceUnavailable, "nothing has changed")
	hushtest.Equal(t, "the line", typed(answer, "chat", "text"), "whispered again")

	log := &page{Source: site.Log()}
	hushtest.Equal(t, "requests and faults are logged", strings.Contains(log.Source, "status=303") && strings.Contains(log.Source, "disk full"), true)
	hushtest.Hides(t, log, "moss0", "whispered", "chilly", "lantern", "Robin", "/"+robin.Code, path.Base(link), cookieOf(t, site, robin).Value, cookieOf(t, site, other).Value)
}

func TestAPhoneThatHangsUpIsNoFaultOfTheServers(t *testing.T) {
	site := open(t)
	ctx, hangUp := context.WithCancel(t.Context())
	hangUp()
	site.Server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
	hushtest.Hides(t, &page{Source: site.Log()}, "level=ERROR", "status=500")
}

// brittle is a real match that panics in one room, at the point that the test names.
type brittle struct {
	game.Match
	fault  *atomic.Value
	doomed bool
}

func (b brittle) check(point string) {
	if b.doomed && b.fault.Load() == point {
		panic("planted in " + point)
	}
}

// Apply dooms a match that is dealt while the fault is "deal".
func (b brittle) Apply(e game.Event) game.Match {
	return brittle{b.Match.Apply(e), b.fault, b.doomed || b.fault.Load() == "deal"}
}

func (b brittle) Decide(attempt game.Attempt, table game.Table, rng *rand.Rand) ([]game.Event, error) {
	b.check("decide")
	return b.Match.Decide(attempt, table, rng)
}

func (b brittle) Observe(seat game.Seat, table game.Table) game.Observation {
	b.check("view")
	return b.Match.Observe(seat, table)
}

func TestAPanicInOneRoomHarmsNoOther(t *testing.T) {
	fault := new(atomic.Value)
	site := open(t, hushtest.Rules(codes, func(g *game.Game) { g.Rules = []game.Match{brittle{Match: g.Rules[0], fault: fault}} }))
	sound := site.Game(codes, 2)
	fault.Store("deal")
	broken := site.Game(codes, 2)
	stream := listen(sound[0])
	playsOn := func() {
		sound.Steps(1)
		hushtest.Equal(t, "pushed finds", stream.Next().State("found"), sound[0].View().State("found"))
	}

	fault.Store("decide")
	hushtest.ChangesNothing(t, broken, func() {
		answer := broken[0].Try("clue", "word", "lantern", "number", "1")
		hushtest.Answers(t, answer, http.StatusInternalServerError, "nothing has changed")
		hushtest.Hides(t, answer, "planted")
	})
	playsOn()

	fault.Store("view")
	hushtest.Answers(t, broken[0].View(), http.StatusInternalServerError, "")
	for range 2 * runtime.GOMAXPROCS(0) { // more than there are workers to lose
		ends(t, broken[0].Listen())
	}
	playsOn()

	fault.Store("")
	broken.Steps(2)
	hushtest.Equal(t, "the panic is logged", strings.Contains(site.Log(), "planted in decide"), true)
	hushtest.Hides(t, &page{Source: site.Log()}, "lantern")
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
		hushtest.Answers(t, broken.View(), http.StatusServiceUnavailable, "read this room")
		hushtest.Equal(t, "the home page", broken.Home().Status, http.StatusOK)
		hushtest.Equal(t, "health", broken.Get("/healthz").Status, http.StatusOK)
		sound.Steps(1)
	}

	// Its open pages go on retrying, which is not guessing at codes.
	for range 300 {
		direct(site, "127.0.0.1", http.MethodPost, broken.Room()+"/beat", "", "Hx-Request", "true")
	}
	site.Phone("Jay").Join(sound[0].Code)
}
