package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestATabOpenedAgainHasTheSameSeatAndView(t *testing.T) {
	site := open(t)
	for game, players := range map[string]int{codes: 2, decrypt: 4} {
		party := site.Game(game, players)
		party.Steps(3)
		hushtest.ChangesNothing(t, party, func() {
			party[1].Listen().Close()
			party[1].Name = "Someone else"
			party[1].Join(party[0].Code)
		})
	}
}

func TestAPhoneThatSleptThroughThreeMovesWakesToTheCurrentView(t *testing.T) {
	party := open(t).Game(codes, 2)
	listen(party[0]).Close()
	party.Steps(3)
	woken := party[0].Listen().Next()
	hushtest.Equal(t, "found", woken.State("found"), "2")
	hushtest.Equal(t, "cards", len(woken.Values("data-key")), 25)
}

func TestARestartKeepsEveryAcknowledgedMove(t *testing.T) {
	site := open(t)
	for game, players := range map[string]int{codes: 2, decrypt: 4} {
		party := site.Game(game, players)
		party.Steps(5)
		stream := listen(party[0])
		move, _ := party.NextMove(party.Views())
		hushtest.ChangesNothing(t, party, site.Restart)
		ends(t, stream)
		stream = listen(party[0])
		hushtest.Accepted(t, move.Phone.Post(move.Form, move.Fields...)) // from a page drawn before the restart
		hushtest.Equal(t, "the pushed phase", stream.Next().State("phase"), party[0].View().State("phase"))
	}
}

// twice posts one form twice, and checks that the second post has no effect.
func twice(t *testing.T, party hushtest.Party, p *phone, action string, fields ...string) {
	t.Helper()
	form := p.Form(action)
	hushtest.Accepted(t, p.Post(form, fields...))
	hushtest.ChangesNothing(t, party, func() {
		if again := p.Post(form, fields...); again.Status != http.StatusSeeOther && (again.Status/100 != 4 || again.Alert() == "") {
			t.Errorf("%s again: %d %q", action, again.Status, again.Alert())
		}
	})
}

func TestADoubleTapHasOneEffectInSecretCodes(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	robin, wren := party[0], party[1]
	twice(t, party, robin, "words", "words", hushtest.WordList("moss", 100))
	twice(t, party, robin, "start")
	twice(t, party, robin, "redeal")
	twice(t, party, robin, "clue", "word", "hint", "number", "3")
	twice(t, party, wren, "guess", "card", robin.View().Cards("agent")[0])
	twice(t, party, wren, "stop")
	hushtest.Equal(t, "tokens", wren.View().State("tokens"), "8")
	hushtest.Equal(t, "found", wren.View().State("found"), "1")
	twice(t, party, robin, "end")
	twice(t, party, robin, "rematch")
	robin.Do("end")
	twice(t, party, robin, "lobby")
	twice(t, party, robin, "game", "game", decrypt)
}

func TestADoubleTapHasOneEffectInDecrypt(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 6)
	twice(t, party, party[1], "team", "team", "1")
	twice(t, party, party[0], "shuffle")
	twice(t, party, party[0], "lock")
	twice(t, party, party[0], "start")
	twice(t, party, party.Who("chat"), "chat", "text", "ready?")
	twice(t, party, party.Who("clues"), "clues", clues("xa", "xb", "xc")...)
	twice(t, party, party.Who("answer"), "answer", hushtest.Digits(hushtest.Wrong(party.Code()))...)
	hushtest.Equal(t, "phase", party[0].View().State("phase"), "clues")
}

func TestADoubleTapMakesOneRoomAndOneSeat(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	form := robin.Home().Form("create")
	first := robin.Post(form, "name", "Robin", "game", decrypt)
	site.Restart()
	hushtest.Equal(t, "the second room", robin.Post(form, "name", "Robin", "game", decrypt).Header.Get("Location"), first.Header.Get("Location"))
	hushtest.Equal(t, "rooms", rows(t, site, "rooms"), 1)

	code := strings.TrimPrefix(first.Header.Get("Location"), "/r/")
	wren := site.Phone("Wren").Visit(code)
	twice(t, hushtest.Party{robin.Visit(code), wren}, wren, "join", "name", "Wren")
	hushtest.Equal(t, "a fresh form makes the same room", robin.Create(decrypt).Code == code, false)
}

