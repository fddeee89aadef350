package handlers_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestALatecomerIsToldWhichSeatTheComputerHolds(t *testing.T) {
	site := open(t)
	for _, c := range []struct {
		game   string
		people int
		offers string
	}{
		{codes, 1, "Ask for the seat of Pixel, the computer"},
		{decrypt, 3, "Ask to join Team Sun nowAsk for the seat of Pixel, the computer on Team Moon"},
	} {
		host := site.Lobby(c.game, c.people)[0]
		host.Do("bot")
		host.Do("start")
		late := site.Phone("Teal").Join(host.Code)
		late.Do("new")
		hushtest.Equal(t, "the offers", late.View().Find(`[data-action="enter"] button`).Text(), c.offers)
	}
}

func TestAClaimThatNobodyHereCanAnswerSaysWhoIsNeeded(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	alone := site.Phone("Jay").Create(codes)
	site.Advance(0, party[0], party[1], alone)
	site.Advance(time.Minute)

	fresh := site.Phone("Robin").Visit(party[0].Code)
	fresh.Do("claim", "seat", "p1")
	hushtest.Shows(t, fresh.View(), "Only Wren can let you in", "Tell Wren")
	hushtest.Equal(t, "the message", fresh.View().Find("#reach [data-link]").Text(), "Please open our game of Secret Codes and let me in: "+site.URL+fresh.Room())
	party[1].Do("approve")
	hushtest.Equal(t, "cards with a key", len(fresh.View().Values("data-key")), 25)

	fresh.Visit(alone.Code).Do("claim", "seat", "p1")
	hushtest.Shows(t, fresh.View(), "Nobody else here could confirm", "start a new room")
}

func TestAnOldHostsPhoneSaysWhatHappenedHoweverLateItWakes(t *testing.T) {
	site := open(t)
	for want, happen := range map[string]func(party hushtest.Party){
		"Wren took over as host while you were away. ": func(party hushtest.Party) { party[1].Do("takeover") },
		"Wren took over as host while you were away. Jay is the host now. ": func(party hushtest.Party) {
			party[1].Do("takeover")
			party[1].Do("host", "player", "p3")
		},
		"While you were away, another device was given your seat, and the host’s role with it. ": func(party hushtest.Party) {
			site.Phone("Robin").Visit(party[0].Code).Do("claim", "seat", "p1")
			party[2].Do("approve")
		},
	} {
		party := site.Game(decrypt, 4)
		party[0].Beat()
		site.Advance(time.Minute, party[1:]...)
		happen(party)
		site.Advance(time.Hour, party[1:]...)
		hushtest.Equal(t, "what it says", party[0].View().Find("#ask-takeback summary").Text(), want)
	}
}
