package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/internal/hushtest"
)

func TestACodeJoinsHoweverItIsTyped(t *testing.T) {
	site := open(t)
	host := site.Phone("Robin").Create(decrypt)
	lower, link := strings.ToLower(host.Code), host.View().Find("[data-link]").First().Text()
	equal(t, "the link to share", link, site.URL+"/r/"+host.Code)
	for i, code := range []string{" " + lower[:2] + " " + lower[2:] + " ", lower[:2] + "-" + lower[2:], link, "Join us: " + link + "/?from=chat", link + "/tv"} {
		equal(t, code, site.Phone(hushtest.Names[i+1]).Join(code).Code, host.Code)
	}
	guest := site.Phone("Ibis").Visit(lower)
	guest.Do("join", "name", "Ibis")
	shows(t, host.View(), "Wren", "Jay", "Lark", "Finch", "Heron", "Ibis")
}

func TestAMistypedCodeSaysSoKeepsTheNameAndMakesNoRoom(t *testing.T) {
	site := open(t)
	wren := site.Phone("Wren")
	for _, code := range []string{"BCDF", "hello", "<b>"} {
		answer := wren.Post(wren.Home().Form("join"), "code", code, "name", "Wren")
		refused(t, answer, http.StatusNotFound, "no room with that code")
		equal(t, "name", typed(answer, "join", "name"), "Wren")
		equal(t, "code", typed(answer, "join", "code"), code)
	}
	refused(t, wren.Post(wren.Home().Form("join"), "code", " ", "name", "Wren"), http.StatusUnprocessableEntity, "code")
	refused(t, wren.Get("/r/BCDF"), http.StatusNotFound, "no room with that code")
	equal(t, "rooms", rows(t, site, "rooms"), 0)
}

func TestARefusedRoomKeepsWhatWasTyped(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	for _, bad := range []struct{ name, game, language, reason string }{
		{" ", codes, "", "Type a name"},
		{strings.Repeat("n", 21), codes, "", "at most 20"},
		{"Robin", "chess", "", "one of the games"},
		{"Robin", codes, "tlh", "one of the choices"},
	} {
		answer := robin.Post(robin.Home().Form("create"), "name", bad.name, "game", bad.game, "language", bad.language)
		refused(t, answer, http.StatusUnprocessableEntity, bad.reason)
		equal(t, "name", typed(answer, "create", "name"), bad.name)
		if bad.game == codes {
			equal(t, "game", answer.Find(`[name="game"][checked]`).AttrOr("value", ""), codes)
		}
	}
	equal(t, "rooms", rows(t, site, "rooms"), 0)
	site.Phone(strings.Repeat("🐦‍⬛", 20)).Create(codes) // Twenty characters, as a person counts them.
}

func TestANameAlreadyInTheRoomNeverGetsThatSeat(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	site.Advance(3*minute, party[0]) // not even once its owner is away
	twin := site.Phone("").Visit(party[0].Code)
	for _, name := range []string{"Wren", " wREN ", "Ｗｒｅｎ"} {
		answer := twin.Post(twin.Home().Form("join"), "code", twin.Code, "name", name)
		refused(t, answer, http.StatusUnprocessableEntity, "another name")
		equal(t, "name", typed(answer, "join", "name"), name)
		public(t, answer)
	}
	public(t, twin.View())
	refused(t, party[0].Try("rename", "name", "wren"), http.StatusUnprocessableEntity, "another name")
	equal(t, "Wren's cards", len(party[1].View().Values("data-key")), 25)
}

func TestOddNamesAndCluesAreShownAsText(t *testing.T) {
	site := open(t)
	for _, odd := range []struct{ typed, shown string }{
		{"<b>x</b>", "<b>x</b>"}, {"{{.}}", "{{.}}"}, {"{name}{n}", "{name}{n}"}, {`"'&amp;`, `"'&amp;`},
		{"🦉", "🦉"}, {"عصفور", "عصفور"}, {"a\r\n\r\nevent: b", "a event: b"},
	} {
		party := site.Lobby(decrypt, 3)
		stream := listen(party[1])
		site.Phone(odd.typed).Join(party[0].Code)
		shows(t, stream.Next(), odd.shown)
		party[0].Do("start")
		stream.Next()
		party[0].Do("clues", clues(odd.typed+"1", "second", "third")...)
		for _, p := range []*page{stream.Next(), party[2].View()} {
			shows(t, p, odd.shown+"1", "third")
			hides(t, p, "<b>x</b>")
			equal(t, "phase", p.State("phase"), "decode")
		}
	}
}

