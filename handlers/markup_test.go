package handlers_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

var publicActions = strings.Fields("create join team start rematch lobby game words clue guess stop handover clues answer claim approve deny")

// offered checks a phase, and which of the public interface's forms each phone has in it.
func offered(t *testing.T, party hushtest.Party, phase string, forms ...string) {
	t.Helper()
	for i, view := range party.Views() {
		has := slices.DeleteFunc(slices.Clone(publicActions), func(action string) bool { return view.Form(action) == nil })
		hushtest.Equal(t, party[i].Name+"'s forms in "+phase, strings.Join(has, " "), forms[i])
		hushtest.Equal(t, "phase", view.State("phase"), phase)
		hushtest.Equal(t, "#state elements that are empty", view.Find("#state:empty").Length(), 1)
		hushtest.Equal(t, "there is an outcome", view.Find("#state[data-outcome]").Length() == 1, phase == "over")
		hushtest.Equal(t, "forms that are not plain posts", view.Find(`form:not([method="post"][action][data-action])`).Length(), 0)
		hushtest.Equal(t, "a sentence says what to do", view.Find("#prompt").Text() != "", true)
		hushtest.Hides(t, view, "<style", " style=", "<script>")
	}
}

func TestSecretCodesOffersOnlyWhatCanBeUsedNow(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin, wren := party[0], party[1]
	party = append(party, site.Phone("Jay").Visit(robin.Code))
	offered(t, party, "lobby", "start game words", "", "join")
	robin.Do("start")
	offered(t, party, "clue", "clue", "clue", "join")
	robin.Do("clue", "word", "hint", "number", "1")
	offered(t, party, "guess", "", "guess", "join")
	for _, view := range party[:2].Views() {
		hushtest.Equal(t, "the clue", view.Find(`[data-clue="hint"]`).AttrOr("data-number", ""), "1")
	}
	hushtest.Equal(t, "forms for the grid", wren.View().Find(`[data-action="guess"]`).Length(), 1)
	wren.Do("guess", "card", robin.View().Cards("agent")[0])
	offered(t, party, "guess", "", "guess stop", "join")
	wren.Do("stop")
	offered(t, party, "clue", "", "clue", "join")
	for turn := 1; turn < 9; turn++ {
		giver, guesser := party[turn%2], party[1-turn%2]
		hushtest.Equal(t, "tokens", giver.View().State("tokens"), strconv.Itoa(9-turn))
		giver.Do("clue", "word", "hint", "number", "1")
		guesser.Do("guess", "card", giver.View().Cards("bystander")[turn])
	}
	offered(t, party, "sudden-death", "guess handover", "handover", "join")
	twice(t, party, wren, "handover")
	offered(t, party, "sudden-death", "handover", "guess handover", "join")
	wren.Do("guess", "card", robin.View().Cards("assassin")[0])
	offered(t, party[:2], "over", "rematch lobby game", "")
	for _, view := range party[:2].Views() {
		hushtest.Equal(t, "the end", view.State("outcome")+" "+view.State("tokens")+" "+view.State("found"), "lost 0 1")
	}
}

func TestDecryptOffersOnlyWhatCanBeUsedNow(t *testing.T) {
	party := open(t).Lobby(decrypt, 4)
	holders := func(want string) {
		t.Helper()
		got := ""
		for i, view := range party.Views() {
			got += strings.Repeat(party[i].Name, len(view.Values("data-code")))
		}
		hushtest.Equal(t, "who sees a code", got, want)
	}
	offered(t, party, "lobby", "team start game words", "team", "team", "team")
	party[0].Do("start")
	offered(t, party, "clues", "clues", "", "", "")
	holders("Robin")
	party.Steps(1)
	offered(t, party, "decode", "", "", "answer", "")
	for _, view := range party.Views() {
		hushtest.Equal(t, "the clues", strings.Join(view.Values("data-clue"), " "), "hint3x0 hint3x1 hint3x2")
	}
	holders("Robin")
	party[2].Do("answer", hushtest.Digits(hushtest.Wrong(party.Code()))...)
	offered(t, party, "clues", "", "clues", "", "")
	holders("Wren")
	hushtest.Shows(t, party[1].View(), "The code was")
	hushtest.Equal(t, "the new code is covered", party[1].View().Find("details[data-code]:not([open])").Length(), 1)
	party.Steps(3)
	offered(t, party, "intercept", "", "answer", "", "answer")
	party.Steps(1)
	offered(t, party, "decode", "answer", "", "", "")
	party[0].Do("answer", hushtest.Digits(hushtest.Wrong(party.Code()))...)
	offered(t, party, "over", "rematch lobby game", "", "", "")
	holders("")
	for i, view := range party.Views() {
		hushtest.Equal(t, "outcome", view.State("outcome"), []string{"lost", "won"}[i%2])
	}
}