func TestOfTwoAnswersAtOnceOneCountsAndBothSeeWhich(t *testing.T) {
	party := open(t).Game(decrypt, 6)
	party.Steps(1)
	wrong := hushtest.Wrong(party.Code())
	answers := []string{wrong, hushtest.Wrong(wrong)}
	won := atOnce(t,
		tap{party[2], party[2].Form("answer"), hushtest.Digits(answers[0])},
		tap{party[4], party[4].Form("answer"), hushtest.Digits(answers[1])})
	dotted := func(code string) string { return "as " + strings.Join(strings.Split(code, ""), "·") }
	for _, p := range []*phone{party[2], party[4]} {
		hushtest.Shows(t, p.View(), dotted(answers[won]))
		hushtest.Hides(t, p.View(), dotted(answers[1-won]))
		hushtest.Equal(t, "phase", p.View().State("phase"), "clues")
	}
}

func TestTwoFirstCluesAtOnceSpendOneToken(t *testing.T) {
	party := open(t).Game(codes, 2)
	words := []string{"hinterland", "hindsight"}
	won := atOnce(t,
		tap{party[0], party[0].Form("clue"), []string{"word", words[0], "number", "1"}},
		tap{party[1], party[1].Form("clue"), []string{"word", words[1], "number", "1"}})
	for _, view := range party.Views() {
		hushtest.Equal(t, "tokens", view.State("tokens"), "8")
		hushtest.Shows(t, view, words[won])
		hushtest.Hides(t, view, words[1-won])
	}
	hushtest.Equal(t, "the guesser", party.Who("guess"), party[1-won])
}

func TestAnOldTabIsRefusedAndCatchesUp(t *testing.T) {
	party := open(t).Game(codes, 2)
	robin := party[0]
	old := robin.Form("clue")
	stale := func(tokens string) {
		t.Helper()
		hushtest.Equal(t, "it is Robin's turn again", robin.Can("clue"), true)
		hushtest.ChangesNothing(t, party, func() {
			answer := robin.Post(old, "word", "overdue", "number", "1")
			hushtest.Answers(t, answer, http.StatusConflict, "moved on")
			hushtest.Equal(t, "tokens", answer.State("tokens"), tokens)
			hushtest.Equal(t, "the form on the answer", answer.Form("clue").Hidden.Encode(), robin.Form("clue").Hidden.Encode())
		})
	}
	party.Steps(8)
	stale("7")
	robin.Do("end")
	robin.Do("rematch")
	stale("9")
}

func TestTalkAndReconnectsDoNotMakeAHalfWrittenClueStale(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	form, stream := party[0].Form("clues"), listen(party[0])
	party[2].Do("chat", "text", "hurry up")
	listen(party[1]).Close()
	site.Phone("Finch").Join(party[0].Code)
	party[3].Do("rename", "name", "Skylark")
	// A value in a push would overwrite what is being typed.
	hushtest.Equal(t, "values pushed into fields", stream.Until("Skylark").Find(`[name^="clue"][value]`).Length(), 0)
	hushtest.Accepted(t, party[0].Post(form, clues("xa", "xb", "xc")...))
}

func TestABystanderForOnePartnerIsStillAnAgentForTheOther(t *testing.T) {
	party := open(t).Game(codes, 2)
	robin, wren := party[0], party[1]
	both := card(robin, wren, "bystander", "agent")
	robin.Do("clue", "word", "hint", "number", "1")
	wren.Do("guess", "card", both)
	hushtest.Shows(t, wren.View(), "ystander on Robin’s key")
	wren.Do("clue", "word", "again", "number", "1")
	robin.Do("guess", "card", both)
	for _, view := range party.Views() {
		hushtest.Equal(t, "found", view.Find("[data-card][data-found]").AttrOr("data-card", ""), both)
	}
}

func TestAPlayerWhoseAgentsAreAllFoundGivesNoMoreClues(t *testing.T) {
	party := open(t).Game(codes, 2)
	robin, wren := party[0], party[1]
	robin.Do("clue", "word", "everything", "number", "0")
	for _, agent := range robin.View().Cards("agent") {
		wren.Do("guess", "card", agent)
	}
	hushtest.Shows(t, wren.View(), "Every agent on Robin’s key")
	for range 6 {
		hushtest.Equal(t, "Robin is asked for a clue", robin.Can("clue"), false)
		wren.Do("clue", "word", "hint", "number", "1")
		robin.Do("guess", "card", wren.View().Cards("agent")[0])
		if robin.Can("stop") {
			robin.Do("stop")
		}
	}
	hushtest.Equal(t, "outcome", robin.View().State("outcome"), "won")
}

