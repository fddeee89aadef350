package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestARoomForOneShowsAStrangerNothing(t *testing.T) {
	site := open(t)
	for kind, p := range map[string]*phone{
		"solo": site.Phone("").Alone(codes), "lesson": site.Phone("").Learn(codes), "daily": site.Phone("Robin").Daily(),
	} {
		p.Do("rename", "name", "Nightjar")
		p.Beat()
		site.Advance(time.Minute) // Its seat is away, and would be on offer.
		stranger := site.Phone("Teal").Visit(p.Code)
		home := stranger.Home().Form("join")
		seen := []*page{stranger.Listen().Next(), stranger.ListenTo(p.Room() + "/tv/events").Next()}
		for _, path := range []string{"", "/view", "/tv", "/tv/view"} {
			seen = append(seen, stranger.Get(p.Room()+path))
		}
		for _, answer := range []*page{
			stranger.Post(home, "code", p.Code, "name", "Teal"), stranger.Post(home, "code", p.Code, "name", "nightjar"),
			stranger.Post(&hushtest.Form{Action: p.Room() + "/claim"}, "seat", "p1"),
		} {
			hushtest.Answers(t, answer, http.StatusForbidden, "private")
			seen = append(seen, answer)
		}
		for _, page := range seen {
			hushtest.Shows(t, page, "This room is private")
			hushtest.Hides(t, page, "Nightjar", "data-word", `data-action="join"`, `data-action="claim"`)
		}
		p.Do("end")
		for _, path := range []string{"/games", "/games/1"} {
			hushtest.Equal(t, kind+path, stranger.Get(p.Room()+path).Status, http.StatusForbidden)
		}
	}
}

func TestASoloRoomStaysPrivateThroughItsGamesUntilItsPlayerOpensIt(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Alone(codes)
	wren := site.Phone("Wren").Visit(robin.Code)
	for _, action := range []string{"end", "rematch", "end", "lobby"} {
		robin.Do(action)
		hushtest.Equal(t, "joining after "+action, wren.Can("join"), false)
		hushtest.Hides(t, robin.View(), "qr.svg")
	}
	door := listen(wren)
	robin.Do("unlock")
	door.Until(`data-action="join"`)
	hushtest.Shows(t, robin.View(), "The room is open")
	site.Restart()
	hushtest.Shows(t, wren.Join(robin.Code).View(), "Player 1")
}

func TestAPrivateRoomsSeatStillMovesToAnotherDevice(t *testing.T) {
	site := open(t)
	old, fresh := site.Phone("Robin").Daily(), site.Phone("Robin")
	want := board(old)
	old.Do("transfer")
	fresh.Enter(fresh.Get(old.View().Find("#transfer [data-link]").Text()).Form("move"))
	hushtest.Equal(t, "the board", board(fresh), want)
	hushtest.Shows(t, old.View(), "Your seat has moved")
}

func TestGamesPlayedAloneNeverCrowdAPartyOffTheHomePage(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	party := robin.Create(decrypt).Room()
	for range 11 {
		robin.Learn(codes).Do("end")
	}
	hushtest.Equal(t, "rooms listed after lessons", robin.Home().Find(".visits a").Length(), 1)
	for range 11 {
		robin.Alone(codes)
	}
	hushtest.Equal(t, "the party is listed", robin.Home().Find(`.visits a[href="`+party+`"]`).Length(), 1)
}

func TestAFormPostedAgainAfterLeavingItsRoomMakesANewOne(t *testing.T) {
	robin := open(t).Phone("Robin")
	for _, action := range []string{"create", "alone", "learn"} {
		form := robin.Home().Form(action)
		left := robin.Enter(form, "game", codes, "name", "Robin").Code
		robin.Do("leave")
		made := robin.Enter(form, "game", codes, "name", "Robin").Code
		hushtest.Equal(t, action+" leads to the room that was left", made == left, false)
		hushtest.Equal(t, "a repeat of "+action, robin.Enter(form, "game", codes, "name", "Robin").Code, made)
	}
}

func TestAPrivateRoomSaysThatLeavingIsForGoodAndInvitesNobody(t *testing.T) {
	robin := open(t).Phone("Robin").Alone(codes)
	hushtest.Shows(t, robin.View(), "you cannot come back")
	hushtest.Hides(t, robin.Get(robin.Room()+"/tv"), `id="invite"`, `id="tune"`)
	robin.Do("leave")
	door := robin.Get(robin.Room())
	hushtest.Shows(t, door, "This room is private", "Start or join a room")
}
