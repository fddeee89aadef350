package handlers_test

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestTwoPeoplePlayOneTurnADay(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	nextDay := func() {
		site.Advance(24 * time.Hour)
		site.Restart()
		site.Advance(time.Hour)
	}
	agents := robin.View().Cards("agent")
	word := func(card string) string { return wren.View().Find("#c"+card).AttrOr("data-word", "") }
	wren.View()
	nextDay()
	robin.Do("clue", "word", "hint", "number", "2")
	hushtest.Equal(t, "the nudge", robin.View().Find("#nudge [data-link]").Text(), "Your turn in Secret Codes: "+site.URL+robin.Room())
	hushtest.Equal(t, "alarms", robin.View().Find("#alerts p, #alerts summary").Length(), 0)
	hushtest.Shows(t, robin.View(), "The game keeps")
	hushtest.Shows(t, robin.Home(), "Waiting for Wren")

	nextDay()
	hushtest.Equal(t, "Wren's room", wren.Home().Find(".visits .mine").Text(), "Your move")
	back := wren.View()
	hushtest.Shows(t, back, "Since you left, Robin gave the clue “hint”.")
	hushtest.Equal(t, "title", back.Find("title").Text(), "● Your move · Room "+wren.Code+" · Hushword")
	hushtest.Equal(t, "a marked icon", strings.Contains(back.Find(`[rel="icon"]`).AttrOr("href", ""), "icon-turn"), true)
	hushtest.Equal(t, "alarms about the host", back.Find("#alerts p, #alerts summary").Length(), 0)
	wren.Do("guess", "card", agents[0])
	wren.Do("guess", "card", agents[1])
	wren.Do("stop")
	wren.Do("clue", "word", "other", "number", "1")
	hushtest.Hides(t, wren.View(), "Since you left")

	nextDay()
	hushtest.Shows(t, robin.View(), "Since you left, Wren found "+word(agents[0])+", "+word(agents[1])+".")
}

func TestNeitherTheHomePageNorABackgroundTabMakesAnyonePresent(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party[0].Do("clue", "word", "hint", "number", "2")
	site.Advance(time.Hour, party[0])
	party[1].Home()
	hushtest.Equal(t, "the phase in the background", party[1].Get(party[1].Room()+"/view?unseen=1").State("phase"), "guess")
	hushtest.Shows(t, party[0].View(), "The game keeps")
}

func TestTheHostMovesPlayersAndSeesWhoWantsARematch(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 5)
	robin, wren, jay := party[0], party[1], party[2]
	hushtest.Answers(t, wren.Post(robin.Form("place"), "player", "p3"), 403, "Only the host")
	robin.Do("place", "player", "p3", "team", "2")
	robin.Do("start")
	hushtest.Equal(t, "Jay's team", jay.View().Team(), "2")

	robin.Do("end")
	wren.Do("again")
	jay.Do("again")
	site.Restart()
	hushtest.Shows(t, robin.View(), "2 want a rematch: Wren, Jay")
	hushtest.Equal(t, "Wren may ask twice", wren.Can("again"), false)
	robin.Do("rematch")
	robin.Do("end")
	hushtest.Hides(t, robin.View(), "want a rematch")
}

func TestAPageThatHasStoppedRefreshingStaysStoppedAfterANote(t *testing.T) {
	site := open(t)
	wren := site.Game(decrypt, 4)[1]
	wren.Header.Set("Referer", site.URL+wren.Room()+"?hold=1")
	next := wren.Try("note", "column", "1", "note", "cold").Header.Get("Location")
	hushtest.Equal(t, "reloads by itself", wren.Get(next).Find("[data-refresh]").Length(), 0)
	hushtest.Equal(t, "the plain page does", wren.View().Find("[data-refresh]").Length(), 1)
}