func TestCardsCarryTheViewersOwnKeyAndNothingOfTheOther(t *testing.T) {
	party := open(t).Game(codes, 3)
	views := party.Views()
	for _, view := range views {
		hushtest.Equal(t, "words", strings.Join(view.Values("data-word"), ","), strings.Join(views[0].Values("data-word"), ","))
		hushtest.Equal(t, "cards", len(view.Values("data-card")), 25)
		for i, number := range view.Values("data-card") {
			hushtest.Equal(t, "card", number, strconv.Itoa(i))
		}
	}
	for _, view := range views[:2] {
		hushtest.Equal(t, "roles", [3]int{len(view.Cards("agent")), len(view.Cards("bystander")), len(view.Cards("assassin"))}, [3]int{9, 13, 3})
	}
	public(t, views[2])
	// But for their places and words, cards with one role on the viewer's key are the same in the source.
	for _, view := range []*page{views[0], party[0].Listen().Next()} {
		shapes := map[string]bool{}
		for _, card := range view.Find("[data-card]").EachIter() {
			shape := card.AttrOr("data-key", "") + strings.Replace(card.Text(), card.AttrOr("data-word", ""), "", 1)
			for _, attribute := range card.Nodes[0].Attr {
				shape += " " + attribute.Key
			}
			shapes[shape+card.AttrOr("class", "")+strconv.Itoa(card.Find("*").Length())] = true
		}
		hushtest.Equal(t, "kinds of card", len(shapes), 3)
	}
}

func TestNoPageOrPushHoldsTheOtherTeamsKeywords(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	party[0].Do("words", "words", hushtest.WordList("moss", 60))
	party[0].Do("start")
	sun, moon := party[0].View().Values("data-keyword"), party[1].View().Values("data-keyword")
	hushtest.Equal(t, "keywords", len(sun)+len(moon), 8)
	watcher, stranger := site.Phone("Finch").Join(party[0].Code), site.Phone("Ibis").Visit(party[0].Code)
	viewers := []struct {
		phone   *phone
		path    string
		secrets []string
	}{
		{party[0], "", moon}, {party[1], "", sun}, {watcher, "", slices.Concat(sun, moon, []string{"data-code"})},
		{stranger, "", slices.Concat(sun, moon, []string{"data-code"})}, {party[0], "/tv", slices.Concat(sun, moon, []string{"data-code"})},
	}
	var streams []*hushtest.Stream
	for _, v := range viewers {
		streams = append(streams, v.phone.ListenTo(v.phone.Room()+v.path+"/events"))
		hushtest.Hides(t, streams[len(streams)-1].Next(), v.secrets...)
	}
	for range 8 {
		party.Steps(1)
		for i, v := range viewers {
			hushtest.Hides(t, streams[i].Next(), v.secrets...)
			hushtest.Hides(t, v.phone.Get(v.phone.Room()+v.path), v.secrets...)
		}
	}
}

func TestTheTelevisionIgnoresWhoOpensIt(t *testing.T) {
	site := open(t)
	for game, players := range map[string]int{codes: 2, decrypt: 4} {
		party := site.Lobby(game, players)
		robin, nobody, tv := party[0], site.Phone("nobody"), party[0].Room()+"/tv"
		hushtest.Shows(t, nobody.Get(tv), robin.Code, "Robin", "Wren")
		hushtest.Equal(t, "the QR code", nobody.Get(nobody.Get(tv).Find("img.qr").AttrOr("src", "")).Header.Get("Content-Type"), "image/svg+xml")
		robin.Do("start")
		robin.Do("transfer")
		seated, anonymous := robin.ListenTo(tv+"/events"), nobody.ListenTo(tv+"/events")
		for range 5 {
			push, view := seated.Next(), robin.Get(tv)
			hushtest.Equal(t, "the push", push.Source, anonymous.Next().Source)
			hushtest.Equal(t, "the page", view.Source, nobody.Get(tv).Source)
			hushtest.Equal(t, "cookies set", view.Header.Get("Set-Cookie"), "")
			hushtest.Equal(t, "forms", view.Find("#live form").Length(), 0)
			public(t, push)
			public(t, view)
			hushtest.Hides(t, view, "/move/")
			party.Steps(1)
		}
		hushtest.Shows(t, nobody.Get(tv), "hint")

		// A mistyped code must not put the player's rooms on the shared screen.
		lost := robin.Get("/r/BBBB/tv")
		hushtest.Answers(t, lost, http.StatusNotFound, "no room")
		hushtest.Hides(t, lost, robin.Code)
		hushtest.Equal(t, "cookies set", lost.Header.Get("Set-Cookie"), "")
	}
}
