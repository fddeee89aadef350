package handlers_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/live"
)

func textsOf(found *goquery.Selection) []string {
	return found.Map(func(_ int, s *goquery.Selection) string { return s.Text() })
}

func TestTheDailyRecordAddsUpAndOutlivesItsRooms(t *testing.T) {
	site := open(t)
	site.FixDailyBoards()
	robin, spread, won := site.Phone("Robin"), make([]int, 7), 0
	var firstResult string
	for i := range 6 {
		switch robin.Daily(); {
		case i == 3: // This try is left open.
		case i == 5:
			playOut(t, site, robin)
			hushtest.Equal(t, "thoughtless play", robin.View().State("outcome"), "lost")
			spread[6]++
		case !site.PlayDaily(robin):
			spread[6]++
		case strings.Contains(result(robin), "⚡"):
			won, spread[5] = won+1, spread[5]+1
		default:
			left, _ := strconv.Atoi(robin.View().State("tokens"))
			won++
			spread[max(0, 4-left)]++
		}
		if i == 0 {
			firstResult = result(robin)
		}
		site.Advance(day)
	}
	hushtest.Equal(t, "some were won", won > 0, true)
	check := func(streak int) {
		t.Helper()
		daily := robin.Get("/daily")
		hushtest.Equal(t, "played, won, streak and best", fmt.Sprint(textsOf(daily.Find(".daily-figures dd"))), fmt.Sprint([]int{5, won, streak, 3}))
		hushtest.Equal(t, "the spread", fmt.Sprint(textsOf(daily.Find(".daily-spread b"))), fmt.Sprint(spread))
		hushtest.Equal(t, "the first card", robin.Get("/daily?day=2027-01-01").Find("[data-link]").Text(), firstResult)
	}
	check(2)
	marks := robin.Get("/daily").Values("data-mark")
	hushtest.Equal(t, "the calendar", fmt.Sprint(len(marks), marks[3], marks[5]), fmt.Sprint(6, "unfinished", "lost"))

	site.Advance(398 * day)
	site.Rooms.Sweep(t.Context())
	site.Rooms.ForgetOldTries()
	site.Restart()
	check(0)
	hushtest.Shows(t, robin.Get("/daily?day=2027-01-04"), "its room has expired")
	site.Advance(30 * day)
	site.Rooms.SweepByTrustedDate(t.Context())
	for range 7 { // until the server believes the date
		site.Advance(day)
		site.Rooms.SweepByTrustedDate(t.Context())
	}
	site.Rooms.ForgetOldTries()
	hushtest.Equal(t, "boards played, after 400 idle days", robin.Get("/daily").Values("data-played")[0], "0")
}

func TestTheDailyCalendarLeadsToPracticeAtAnyEarlierBoard(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	follow := func(from *page, selector string) *page {
		return robin.Get(from.Find(selector).First().AttrOr("href", ""))
	}
	today := robin.Get("/daily")
	hushtest.Equal(t, "days up to Friday", today.Find("#daily-calendar td a").Length(), 26)
	earlier := follow(today, "#daily-calendar .earlier")
	monday := follow(earlier, "#daily-calendar td a")
	robin.Enter(monday.Form("daily"), "name", "Robin")
	hushtest.Equal(t, "the board", figures(robin.View()), "2026-11-09 0 0")
	hushtest.Equal(t, "it is practice", isPractice(robin), true)
	hushtest.Equal(t, "its mark", fmt.Sprint(robin.Get("/daily?day=2026-11-20").Values("data-mark")), "[practised]")
	hushtest.Equal(t, "later weeks", figures(follow(earlier, "#daily-calendar .tool:not(.earlier)")), "2026-12-07 0 0")
}

func TestANamedRoomRanksItsMembersDailyBoardsForThoseWhoHaveFinished(t *testing.T) {
	site := open(t)
	site.FixDailyBoards()
	party := site.Lobby(decrypt, 4)
	robin, wren, jay, club := party[0], party[1], party[2], party[0].Room()
	hushtest.Hides(t, robin.Get("/daily"), "data-rival")
	robin.NameRoom("Thursday Club")
	playOut(t, site, wren.Daily())
	wrens := strings.Join(textsOf(wren.View().Find(`[data-rival="Wren"] .slip bdi`)), " ")
	hushtest.Equal(t, "Wren's first clue, among "+wrens, strings.HasPrefix(wrens, plainWords[1]), true)
	jay.Daily().Do("end")
	hushtest.Shows(t, robin.Get(club), "2 of 4 have played")
	hushtest.Shows(t, robin.Get("/daily"), "Thursday Club", "2 of 4 have played")
	hushtest.Hides(t, robin.Get("/daily"), "data-rank", plainWords[1])

	site.PlayDaily(robin.Daily())
	check := func(pages ...*page) {
		t.Helper()
		for _, p := range pages {
			hushtest.Equal(t, "the order", fmt.Sprint(p.Values("data-rival"), p.Values("data-rank")), "[Robin Wren Jay "+party[3].Name+"] [1 2 0]")
			hushtest.Equal(t, "Wren's clues", strings.Join(textsOf(p.Find(`[data-rival="Wren"] .slip bdi`)), " "), wrens)
		}
	}
	check(robin.View(), robin.Get("/daily"), robin.Get(club+"/standings"))
	site.Advance(60 * day)
	site.Rooms.Sweep(t.Context())
	site.Restart()
	check(robin.Get("/daily?day=2027-01-01"))
}

func TestTheDailyBoardIsOfTheGameThatSaysSo(t *testing.T) {
	reversed := func(_ *live.Config, c *handlers.Config) {
		c.Games = slices.Clone(c.Games)
		slices.Reverse(c.Games)
	}
	cooperative := hushtest.Rules("rival-agents", func(g *game.Game) { g.Compete = false })
	hushtest.Equal(t, "the game", open(t, reversed, cooperative).Phone("Robin").Daily().View().State("game"), codes)
	without := hushtest.Start(t, hushtest.Rules(codes, func(g *game.Game) { g.Daily = nil })).Phone("Robin")
	hushtest.Equal(t, "the page, without such a game", without.Get("/daily").Status, http.StatusNotFound)
	hushtest.Hides(t, without.Home(), `/daily"`)
}

// BenchmarkDailyRecord is for someone who has played on each of 400 days.
func BenchmarkDailyRecord(b *testing.B) {
	site := hushtest.Start(b)
	robin := site.Phone("Robin").Daily()
	site.PlayDaily(robin)
	file, err := sql.Open("sqlite", site.Path)
	hushtest.Must(b, err)
	_, err = file.ExecContext(b.Context(), `
		WITH RECURSIVE days (n) AS (SELECT 1 UNION SELECT n + 1 FROM days WHERE n < 399)
		INSERT INTO daily_tries (session, date, language, state, begun_at, score)
		SELECT session, date(date, -n || ' days'), language, state, 0, score FROM daily_tries, days`)
	hushtest.Must(b, errors.Join(err, file.Close()))
	hushtest.Equal(b, "the figures", figures(robin.Get("/daily")), "2027-01-01 400 400")
	for name, path := range map[string]string{"home": "/", "daily": "/daily"} {
		b.Run(name, func(b *testing.B) {
			request := robin.Request(http.MethodGet, path, nil)
			for _, cookie := range robin.Client.Jar.Cookies(request.URL) {
				request.AddCookie(cookie)
			}
			for b.Loop() {
				site.Server.ServeHTTP(httptest.NewRecorder(), request)
			}
		})
	}
}