func TestTheLobbySaysWhatIsMissingUntilTheGameCanBegin(t *testing.T) {
	site := open(t)
	host := site.Phone("Robin").Create(decrypt)
	shows(t, host.View(), host.Code, "3 more players")
	refused(t, host.Post(aimed(host.Form("game"), "start")), http.StatusUnprocessableEntity, "3 more players")
	stream := listen(host)
	wren := site.Phone("Wren").Join(host.Code)
	shows(t, stream.Next(), "Wren", "2 more players")
	site.Phone("Jay").Join(host.Code)
	equal(t, "start with three", host.Can("start"), false)
	site.Phone("Lark").Join(host.Code)
	equal(t, "start with two and two", host.Can("start"), true)

	wren.Do("team", "team", "1")
	shows(t, host.View(), "Moon needs 1 more")
	equal(t, "start with three and one", host.Can("start"), false)
	refused(t, wren.Try("team", "team", "3"), http.StatusUnprocessableEntity, "two teams")
	host.Do("shuffle")
	host.Do("start")
}

func TestJoinersGoToTheSmallerTeam(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3)
	party[1].Do("team", "team", "1")
	lark, finch := site.Phone("Lark").Join(party[0].Code), site.Phone("Finch").Join(party[0].Code)
	party[0].Do("start")
	equal(t, "Wren's keywords", keywords(party[1]), keywords(party[0]))
	equal(t, "Finch's keywords", keywords(finch), keywords(lark))
	equal(t, "Lark is on Robin's team", keywords(lark) == keywords(party[0]), false)
}

func TestInAFullRoomTheHostPicksWhoPlays(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	host, wren, jay := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	shows(t, jay.View(), "room is full")
	jay.Do("join", "name", "Jay")
	shows(t, jay.View(), "room is full")
	choose(host, "bench", wren)
	choose(host, "pick", jay)
	host.Do("start")
	equal(t, "Jay can give a clue", jay.Can("clue"), true)
	equal(t, "Wren sees the board", len(wren.View().Values("data-card")), 25)
	public(t, wren.View())
}

func TestOneRoomLastsTheEvening(t *testing.T) {
	party := open(t).Game(codes, 4)
	host := party[0]
	state := func(want string) {
		t.Helper()
		for _, view := range party.Views() {
			equal(t, "state", view.State("game")+" "+view.State("phase"), want)
		}
	}
	host.Do("end")
	host.Do("rematch")
	state("secret-codes clue")
	host.Do("end")
	host.Do("lobby")
	state("secret-codes lobby")
	host.Do("start")
	host.Do("end")
	refused(t, host.Try("game", "game", "chess"), http.StatusUnprocessableEntity, "one of the games")
	host.Do("game", "game", decrypt)
	state("decrypt lobby")
	host.Do("start")
	state("decrypt clues")
	equal(t, "the home page links back", host.Home().Find(`a[href="`+host.Room()+`"]`).Length(), 1)
}

func TestTheRulesAreReachableFromInsideAGame(t *testing.T) {
	site := open(t)
	for _, game := range []string{codes, decrypt} {
		host := site.Game(game, 4)[0]
		rules := host.Get(host.View().Find(`a[href^="/how/`+game+`"]`).AttrOr("href", ""))
		shows(t, rules, "How to play", "An example")
		equal(t, "there is a way back", rules.Find(`a[href="`+host.Room()+`"]`).Length() > 0, true)
	}
	refused(t, site.Phone("Jay").Get("/how/chess"), http.StatusNotFound, "no such page")
}

func TestAnIdleRoomExpiresAndItsDataIsDeleted(t *testing.T) {
	site := open(t)
	idle, busy := site.Lobby(decrypt, 4), site.Game(codes, 2)
	idle[0].Do("words", "words", list("moss", 50))
	idle[0].Do("start")
	jay := site.Phone("Ibis").Visit(idle[0].Code)
	door, stream := jay.Form("join"), television(site, jay.Code)

	site.Advance(29 * day)
	site.Rooms.Sweep(t.Context())
	equal(t, "rooms after 29 days", rows(t, site, "rooms"), 2)
	busy[0].View()
	site.Advance(2 * day)
	site.Rooms.Sweep(t.Context())

	ends(t, stream)
	refused(t, idle[0].View(), http.StatusNotFound, "expired")
	answer := jay.Post(door, "name", "Ibis")
	refused(t, answer, http.StatusNotFound, "expired")
	equal(t, "name", typed(answer, "join", "name"), "Ibis")
	hides(t, idle[0].Home(), idle[0].Code)
	for table, want := range map[string]int{"rooms": 1, "players": 2, "matches": 1, "moves": 1, "word_lists": 0} {
		equal(t, table, rows(t, site, table), want)
	}
	busy.Steps(2)

	// An open page would retry an error for ever, so it is told in an event.
	idle[1].Header.Set("Hx-Request", "true")
	shows(t, idle[1].Listen().Next(), "expired")
}
