package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// plainWords are clues that a computer reads, and that are on no English list.
var plainWords = strings.Fields(`amid belong choose decide enough follow gather happen ignore justify kindly lately merely neither obey
	prefer quietly rarely seldom thorough unless vague whether yearly abrupt brisk candid dire eager frank`)

// playOn makes the phone's next move without a thought, and lets the computers make theirs. It reports whether the game goes on.
func playOn(site *hushtest.Site, p *phone, clue *int) bool {
	site.Think(p)
	view := p.View()
	word := func() string {
		*clue++
		return plainWords[*clue%len(plainWords)]
	}
	switch {
	case view.Form("clue") != nil:
		p.Do("clue", "word", word(), "number", "1")
	case view.Form("guess") != nil:
		p.Do("guess", "card", view.Find(`[name="card"]:not([disabled])`).AttrOr("value", ""))
	case view.Form("clues") != nil:
		p.Do("clues", clues(word(), word(), word())...)
	case view.Form("answer") != nil:
		p.Do("answer", hushtest.Digits("123")...)
	default:
		return false
	}
	return true
}

func playOut(t *testing.T, site *hushtest.Site, p *phone) {
	t.Helper()
	for clue, going := 0, true; going; {
		going = playOn(site, p, &clue)
	}
	hushtest.Equal(t, "the phase", p.View().State("phase"), "over")
}

func TestOneTapStartsEitherGameAloneAndItIsPlayedOutThroughRestarts(t *testing.T) {
	site := open(t)
	for _, game := range []string{codes, decrypt} {
		p := site.Phone("Robin")
		form := p.Home().Form("alone")
		p.Enter(form, "game", game)
		hushtest.Equal(t, "a repeat's room", p.Post(form, "game", game).Header.Get("Location"), p.Room())
		hushtest.Shows(t, p.View(), "Player 1", "Gizmo")
		for clue := 0; playOn(site, p, &clue); {
			site.Restart()
		}
		hushtest.Equal(t, "the phase", p.View().State("phase"), "over")
		p.Do("rematch")
	}
}

func TestTheHostSeatsComputersUntilTheGameIsLegalInEveryLanguage(t *testing.T) {
	site := open(t)
	for _, language := range []string{"en", "de", "fr", "es"} {
		robin := site.Phone("Robin").Create(decrypt, "language", language)
		form := robin.Form("bot")
		hushtest.Accepted(t, robin.Post(form, "team", "2"))
		hushtest.Answers(t, robin.Post(form, "team", "2"), http.StatusConflict, "")
		robin.Do("bot")
		hushtest.Equal(t, "three may start", robin.Can("start"), false)
		robin.Do("bot")
		robin.Do("options", "strength", "gentle")
		robin.Do("start")
		robin.Do("end")
		robin.Do("game", "game", codes)
		robin.Do("start")
		robin.Do("invite")
		site.Think(robin)
		hushtest.Equal(t, "its clues", len(robin.View().Values("data-clue")), 1)
	}
}

func TestAComputerIsNeverHostAndMakesWayForAPerson(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	robin.Do("bot")
	hushtest.Answers(t, robin.Post(aimed(robin.Form("lock"), "host"), "player", "p2"), http.StatusUnprocessableEntity, "")
	robin.Do("watch")
	robin.Do("bot")
	hushtest.Shows(t, robin.View(), "don’t play without a person")
	robin.Do("sit")
	robin.Do("leave")
	wren := site.Phone("Wren").Join(robin.Code)
	hushtest.Equal(t, "the next to come is host", wren.Can("start"), true)
	jay := site.Phone("Jay").Join(robin.Code)
	hushtest.Equal(t, "a guest may seat one", jay.Can("bot"), false)
	wren.Do("start")
	hushtest.Equal(t, "Jay's cards", len(jay.View().Values("data-key")), 25)
}

func TestAComputerPausesShowsThatItThinksAndWaitsForAPerson(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Alone(codes)
	site.Think(robin)
	hushtest.Equal(t, "unasked, it leaves the first clue", robin.Can("clue"), true)
	robin.Do("invite")
	site.Rooms.Think()
	site.Advance(second, robin)
	site.Rooms.Think()
	hushtest.Equal(t, "it is thinking", robin.View().Find("#prompt .thinking").Length(), 1)

	site.Advance(minute)
	for range 2 {
		site.Rooms.Think()
		site.Advance(3 * second)
	}
	hushtest.Equal(t, "the phase while Robin is away", robin.Get(robin.Room()+"/tv").State("phase"), "clue")
	robin.Beat()
	site.Think(robin)
	hushtest.Equal(t, "the phase", robin.View().State("phase"), "guess")
	hushtest.Hides(t, robin.View(), "Meant:", "thinking")
	robin.Do("end")
	hushtest.Shows(t, robin.View(), "Meant:")
}

