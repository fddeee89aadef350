package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestACodeJoinsHoweverItIsTyped(t *testing.T) {
	site := open(t)
	host := site.Phone("Robin").Create(decrypt)
	lower, link := strings.ToLower(host.Code), host.View().Find("[data-link]").First().Text()
	hushtest.Equal(t, "the link to share", link, site.URL+"/r/"+host.Code)
	for i, code := range []string{" " + lower[:2] + " " + lower[2:] + " ", lower[:2] + "-" + lower[2:], link, "Join us: " + link + "/?from=chat", link + "/tv"} {
		hushtest.Equal(t, code, site.Phone(hushtest.Names[i+1]).Join(code).Code, host.Code)
	}
	guest := site.Phone("Ibis").Visit(lower)
	guest.Do("join", "name", "Ibis")
	hushtest.Shows(t, host.View(), "Wren", "Jay", "Lark", "Finch", "Heron", "Ibis")
}

func TestAMistypedCodeSaysSoKeepsTheNameAndMakesNoRoom(t *testing.T) {
	site := open(t)
	wren := site.Phone("Wren")
	for _, code := range []string{"BCDF", "hello", "<b>"} {
		answer := wren.Post(wren.Home().Form("join"), "code", code, "name", "Wren")
		hushtest.Answers(t, answer, http.StatusNotFound, "no room with that code")
		hushtest.Equal(t, "name", typed(answer, "create", "name"), "Wren")
		hushtest.Equal(t, "code", typed(answer, "join", "code"), code)
	}
	hushtest.Answers(t, wren.Post(wren.Home().Form("join"), "code", " ", "name", "Wren"), http.StatusUnprocessableEntity, "code")
	hushtest.Answers(t, wren.Get("/r/BCDF"), http.StatusNotFound, "no room with that code")
	hushtest.Equal(t, "rooms", rows(t, site, "rooms"), 0)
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
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, bad.reason)
		hushtest.Equal(t, "name", typed(answer, "create", "name"), bad.name)
		if bad.game == codes {
			hushtest.Equal(t, "game", answer.Find(`[name="game"][checked]`).AttrOr("value", ""), codes)
		}
	}
	hushtest.Equal(t, "rooms", rows(t, site, "rooms"), 0)
	site.Phone(strings.Repeat("🐦‍⬛", 20)).Create(codes) // Twenty characters, as a person counts them.
}

func TestANameAlreadyInTheRoomNeverGetsThatSeat(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	site.Advance(3*minute, party[0]) // not even once its owner is away
	twin := site.Phone("").Visit(party[0].Code)
	for _, name := range []string{"Wren", " wREN ", "Ｗｒｅｎ"} {
		answer := twin.Post(twin.Home().Form("join"), "code", twin.Code, "name", name)
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "another name")
		hushtest.Equal(t, "name", typed(answer, "join", "name"), name)
		public(t, answer)
	}
	public(t, twin.View())
	hushtest.Answers(t, party[0].Try("rename", "name", "wren"), http.StatusUnprocessableEntity, "another name")
	hushtest.Equal(t, "Wren's cards", len(party[1].View().Values("data-key")), 25)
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
		hushtest.Shows(t, stream.Next(), odd.shown)
		party[0].Do("start")
		stream.Next()
		party[0].Do("clues", clues(odd.typed+"1", "second", "third")...)
		for _, p := range []*page{stream.Next(), party[2].View()} {
			hushtest.Shows(t, p, odd.shown+"1", "third")
			hushtest.Hides(t, p, "<b>x</b>")
			hushtest.Equal(t, "phase", p.State("phase"), "decode")
		}
	}
}

func TestTheLobbySaysWhatIsMissingUntilTheGameCanBegin(t *testing.T) {
	site := open(t)
	host := site.Phone("Robin").Create(decrypt)
	hushtest.Shows(t, host.View(), host.Code, "3 more players")
	hushtest.Answers(t, host.Post(aimed(host.Form("game"), "start")), http.StatusUnprocessableEntity, "3 more players")
	stream := listen(host)
	wren := site.Phone("Wren").Join(host.Code)
	hushtest.Shows(t, stream.Next(), "Wren", "2 more players")
	site.Phone("Jay").Join(host.Code)
	hushtest.Equal(t, "start with three", host.Can("start"), false)
	site.Phone("Lark").Join(host.Code)
	hushtest.Equal(t, "start with two and two", host.Can("start"), true)

	wren.Do("team", "team", "1")
	hushtest.Shows(t, host.View(), "Moon needs 1 more")
	hushtest.Equal(t, "start with three and one", host.Can("start"), false)
	hushtest.Answers(t, wren.Try("team", "team", "3"), http.StatusUnprocessableEntity, "two teams")
	host.Do("shuffle")
	host.Do("start")
}

