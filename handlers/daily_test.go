package handlers_test

import (
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"hushword/db"
	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
	"hushword/internal/room"
)

func board(p *phone) string { return strings.Join(p.View().Values("data-word"), ",") + key(p) }

var spoilerFree = regexp.MustCompile(`^Hushword [\d-]+, English\nAgents: \d+/15 · Clues: \d\n[🟩🟨🟥⚡\n]+http://[\d.:]+/daily$`)

func result(p *phone) string { return p.View().Find("#daily [data-link]").Text() }

func TestTheDailyBoardIsTheSameForEveryoneOnOneServerDayAndLanguage(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Daily()
	site.Restart()
	wren := site.Phone("Pixel").Daily("language", "en")
	first := board(robin)
	hushtest.Equal(t, "Wren's board", board(wren), first)
	hushtest.Equal(t, "another deal is offered", robin.Can("redeal"), false)
	playOut(t, site, robin)
	playOut(t, site, wren)
	hushtest.Equal(t, "the result of equal play", result(wren), result(robin))

	sameDice := func(c *live.Config, _ *handlers.Config) { c.Source = rand.NewPCG(1, 2) }
	others := []string{board(site.Phone("Jay").Daily("language", "de")), board(hushtest.Start(t, sameDice).Phone("Jay").Daily())}
	site.Advance(day)
	for _, other := range append(others, board(site.Phone("Jay").Daily())) {
		hushtest.Equal(t, "another language, server or day has the same board", other == first, false)
	}
}

func TestOnlyAFirstTryCountsTowardsTheStreak(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	for _, streak := range []string{"1 day played", "2 days played"} {
		first := robin.Daily().Code
		hushtest.Equal(t, "the room of an unfinished try", robin.Daily().Code, first)
		playOut(t, site, robin)
		hushtest.Shows(t, robin.View(), streak)
		hushtest.Equal(t, "the result holds nothing else: "+result(robin), spoilerFree.MatchString(result(robin)), true)
		site.Restart()
		hushtest.Shows(t, robin.Get("/daily"), streak, "Your first try today")

		hushtest.Shows(t, robin.Daily().View(), "· practice")
		playOut(t, site, robin)
		hushtest.Equal(t, "a second try is practice", strings.Contains(result(robin), "(practice)"), true)
		robin.Do("rematch")
		robin.Do("end")
		hushtest.Equal(t, "a rematch's result", result(robin), "")
		site.Advance(day)
		site.Rooms.ForgetOldTries()
	}
	robin.Daily().Do("end") // Giving up uses the try.
	playOut(t, site, robin.Daily())
	site.Advance(day)
	playOut(t, site, robin.Daily())
	hushtest.Shows(t, robin.View(), "1 day played")

	robins := db.ListDailyTriesParams{Session: string(room.NewCaller(cookieOf(t, site, robin).Value).Session())}
	for _, want := range []int{4, 0} { // now, and a week later
		site.Rooms.ForgetOldTries()
		kept, err := site.Store.Read.ListDailyTries(t.Context(), robins)
		hushtest.Must(t, err)
		hushtest.Equal(t, "tries kept", len(kept), want)
		site.Advance(8 * day)
	}
}

func TestTheDailyFormRefusesBadInputAndKeepsIt(t *testing.T) {
	p := open(t).Phone("Robin")
	form := p.Get("/daily").Form("daily")
	hushtest.Answers(t, p.Post(form, "name", " "), http.StatusUnprocessableEntity, "name")
	answer := p.Post(form, "name", "Robin", "language", "xx")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "")
	hushtest.Equal(t, "the name", typed(answer, "daily", "name"), "Robin")
	hushtest.Hides(t, p.Get("/daily"), "Your first try today")
}
