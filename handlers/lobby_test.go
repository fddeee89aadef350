package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestANameIsAskedOnceAndThenFilledInEverywhere(t *testing.T) {
	site := open(t)
	first, second := site.Lobby(codes, 1)[0], site.Lobby(decrypt, 1)[0]
	teal := site.Phone("Teal").Alone(codes)
	hushtest.Equal(t, "fields for a name", teal.Home().Find(`[name="name"]:not([type="hidden"])`).Length(), 1)

	wren := site.Phone("Wren")
	toDoor := wren.Post(wren.Home().Form("join"), "code", first.Code)
	hushtest.Equal(t, "where a code alone leads", toDoor.Header.Get("Location"), first.Room())
	wren.Visit(first.Code).Do("join", "name", "Jenny Wren")
	hushtest.Equal(t, "at home", typed(wren.Home(), "create", "name"), "Jenny Wren")
	hushtest.Equal(t, "at another door", typed(wren.Get(second.Room()), "join", "name"), "Jenny Wren")
	hushtest.Equal(t, "for a game alone", wren.Home().Form("alone").Hidden.Get("name"), "Jenny Wren")
}

func TestTheNameThatStandsInForALonePlayerIsNotRemembered(t *testing.T) {
	teal := open(t).Phone("Teal")
	hushtest.Accepted(t, teal.Post(teal.Home().Form("alone"), "game", codes))
	hushtest.Equal(t, "the name", typed(teal.Home(), "create", "name"), "")
}

func TestTheBoxThatSuitsThosePresentIsMarked(t *testing.T) {
	site := open(t)
	for people, want := range map[int]string{1: "", 2: "box-secret-codes", 7: "box-decrypt", 9: "box-rival-agents"} {
		view := site.Lobby(codes, people)[people-1].View()
		hushtest.Equal(t, "the best fit", view.Find(".box:has(.sticker)").AttrOr("id", ""), want)
	}
}

func TestOnlyFreeAnimalsAreOfferedAndALatePickIsToldWhoHasIt(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	robin, wren := party[0], party[1]
	late := wren.Form("animal")
	robin.Do("animal", "animal", "player9")
	view := wren.View()
	hushtest.Equal(t, "Robin's animal", view.Find("#seat-p1 .a-player9").Length(), 1)
	hushtest.Equal(t, "on offer", view.Find(`[name="animal"]`).Not(`[value="player9"]`).Length(), 18)
	hushtest.Answers(t, wren.Post(late, "animal", "player9"), http.StatusUnprocessableEntity, "Robin has that animal")
	hushtest.Equal(t, "Robin's animal in the next room", robin.Create(decrypt).View().Find("#seat-p1 .a-player9").Length(), 1)
}

func TestATeamsNameStaysTextInEveryGameOnTheTelevisionAndInTheRecap(t *testing.T) {
	const name = `<b>Owls&"`
	site := open(t)
	for _, game := range []string{decrypt, codes, "rival-agents"} {
		party := site.Lobby(game, 4)
		robin := party[0]
		if game == codes {
			robin.Do("options", "sides", "teams")
		}
		refused := robin.Try("team-name", "team", "2", "team-name", strings.Repeat("x", 13))
		hushtest.Equal(t, "refusals beside the field", refused.Find(`#group-1 [open] [role="alert"], #group-0 [role="alert"]`).Length(), 1)
		robin.Do("team-name", "team", "1", "team-name", name)
		robin.Do("start")
		pages := []*page{robin.View(), robin.Get(robin.Room() + "/tv")}
		party.Finish()
		for _, shown := range append(pages, robin.Get(robin.Room()+"/games/1")) {
			hushtest.Shows(t, shown, name)
			hushtest.Hides(t, shown, "Team Sun")
			hushtest.Equal(t, "the name as markup", strings.Contains(shown.Source, "<b>Owls"), false)
		}
	}
}

func TestABoxSaysWhenItCannotSeatEveryone(t *testing.T) {
	view := open(t).Lobby(decrypt, 14)[0].View()
	hushtest.Equal(t, "Decrypt", view.Find("#box-decrypt small").Text(), "Seats 12 of 14")
	hushtest.Equal(t, "Rival Agents", view.Find("#box-rival-agents small").Text(), "Best for 6–40")
}
