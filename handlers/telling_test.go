package handlers_test

import (
	"testing"

	"hushword/handlers/hushtest"
)

// Whatever changes whose turn it is gets a line, addressed rightly to each viewer, and the line goes when its moment has passed.

func news(p *phone) string { return p.View().Find("#news").Text() }

func TestAnEncryptorWhoIsReplacedGetsALine(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 8)
	robin, wren, jay, finch := party[0], party[1], party[2], party[4]
	dies(site, party, robin)
	jay.Do("pass")
	hushtest.Equal(t, "to the others", news(wren), "Robin is away, so the turn was passed on.")
	hushtest.Equal(t, "to Robin", news(robin), "You were away, so your turn went to Jay.")
	jay.Do("leave")
	hushtest.Equal(t, "after leaving", news(finch), "Jay has left, so the turn was passed on.")
	party.Without(jay).Steps(1)
	hushtest.Equal(t, "once the clues are out", news(wren), "")
}

func TestANewHostGetsALine(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3)
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("leave")
	hushtest.Shows(t, wren.View(), "Robin has left. You’re the host now.")
	hushtest.Shows(t, jay.View(), "Robin has left. Wren is the host now.")
	choose(wren, "host", jay)
	hushtest.Equal(t, "the line", jay.View().Find("#told").Text(), "Wren made you the host.")
	site.Advance(5*minute, wren, jay)
	hushtest.Equal(t, "later", jay.View().Find("#told").Length(), 0)
}

func TestEachViewerIsToldOfTheEndInTheirOwnTerms(t *testing.T) {
	site := open(t)
	pair := site.Game(codes, 3)
	pair.Steps(1)
	hushtest.Hides(t, pair[2].View(), "straight face")
	pair[1].Do("guess", "card", pair[0].View().Cards("assassin")[0])
	hushtest.Shows(t, pair[0].View(), "You lost", "assassin on your key")
	for _, watching := range []*page{pair[2].View(), pair[2].Get(pair[2].Room() + "/tv")} {
		hushtest.Shows(t, watching, "Mission failed", "assassin on Robin’s key")
		hushtest.Hides(t, watching, "You lost")
	}

	party := site.Game(decrypt, 4)
	for _, steps := range []int{1, 4} {
		party.Steps(steps)
		party.Who("answer").Do("answer", hushtest.Digits(hushtest.Wrong(party.Code()))...)
	}
	hushtest.Shows(t, party[0].View(), "Your team misread two codes, so Team Moon wins.")
	hushtest.Shows(t, party[1].View(), "Team Moon wins: Team Sun misread two codes.")
}

func TestTheGuessLimitAndTheHuntHaveTheirLinesAlsoInTheRecap(t *testing.T) {
	site := open(t)
	party := timed(site, codes, 2)
	robin, wren := party[0], party[1]
	robin.Do("clue", "word", "hint", "number", "1")
	party.Steps(2)
	hushtest.Shows(t, wren.View(), "is an agent! That was the turn’s last guess.")
	for range 8 {
		party.Steps(1)
		site.Advance(minute, party...)
	}
	robin.Do("handover")
	hushtest.Equal(t, "giving", news(robin)+" "+news(wren), "You handed the hunt over. Robin handed the hunt over.")
	robin.Do("handover")
	hushtest.Equal(t, "taking", news(robin)+" "+news(wren), "You took over the hunt. Robin took over the hunt.")
	robin.Do("handover")
	party.Steps(1)
	robin.Do("end")
	recap := hushtest.Parse(wren.View().Find(".log").Text())
	hushtest.Shows(t, recap, "That was the turn’s last guess.", "Time ran out.", "The hunt went to Wren.")
}

func TestTheRecapHasTimedOutInterceptionsAndTheTurnThatWasCutShort(t *testing.T) {
	site := open(t)
	party := timed(site, decrypt, 4)
	party.Steps(5)
	site.Advance(minute, party...)
	party.Steps(1)
	party.Who("clues").Do("clues", clues("lantern", "thimble", "anvil")...)
	code := party.Code()
	hushtest.Accepted(t, party[0].Post(drafting(party[0]), hushtest.Digits(hushtest.Wrong(code))...))
	site.Advance(minute, party...)
	party[0].Do("end")
	site.Restart()
	for _, view := range party.Views() {
		hushtest.Shows(t, hushtest.Parse(view.Find("#turn2").Text()), "Team Moon ran out of time and made no attempt")
		last := hushtest.Parse(view.Find("#turn3").Text())
		hushtest.Shows(t, last, code[:1]+" lantern", code[1:2]+" thimble", code[2:]+" anvil", "Team Sun’s draft was sent", "ended in this turn")
	}
}

func TestANoticeExpiresCanBeDismissedAndStaysOutOfLaterGames(t *testing.T) {
	site := open(t)
	for _, goes := range []func(robin, jay *phone){
		func(robin, jay *phone) { site.Advance(2*minute, robin, jay) },
		func(_, jay *phone) { jay.Do("dismiss") },
		func(robin, _ *phone) { robin.Do("rematch") },
	} {
		party := site.Game(codes, 3)
		robin, wren, jay := party[0], party[1], party[2]
		wren.Do("leave")
		jay.Do("enter", "team", "2")
		robin.Do("end")
		hushtest.Shows(t, jay.View(), "no longer to be had")
		site.Phone("Teal").Join(robin.Code)
		goes(robin, jay)
		hushtest.Hides(t, jay.View(), "no longer to be had")
	}
}
