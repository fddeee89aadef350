package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func standingsPage(member *hushtest.Phone) *hushtest.Page {
	return member.Get(member.Room() + "/standings")
}

// standingsOf returns each person's games won and played, like "Robin 1/2, Wren 0/1".
func standingsOf(member *hushtest.Phone) string { return standingsPage(member).Standings() }

func recordOn(page *hushtest.Page, game, id string) string {
	record := page.Find("#cabinet-" + game + ` [data-record="` + id + `"]`)
	return record.Find(".token").Text() + " " + record.Find("bdi").Text()
}

func TestStandingsFollowPeopleThroughRenamesMovesAndReturns(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "secret-codes", 2)
	robin, wren, link := party[0], party[1], invitationOf(party[0])
	robin.Do("start")
	robin.Do("redeal")
	party.Finish()
	robin.Do("rematch")
	robin.Do("end")
	robin.Do("lobby")
	wren.Do("rename", "name", "Finch")
	hushtest.Equal(t, "after a win and a game cut short", standingsOf(robin), "Robin 1/1, Finch 1/1")
	wren.Do("leave")
	hushtest.Shows(t, standingsPage(robin), "Finch has left")
	joinBy(wren, link).Do("transfer")
	tablet := site.Phone("Wren")
	tablet.Enter(tablet.Get(wren.View().Find("#transfer [data-link]").Text()).Form("move"))
	wren.Name = "Jay" // The old phone is passed on.
	joinBy(wren, link)
	robin.Do("start")
	hushtest.Party{robin, tablet}.Finish()
	site.Restart()
	hushtest.Equal(t, "at the end", standingsOf(wren), "Robin 2/2, Wren 2/2, Jay 0/0")
	page := standingsPage(robin)
	hushtest.Equal(t, "the partnership", page.Find("#partnerships li").Text(), "RobinWren2 wins out of 2")
	hushtest.Equal(t, "the fewest clues", recordOn(page, "secret-codes", "clues"), "6 RobinWren")
	hushtest.Equal(t, "past games", page.Find(".past").Length(), 3)
}

func TestEachGameHasItsOwnStandingsAndRecords(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "rival-agents", 4)
	party[0].Do("start")
	party.Finish()
	party[0].Do("game", "game", "decrypt")
	party[0].Do("start")
	party.Finish()
	page := standingsPage(party[3])
	hushtest.Equal(t, "a win and a draw", page.Standings(), "Robin 1/2, Jay 1/2, Wren 0/2, Lark 0/2")
	hushtest.Equal(t, "in Decrypt", page.Find("#cabinet-decrypt tbody").Text(), "Robin10Wren10Jay10Lark10")
	hushtest.Equal(t, "nine agents, three at a time", recordOn(page, "rival-agents", "clues"), "3 RobinJay")
	hushtest.Equal(t, "the best clue", recordOn(page, "rival-agents", "sweep"), "3 Robin")
	hushtest.Equal(t, "eight flawless rounds", recordOn(page, "decrypt", "run"), "8 RobinJay")
	hushtest.Equal(t, "partnerships that have won", page.Find("#partnerships li").Length(), 1)
}

func TestAStandInsWinIsNotTheAbsentPlayers(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "rival-agents", 6)
	robin, finch := party[0], party[4]
	robin.Do("start")
	here := party.Without(finch)
	site.Advance(time.Hour, here...)
	robin.Enter(&hushtest.Form{Action: robin.Room() + "/stand-in"}, "match", "1", "player", "p5")
	here.Finish()
	hushtest.Equal(t, "the standings", standingsOf(robin), "Robin 1/1, Jay 1/1, Wren 0/1, Lark 0/1, Heron 0/1, Finch 0/0")
	tally := robin.View().Find("#results").Text()
	hushtest.Equal(t, "who has a win in the tally", fmt.Sprint(strings.Contains(tally, "Jay"), strings.Contains(tally, "Finch")), "true false")
}