func TestJoinersGoToTheSmallerTeam(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3)
	party[1].Do("team", "team", "1")
	lark, finch := site.Phone("Lark").Join(party[0].Code), site.Phone("Finch").Join(party[0].Code)
	party[0].Do("start")
	hushtest.Equal(t, "Wren's keywords", keywords(party[1]), keywords(party[0]))
	hushtest.Equal(t, "Finch's keywords", keywords(finch), keywords(lark))
	hushtest.Equal(t, "Lark is on Robin's team", keywords(lark) == keywords(party[0]), false)
}

func TestInAFullRoomTheHostPicksWhoPlays(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	host, wren, jay := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	hushtest.Shows(t, jay.View(), "Every seat in this game is taken")
	jay.Do("join", "name", "Jay")
	hushtest.Shows(t, jay.View(), "Every seat is taken")
	choose(host, "bench", wren)
	choose(host, "pick", jay)
	host.Do("start")
	hushtest.Equal(t, "Jay can give a clue", jay.Can("clue"), true)
	hushtest.Equal(t, "Wren sees the board", len(wren.View().Values("data-card")), 25)
	public(t, wren.View())
}

func TestOneRoomLastsTheEvening(t *testing.T) {
	party := open(t).Game(codes, 4)
	host := party[0]
	state := func(want string) {
		t.Helper()
		for _, view := range party.Views() {
			hushtest.Equal(t, "state", view.State("game")+" "+view.State("phase"), want)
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
	hushtest.Answers(t, host.Try("game", "game", "chess"), http.StatusUnprocessableEntity, "one of the games")
	host.Do("game", "game", decrypt)
	state("decrypt lobby")
	host.Do("start")
	state("decrypt clues")
	hushtest.Equal(t, "the home page links back", host.Home().Find(`a[href="`+host.Room()+`"]`).Length(), 1)
}

func TestTheRulesAreReachableFromInsideAGame(t *testing.T) {
	site := open(t)
	for _, game := range []string{codes, decrypt} {
		host := site.Game(game, 4)[0]
		rules := host.Get(host.View().Find(`a[href^="/how/`+game+`"]`).AttrOr("href", ""))
		hushtest.Shows(t, rules, "How to play", "An example")
		hushtest.Equal(t, "there is a way back", rules.Find(`a[href="`+host.Room()+`"]`).Length() > 0, true)
	}
	hushtest.Answers(t, site.Phone("Jay").Get("/how/chess"), http.StatusNotFound, "no such page")
}

func TestAnIdleRoomExpiresAndItsDataIsDeleted(t *testing.T) {
	site := open(t)
	idle, busy := site.Lobby(decrypt, 4), site.Game(codes, 2)
	idle[0].Do("words", "words", hushtest.WordList("moss", 50))
	idle[0].Do("start")
	jay := site.Phone("Ibis").Visit(idle[0].Code)
	door, stream := jay.Form("join"), television(site, jay.Code)

	site.Advance(29 * day)
	site.Rooms.Sweep(t.Context())
	hushtest.Equal(t, "rooms after 29 days", rows(t, site, "rooms"), 2)
	busy[0].View()
	site.Advance(2 * day)
	site.Rooms.Sweep(t.Context())

	ends(t, stream)
	hushtest.Answers(t, idle[0].View(), http.StatusNotFound, "expired")
	answer := jay.Post(door, "name", "Ibis")
	hushtest.Answers(t, answer, http.StatusNotFound, "expired")
	hushtest.Equal(t, "name", typed(answer, "create", "name"), "Ibis")
	hushtest.Hides(t, idle[0].Home(), idle[0].Code)
	for table, want := range map[string]int{"rooms": 1, "players": 2, "matches": 1, "moves": 1, "word_lists": 0} {
		hushtest.Equal(t, table, rows(t, site, table), want)
	}
	busy.Steps(2)

	// An open page would retry an error for ever, so it is told in an event.
	idle[1].Header.Set("Hx-Request", "true")
	hushtest.Shows(t, idle[1].Listen().Next(), "expired")
}
