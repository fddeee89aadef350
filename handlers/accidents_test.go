package handlers_test

import (
	"net/http"
	"testing"

	"hushword/handlers/hushtest"
)

// Nothing that was earned is erased by accident.

func TestSomebodyElsesLinkWarnsBeforeItTakesASeat(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 2)
	link := transferLink(party[0])
	unwarned := site.Phone("Jay").Get(link).Form("move")
	hushtest.ChangesNothing(t, party, func() {
		hushtest.Answers(t, party[1].Post(unwarned), http.StatusConflict, "gives up that seat")
	})
	warning := party[1].Get(link)
	hushtest.Shows(t, warning, "already in the room as Wren", "Stay as Wren")
	hushtest.Accepted(t, party[1].Post(warning.Form("move")))
	hushtest.Equal(t, "the browser is the host now", party[1].Can("lock"), true)
}

func TestTheTeamsStayThroughAnotherGame(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 5)
	party[1].Do("team", "team", "1")
	party[2].Do("team", "team", "2")
	teams := func() string { return party[0].View().Find(".groups").Text() }
	before := teams()
	party[0].Do("game", "game", codes)
	party[0].Do("start")
	party[0].Do("end")
	site.Restart()
	party[0].Do("game", "game", decrypt)
	hushtest.Equal(t, "the teams", teams(), before)
}

func TestWinsOutlastLeaving(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party.Finish()
	party[1].Do("leave")
	party[0].Do("lobby")
	site.Advance(day, party[0])
	site.Restart()
	party[1].Do("join", "name", "Jenny Wren")
	hushtest.Shows(t, party[0].View(), "Jenny Wren: 1 win")
}

func TestTypingOnesOwnNameLeadsBackToTheSeat(t *testing.T) {
	site := open(t)
	for _, party := range []hushtest.Party{site.Lobby(codes, 2), site.Game(codes, 2)} {
		again := site.Phone("Wren").Visit(party[0].Code)
		types := func() *page { return again.Post(again.Home().Form("join"), "name", "wren", "code", again.Code) }
		party[1].Beat()
		hushtest.Answers(t, types(), http.StatusUnprocessableEntity, "If that’s you, your seat is offered here")
		dies(site, party, party[1])
		door := types()
		hushtest.Answers(t, door, http.StatusUnprocessableEntity, "take your seat back")
		hushtest.Equal(t, "the first form", door.Find("#door form").AttrOr("data-action", ""), "claim")
	}
}