func TestGamesArePagedByEveningsThatRunPastMidnight(t *testing.T) {
	site := hushtest.Start(t) // at eight in the evening
	robin := club(site, "secret-codes", 2)[0]
	robin.Do("start")
	for game := range 33 {
		pause := 10 * time.Minute
		if game == 31 {
			pause = 7 * aDay
		}
		site.Advance(pause)
		robin.Do("end")
		if robin.Do("lobby"); !robin.Can("start") {
			robin.Do("pick", "player", "p2")
		}
		robin.Do("start")
	}
	evenings := func(page *hushtest.Page) (all string) {
		for _, evening := range page.Find(".evening").EachIter() {
			all += fmt.Sprintf("%s, %d shown; ", strings.Join(strings.Fields(evening.Find("summary").Text()), " "), evening.Find(".past").Length())
		}
		return all
	}
	first := standingsPage(robin)
	hushtest.Equal(t, "the first page", evenings(first), "2027-01-09 · 2 games, 2 shown; 2027-01-01 · 31 games, 28 shown; ")
	hushtest.Equal(t, "the second", evenings(robin.Get(first.Find(`a[href*="before="]`).AttrOr("href", ""))), "2027-01-01 · 31 games, 3 shown; ")
	hushtest.Equal(t, "a bad page number", robin.Get(robin.Room()+"/standings?before=x").Status, http.StatusOK)
}

func TestAPairThatWinsIsOfferedOneTokenFewerAndSeesItsBest(t *testing.T) {
	site := hushtest.Start(t)
	party := site.Lobby("secret-codes", 2)
	robin, wren := party[0], party[1]
	best := func() string { return strings.Join(wren.View().Values("data-best"), "") }
	robin.Do("options", "tokens", "7")
	robin.Do("start")
	robin.Do("clue", "word", "wasted", "number", "1")
	wren.Do("guess", "card", robin.View().Cards("agent")[0])
	wren.Do("stop")
	party.Finish()
	first := best()
	hushtest.Equal(t, "the first best", first, "6")
	hushtest.Shows(t, wren.View(), "only 6 clues")
	robin.Do("harder")
	hushtest.Equal(t, "tokens", wren.View().State("tokens"), "6")
	robin.Do("end")
	hushtest.Equal(t, "the best, and the offer, after no win", fmt.Sprint(best(), robin.Can("harder")), first+"false")
	robin.Do("rematch")
	party.Finish()
	hushtest.Equal(t, "the outcome and the offer, with six", fmt.Sprint(wren.View().State("outcome"), robin.Can("harder")), "wonfalse")

	robin.Do("lobby")
	wren.Do("watch")
	jay := site.Phone("Jay").Join(robin.Code)
	robin.Do("start")
	robin.Do("end")
	hushtest.Equal(t, "another pair's best", len(jay.View().Values("data-best")), 0)
}

func TestTheStandingsTellNothingOfARunningGame(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "rival-agents", 4)
	party[0].Do("start")
	party.Finish()
	before := standingsPage(party[3]).Source
	party[0].Do("rematch")
	party.Steps(3)
	hushtest.Equal(t, "the page", standingsPage(party[3]).Source, before)
}

func TestALessonCountsForNobody(t *testing.T) {
	site := hushtest.Start(t)
	learner := site.Phone("Teal").Learn("secret-codes")
	site.Think(learner)
	for view := learner.View(); view.State("phase") != "over"; view = learner.View() {
		switch {
		case view.Form("guess") != nil:
			learner.Do("guess", "card", view.Find(`[name="card"]:not([disabled])`).Last().AttrOr("value", ""))
		case view.Form("invite") != nil:
			learner.Do("invite")
		default:
			learner.Do("clue", "word", "water", "number", "1")
		}
		site.Think(learner)
	}
	hushtest.Equal(t, "the outcome", learner.View().State("outcome"), "lost")
	hushtest.Equal(t, "games played", standingsPage(learner).Values("data-played")[0], "0")
}