func TestBadSecretCodesMovesChangeNothing(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 3)
	robin, wren, watcher := party[0], party[1], party[2]
	hushtest.ChangesNothing(t, party, func() {
		for _, bad := range []struct{ word, number, reason string }{
			{"two words", "3", "one word"}, {"line\nbreak", "3", "one word"}, {"?!", "3", "letter or digit"},
			{strings.Repeat("x", 41), "3", "at most 40"}, {"fine", "10", "0 to 9"}, {"fine", "", "0 to 9"},
			{strings.ToUpper(robin.View().Values("data-word")[7]), "3", "on the board"},
		} {
			answer := robin.Try("clue", "word", bad.word, "number", bad.number)
			hushtest.Answers(t, answer, http.StatusUnprocessableEntity, bad.reason)
			hushtest.Equal(t, "the clue", typed(answer, "clue", "word"), bad.word)
			if bad.number == "3" {
				hushtest.Equal(t, "the number", answer.Find(`[name="number"] [selected]`).Text(), "3")
			}
		}
	})
	robin.Do("clue", "word", "hint", "number", "2")
	guess, agent := wren.Form("guess"), robin.View().Cards("agent")[0]
	hushtest.ChangesNothing(t, party, func() {
		for _, bad := range []string{"", "-1", "25", "x"} {
			hushtest.Answers(t, wren.Post(guess, "card", bad), http.StatusUnprocessableEntity, "card")
		}
		hushtest.Answers(t, wren.Post(aimed(guess, "stop")), http.StatusUnprocessableEntity, "at least one guess")
		hushtest.Answers(t, robin.Post(guess, "card", agent), http.StatusForbidden, "your move")
		hushtest.Answers(t, watcher.Post(guess, "card", agent), http.StatusForbidden, "watching")
		hushtest.Answers(t, site.Phone("Ibis").Post(guess, "card", agent), http.StatusForbidden, "not in this room")
		hushtest.Answers(t, site.Phone("Ibis").Create(codes).Post(guess, "card", agent), http.StatusForbidden, "not in this room")
	})
	wren.Do("guess", "card", agent)
	hushtest.ChangesNothing(t, party, func() {
		hushtest.Answers(t, wren.Try("guess", "card", agent), http.StatusUnprocessableEntity, "already found")
	})
}

func TestBadDecryptMovesChangeNothing(t *testing.T) {
	party := open(t).Game(decrypt, 4)
	robin, wren, jay := party[0], party[1], party[2]
	hushtest.ChangesNothing(t, party, func() {
		for bad, reason := range map[string]string{
			" ": "Write a clue", strings.Repeat("x", 61): "at most 60", "FIRST": "already used",
			"a big " + robin.View().Values("data-keyword")[2]: "your keyword",
		} {
			answer := robin.Try("clues", clues("first", bad, "third")...)
			hushtest.Answers(t, answer, http.StatusUnprocessableEntity, reason)
			got := []string{typed(answer, "clues", "clue1"), typed(answer, "clues", "clue2"), typed(answer, "clues", "clue3")}
			hushtest.Equal(t, "the clues are kept", slices.Equal(got, []string{"first", bad, "third"}), true)
		}
		hushtest.Answers(t, jay.Post(robin.Form("clues"), clues("xa", "xb", "xc")...), http.StatusForbidden, "your move")
	})
	robin.Do("clues", clues(wren.View().Values("data-keyword")[0], "xb", "xc")...) // A refusal would give it away.
	hushtest.ChangesNothing(t, party, func() {
		for _, bad := range []string{"112", "125", "12 ", "abc"} {
			hushtest.Answers(t, jay.Try("answer", hushtest.Digits(bad)...), http.StatusUnprocessableEntity, "under a different column")
		}
		hushtest.Answers(t, robin.Post(jay.Form("answer"), hushtest.Digits("123")...), http.StatusForbidden, "seen the code")
		hushtest.Answers(t, wren.Post(jay.Form("answer"), hushtest.Digits("123")...), http.StatusForbidden, "your move")
	})
}
