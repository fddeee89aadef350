package handlers_test

import (
	"slices"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestTheLobbySaysWhatAListGivesToDecrypt(t *testing.T) {
	site := open(t)
	for _, c := range []struct {
		own       int
		mix, says string
	}{
		{10, "", "10 words are too few to play on their own"},
		{10, "1", "chance decides how many"},
		{40, "1", "3 of the 8"},
	} {
		party := site.Lobby(decrypt, 4)
		party[0].Do("words", "words", hushtest.WordList("moss0", c.own), "mix", c.mix)
		hushtest.Shows(t, party[1].View(), c.says)
		hushtest.Hides(t, party[1].View(), "Playing with the host")
		hushtest.Equal(t, "a share is promised", party[1].View().Find("#own-said p:contains('of the 8')").Length() > 0, c.own == 40)
	}
}

func TestAGuestsWordGoesOnlyToTheirOwnTeamAndOnlyOnce(t *testing.T) {
	party := open(t).Lobby(decrypt, 5)
	party[0].Do("guests", "on", "1")
	party[0].Do("contribute", "entry", "moss0 a")
	party[1].Do("contribute", "entry", "fern0 a, fern0 b")
	party[4].Do("contribute", "entry", "reed0 a")
	party[4].Do("watch")
	hushtest.Shows(t, party[0].View(), "only if this room has not played it yet")
	var first, second []string
	for _, deal := range deals(party, 12) {
		first, second = append(first, deal[:4]...), append(second, deal[4:]...)
	}
	hushtest.Equal(t, "the first team's", [2]int{count(first, "moss0"), count(first, "fern0")}, [2]int{1, 0})
	hushtest.Equal(t, "the second team's", [2]int{count(second, "moss0"), count(second, "fern0")}, [2]int{0, 2})
	hushtest.Equal(t, "a spectator's", count(slices.Concat(first, second), "reed0"), 0)
}

func TestTheTableIsToldThatAStandInLimitsItsOwnWords(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin, wren := party[0], party[1]
	robin.Do("words", "words", hushtest.WordList("moss0", 10), "mix", "1")
	robin.Do("start")
	robin.Do("clue", "word", "hint", "number", "1")
	wren.Beat()
	site.Advance(time.Minute, robin)
	hushtest.Equal(t, "the offer warns", robin.View().Find("#ask-computer p:contains('leave out')").Length(), 1)
	robin.Do("stand-in", "player", "p2")
	robin.Do("end")
	hushtest.Equal(t, "the way to a rematch says", robin.View().Find("#after p:contains('10 of the host’s words')").Length(), 1)
	robin.Do("rematch")
	hushtest.Equal(t, "dealing again warns", robin.View().Find("#redeal:contains('leave out')").Length(), 1)
}
