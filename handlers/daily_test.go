package handlers_test

import (
	"image/color"
	"image/png"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

func board(p *phone) string { return strings.Join(p.View().Values("data-word"), ",") + key(p) }

var spoilerFree = regexp.MustCompile(`^Hushword [\d-]+, English\n\d+/15 agents · \d clues?\n[🟩🟨🟥⚡\n]+(🔥 2 days played in a row\n)?http://[\d.:]+/daily$`)

func result(p *phone) string { return p.View().Find("#daily [data-link]").Text() }

func figures(p *page) string { return p.DailyFigures() }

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
	for _, want := range []string{"2027-01-01 1 1", "2027-01-02 2 2"} {
		first := robin.Daily().Code
		hushtest.Equal(t, "the room of an unfinished try", robin.Daily().Code, first)
		playOut(t, site, robin)
		hushtest.Equal(t, "the room", figures(robin.View()), want)
		hushtest.Equal(t, "the result holds nothing else: "+result(robin), spoilerFree.MatchString(result(robin)), true)
		site.Restart()
		hushtest.Equal(t, "the page", figures(robin.Get("/daily")), want)

		hushtest.Shows(t, robin.Daily().View(), "· practice")
		playOut(t, site, robin)
		hushtest.Equal(t, "a second try is practice", strings.Contains(result(robin), "(practice)"), true)
		hushtest.Equal(t, "after practice", figures(robin.View()), want)
		robin.Do("rematch")
		robin.Do("end")
		hushtest.Equal(t, "a rematch's result", result(robin), "")
		site.Advance(day)
	}
	robin.Daily().Do("end") // Giving up uses the try.
	playOut(t, site, robin.Daily())
	site.Advance(day)
	playOut(t, site, robin.Daily())
	hushtest.Equal(t, "after a day given up", figures(robin.View()), "2027-01-04 1 3")
}

func TestTheDailyFormRefusesBadInputAndKeepsIt(t *testing.T) {
	p := open(t).Phone("Robin")
	form := p.Get("/daily").Form("daily")
	hushtest.Answers(t, p.Post(form, "name", " "), http.StatusUnprocessableEntity, "name")
	answer := p.Post(form, "name", "Robin", "language", "xx")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "")
	hushtest.Equal(t, "the name", typed(answer, "daily", "name"), "Robin")
	hushtest.Hides(t, p.Get("/daily"), "data-mark")
}

func TestTwoTabsAtOnceGetOneDailyRoom(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	for _, try := range []string{"first", "practice"} {
		rooms, start := make([]string, 6), make(chan struct{})
		var tabs sync.WaitGroup
		for i := range rooms {
			form := robin.Get("/daily").Form("daily")
			tabs.Go(func() {
				<-start
				rooms[i] = robin.Post(form, "name", hushtest.Names[i]).Header.Get("Location")
			})
		}
		close(start)
		tabs.Wait()
		hushtest.Equal(t, "rooms for the "+try+" try", len(slices.Compact(rooms)), 1)
		hushtest.Equal(t, "where they lead", robin.Daily().Room(), rooms[0])
		robin.Do("end")
	}
}

const pagesOwnWords = "Hushword Secret Codes Daily Mission Agents Clues Copy Pixel Robin Play Find With Alone Back This English Result Language Did Its January Share Lost Won"