func TestAClueThatOnlyComputersMustReadAndCannotIsRefusedAtNoCost(t *testing.T) {
	site := open(t)
	solo, team := site.Phone("Robin").Alone(codes), site.Phone("Robin").Alone(decrypt)
	hushtest.ChangesNothing(t, hushtest.Party{solo, team}, func() {
		answer := solo.Try("clue", "word", "xqzvbk", "number", "1")
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "doesn’t know “xqzvbk”")
		hushtest.Equal(t, "what was typed", typed(answer, "clue", "word"), "xqzvbk")
		answer = team.Try("clues", clues("seldom", "xqzvbk", "vague xqzvbk")...)
		hushtest.Equal(t, "the field at fault", answer.Find(`[aria-invalid]`).AttrOr("name", ""), "clue2")
	})
	party := site.Lobby(decrypt, 2)
	party[1].Do("team", "team", "1")
	party[0].Do("bot")
	party[0].Do("bot")
	party[0].Do("start")
	party[0].Do("clues", clues("xqzvbk", "xqzvbl", "xqzvbm")...) // Wren reads these.
}

func TestBesideAPersonWhoMayAnswerAComputerOnlyShowsItsPicks(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3) // Robin and Jay against Wren
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("bot", "team", "1")
	robin.Do("bot", "team", "2")
	robin.Do("start")
	robin.Do("clues", clues("seldom", "vague", "eager")...)
	jay.Do("ask-picks")
	site.Think(party...)
	hushtest.Equal(t, "its picks", jay.View().Find(`.vote [class*="a-computer"]`).Length(), 3)
	hushtest.Equal(t, "the team's draft", jay.View().Values("data-draft")[0], "000")
	for _, other := range []*page{robin.View(), wren.View(), robin.Get(robin.Room() + "/tv")} {
		hushtest.Hides(t, other, "picked by")
	}
	jay.Beat()
	site.Advance(minute, robin, wren)
	site.Think(robin, wren)
	hushtest.Equal(t, "with Jay away it has answered", wren.Can("clues"), true)
}

func TestAComputerStandsInAndItsOwnerOrAClaimantTakesTheSeatBack(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	hushtest.Equal(t, "offered while both are here", robin.Can("stand-in"), false)
	robin.Do("clue", "word", "seldom", "number", "1")
	standIn := func() {
		site.Advance(4*minute, robin)
		robin.Do("stand-in", "player", "p2")
	}
	standIn()
	site.Think(robin)
	hushtest.Equal(t, "it has guessed", robin.View().Find("#log0 > span").Length() > 0, true)
	hushtest.Shows(t, wren.View(), "A computer is playing for you")
	wren.Do("return")
	hushtest.Shows(t, robin.View(), "Wren has taken over from the computer")

	robin.Do("end")
	robin.Do("rematch")
	robin.Do("clue", "word", "seldom", "number", "1")
	standIn()
	tablet := site.Phone("Wren").Visit(robin.Code)
	tablet.Do("claim", "seat", "p2")
	robin.Do("approve")
	site.Think(robin, tablet)
	hushtest.Equal(t, "the guess is the person's again", tablet.Can("guess"), true)
}

func TestATableOfFourGoesOnWhenOneGoesHomeAndALatecomerTakesTheComputersSeat(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("leave")
	hushtest.Equal(t, "offered to an opponent", party[3].Can("bot"), false)
	jay.Do("bot")
	jay.Do("clues", clues("seldom", "vague", "eager")...)
	site.Think(party[1:]...)
	hushtest.Equal(t, "it has decoded", wren.Can("clues"), true)

	kite := site.Phone("Kite").Join(jay.Code)
	kite.Do("new")
	kite.Do("enter", "team", "1")
	hushtest.Shows(t, jay.View(), "Kite asks to take the seat of Pixel")
	jay.Do("approve")
	hushtest.Equal(t, "Kite's keywords", keywords(kite), keywords(jay))
	hushtest.Hides(t, &page{Source: kite.View().Find("#crew, #alerts").Text()}, "Pixel")
}

func TestWithAComputerSeatedOnlyWordsThatItKnowsAreDealt(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 2)
	robin, wren := party[0], party[1]
	robin.Do("words", "words", "moss0a\nBureaucracy\nmoss0b\nNew York", "mix", "1")
	robin.Do("guests", "on", "1")
	wren.Do("contribute", "entry", "moss0c")
	robin.Do("bot")
	robin.Do("bot")
	site.Restart()
	hushtest.Shows(t, robin.View(), "doesn’t know 2 of your words", "moss0a · moss0b")
	hushtest.Shows(t, wren.View(), "2 of the host’s words", "your word “moss0c”")
	hushtest.Hides(t, wren.View(), "moss0a")
	all := slices.Concat(deals(party, 30)...)
	hushtest.Equal(t, "unknown words", count(all, "moss0"), 0)
	hushtest.Equal(t, "known ones", slices.Contains(all, "Bureaucracy") && slices.Contains(all, "New York"), true)
	robin.Do("end")
	robin.Do("game", "game", codes)
	hushtest.Hides(t, robin.View(), "doesn’t know")

	robin = site.Phone("Robin").Create(codes)
	robin.Do("bot")
	robin.Do("words", "words", hushtest.WordList("moss0", 30))
	hushtest.Hides(t, robin.View(), "Playing with the host")
	hushtest.Shows(t, robin.View(), "Built-in words make up each deal")
	robin.Do("start")
	hushtest.Equal(t, "unknown words", count(robin.View().Values("data-word"), "moss0"), 0)
}