func TestNothingSharedSpoilsADailyBoardUntilItsDateHasEndedEverywhere(t *testing.T) {
	site := open(t)
	robin, wren := site.Phone("Robin"), site.Phone("Wren")
	var links []string
	for range 2 { // the first try, and practice
		playOut(t, site, robin.Daily())
		links = append(links, share(robin))
	}
	words := append(robin.View().Values("data-word"), plainWords[1])
	// A board may hold a word that the page has for its own reasons, such as "Room".
	words = slices.DeleteFunc(words, func(word string) bool { return strings.Contains(pagesOwnWords, word) })
	hushtest.Equal(t, "inviting someone to the board", robin.Can("unlock"), false)
	robin.Do("lobby")
	robin.Do("unlock")
	past := wren.Join(robin.Code).Room() + "/games/1"
	plain := wren.Get(wren.Home().Find(`[property="og:image"]`).AttrOr("content", "")).Source
	covered := func(p *page) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(p.Text(), word) }) && p.Find("[data-card]").Length() == 0
	}
	samePicture := func(link string) bool {
		got, err := png.Decode(strings.NewReader(wren.Get(link + "/preview.png").Source))
		hushtest.Must(t, err)
		want, err := png.Decode(strings.NewReader(plain))
		hushtest.Must(t, err)
		for y := 80; y < 600; y += 58 { // across the tiles
			for x := 600; x < 1150; x += 58 {
				if color.RGBAModel.Convert(got.At(x, y)) != color.RGBAModel.Convert(want.At(x, y)) {
					return false
				}
			}
		}
		return true
	}
	hushtest.Equal(t, "it is covered for its player", covered(robin.Get(past)), false)
	// The site's clock starts at 20:00, and the last zone leaves the date at noon on the next day.
	for _, c := range []struct {
		wait    time.Duration
		covered bool
	}{{0, true}, {15 * time.Hour, true}, {time.Hour, false}} {
		site.Advance(c.wait)
		hushtest.Equal(t, "it is covered for a friend in the room", covered(wren.Get(past)), c.covered)
		for _, link := range links {
			hushtest.Equal(t, "the page is covered", covered(wren.Get(link)), c.covered)
			hushtest.Equal(t, "the page has the result", wren.Get(link).Find("#daily [data-link]").Length() == 1, c.covered)
			hushtest.Equal(t, "the picture has no tiles", samePicture(link), c.covered)
		}
	}
}

func TestTheDailyResultOutlastsItsRoomsNextGameAndItsSeat(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Daily()
	playOut(t, site, robin)
	want := result(robin)
	for _, action := range []string{"rematch", "leave"} {
		robin.Do(action)
		daily := robin.Get("/daily")
		hushtest.Equal(t, "the result after "+action, daily.Find("[data-link]").Text(), want)
		hushtest.Equal(t, "its cards", robin.Get(daily.Find(`[href*="/games/"]`).AttrOr("href", "")).Find("[data-card]").Length(), 25)
	}
}

func TestADailyTryIsKeptOnLeavingAndGivenUpOnlyAfterAWarning(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	form := robin.Get("/daily").Form("daily")
	first := robin.Enter(form, "name", "Robin").Room()
	hushtest.Equal(t, "the way out", robin.View().Find(`#menu a[href="/daily"]:contains("Leave for now")`).Length(), 1)
	for _, action := range []string{"leave", "remove"} {
		hushtest.Answers(t, robin.Post(aimed(robin.Form("end"), action), "player", "p1"), http.StatusConflict, "")
	}
	hushtest.Equal(t, "the way back", robin.Get("/daily").Find("a.primary").AttrOr("href", ""), first)
	hushtest.Equal(t, "the warning", robin.View().Find("#ask-end:contains('gives up your one try')").Length(), 1)
	robin.Do("end")
	hushtest.Shows(t, robin.View(), "doesn’t count for the streak", "To today’s board")
	robin.Do("leave")
	hushtest.Shows(t, robin.Enter(form, "name", "Robin").View(), "· practice")
}

func TestTheStreakDoesNotDependOnTheOrderInWhichBoardsAreFinished(t *testing.T) {
	site := open(t)
	for _, order := range [][2]int{{0, 1}, {1, 0}} {
		robin := site.Phone("Robin")
		yesterday := robin.Daily().Code
		site.Advance(day)
		rooms := [2]string{yesterday, robin.Daily().Code}
		hushtest.Equal(t, "boards to go on with", robin.Get("/daily").Find("a.primary").Length(), 2)
		for _, i := range order {
			playOut(t, site, robin.Visit(rooms[i]))
		}
		for _, page := range []*page{robin.Get("/daily"), robin.Visit(rooms[0]).View(), robin.Visit(rooms[1]).View()} {
			hushtest.Equal(t, "the streak", page.Values("data-streak")[0], "2")
		}
	}
}
