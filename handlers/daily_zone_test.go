package handlers_test

import (
	"net/http"
	"net/url"
	"sync"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// The site's clock starts on 1 January at 20:00 UTC, which is noon in Los Angeles and five the next morning in Tokyo.
const tokyo, losAngeles = "Asia/Tokyo", "America/Los_Angeles"

func isPractice(p *phone) bool { return p.View().Find("#daily:contains('practice')").Length() == 1 }

func TestTheDailyBoardTurnsAtThePlayersOwnMidnightAndTheZoneIsRemembered(t *testing.T) {
	site := open(t)
	robin, wren := site.Phone("Robin").Daily("zone", tokyo), site.Phone("Wren").Daily("zone", "")
	hushtest.Equal(t, "in Tokyo", figures(robin.View()), "2027-01-02 0 0")
	hushtest.Equal(t, "without a zone", figures(wren.View()), "2027-01-01 0 0")
	tomorrows := board(robin)
	playOut(t, site, robin)
	site.Restart()

	// This browser has the person's cookie and not the zone's, as a linked device has.
	bare := site.Phone("Robin").Visit(robin.Code)
	address, err := url.Parse(site.URL)
	hushtest.Must(t, err)
	bare.Client.Jar.SetCookies(address, []*http.Cookie{cookieOf(t, site, robin), {Name: "hushword_zone", Value: "Local"}})
	for _, c := range []struct {
		wait       time.Duration
		page, room string
	}{
		{0, "2027-01-02 1 1", "2027-01-02 1 1"},
		{18 * time.Hour, "2027-01-02 1 1", "2027-01-02 1 1"},
		{time.Hour, "2027-01-03 1 1", "2027-01-02 1 1"},
		{day, "2027-01-04 0 1", "2027-01-02 0 1"}, // In UTC it is still the day after.
	} {
		site.Advance(c.wait)
		for _, p := range []*phone{robin, bare} {
			hushtest.Equal(t, "the page", figures(p.Get("/daily")), c.page)
			hushtest.Equal(t, "the room", figures(p.View()), c.room)
			hushtest.Equal(t, "the home page", p.Home().Values("data-today")[0], c.page[:10])
			hushtest.Equal(t, "the form", typed(p.Get("/daily"), "daily", "zone"), tokyo)
		}
	}
	hushtest.Equal(t, "that date's board from another zone", board(wren.Daily("day", "2027-01-02")), tomorrows)
}

func TestADailyBoardBegunBeforeMidnightCountsForItsOwnDay(t *testing.T) {
	site := open(t)
	site.Advance(11*time.Hour + 59*time.Minute)
	robin := site.Phone("Robin").Daily("zone", losAngeles)
	begun, stream := robin.Code, robin.Listen()
	site.Advance(2 * time.Minute)
	hushtest.Equal(t, "after midnight", figures(robin.Get("/daily")), "2027-01-02 0 0")
	hushtest.Equal(t, "asking to practise it leads to the try", robin.Daily("day", "2027-01-01").Code, begun)
	hushtest.Equal(t, "it is practice", isPractice(robin), false)
	playOut(t, site, robin)
	hushtest.Equal(t, "the push of the ending", figures(stream.Until("data-link")), "2027-01-01 1 1")
	playOut(t, site, robin.Daily())
	hushtest.Equal(t, "with the new day's", figures(robin.Get("/daily")), "2027-01-02 2 2")
}

func TestATravellerGetsEachDailyBoardOnce(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	playOut(t, site, robin.Daily("zone", losAngeles))
	playOut(t, site, robin.Daily("zone", tokyo))
	hushtest.Equal(t, "in Tokyo", figures(robin.Get("/daily")), "2027-01-02 2 2")
	hushtest.Equal(t, "the first board, back in the west, is practice", isPractice(robin.Daily("zone", losAngeles)), true)
	hushtest.Equal(t, "where the second date has not come", figures(robin.Get("/daily")), "2027-01-01 1 2")
	site.Advance(day)
	hushtest.Equal(t, "the second, when it comes there, is practice", isPractice(robin.Daily()), true)
	hushtest.Equal(t, "and has counted", figures(robin.Get("/daily")), "2027-01-02 2 2")
}

func TestADailyBoardThatWasPractisedCannotBeClaimedFromAnotherZone(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Daily("zone", tokyo, "day", "2027-01-01")
	for range 2 { // in the room that is still running, and in a new one
		hushtest.Equal(t, "it is practice", isPractice(robin.Daily("zone", losAngeles)), true)
		playOut(t, site, robin)
		hushtest.Equal(t, "the figures", figures(robin.View()), "2027-01-01 0 0")
		site.Restart()
	}
	hushtest.Shows(t, robin.Get("/daily"), "seen this board in practice")
	hushtest.Equal(t, "naming today is practice", isPractice(site.Phone("Wren").Daily("day", "2027-01-01")), false)
}

func TestABadZoneOrDayIsRefusedBesideItsFieldAndChangesNothing(t *testing.T) {
	p := open(t).Phone("Robin")
	form := p.Get("/daily").Form("daily")
	for _, c := range [][3]string{
		{"zone", "Mars/Olympus", "time zone"}, {"zone", "Local", "time zone"}, {"zone", `"><b>`, "time zone"},
		{"day", "1900-01-01", "The first is 2025-01-01"}, {"day", "2024-12-31", "no board that early"},
		{"day", "2027-01-02", "hasn’t come yet"}, {"day", "9999-12-31", "Today is 2027-01-01"},
		{"day", "yesterday", "isn’t a date"}, {"day", "2026-02-30", "isn’t a date"}, {"day", "2026-1-5", "isn’t a date"}, {"day", "0000-01-01", "isn’t a date"},
	} {
		answer := p.Post(form, "name", "Robin", c[0], c[1])
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, c[2])
		hushtest.Equal(t, "beside the field", answer.Find(`[data-slot="`+c[0]+`"] [role="alert"]`).Length(), 1)
		hushtest.Equal(t, "what was typed", typed(answer, "daily", c[0]), c[1])
	}
	hushtest.Answers(t, p.Get("/daily?day=2027-01-02"), http.StatusUnprocessableEntity, "hasn’t come yet")
	first := p.Get("/daily?day=2025-01-01")
	hushtest.Equal(t, "the first day of all", first.Status, http.StatusOK)
	hushtest.Hides(t, first, "day=2024")
	hushtest.Hides(t, p.Get("/daily"), "data-mark")
	hushtest.Hides(t, p.Home(), `href="/r/`)
}

func TestDailyTriesFollowASeatThatIsMoved(t *testing.T) {
	site := open(t)
	old, fresh := site.Phone("Robin"), site.Phone("Robin")
	playOut(t, site, old.Daily())
	site.Advance(day)
	old.Daily().Do("transfer")
	code := fresh.Enter(fresh.Get(old.View().Find("#transfer [data-link]").Text()).Form("move")).Code
	for _, p := range []*phone{fresh, old} {
		hushtest.Equal(t, "the room of the one try", p.Daily().Code, code)
	}
	playOut(t, site, fresh)
	hushtest.Equal(t, "the figures", figures(fresh.Get("/daily")), "2027-01-02 2 2")
	hushtest.Equal(t, "the old phone has only practice", isPractice(old.Daily()), true)
}

func TestLinkedDevicesShareOneDailyTryEvenWhenBothAskAtOnce(t *testing.T) {
	site := open(t)
	phone, laptop := site.Phone("Robin"), site.Phone("Robin")
	shown := phone.Get(phone.Post(phone.Get("/me").Form("link")).Header.Get("Location"))
	hushtest.Accepted(t, laptop.Post(laptop.Get("/me").Form("adopt"), "code", shown.Values("data-link-code")[0]))
	var rooms [2]string
	var devices sync.WaitGroup
	for i, p := range (hushtest.Party{phone, laptop}) {
		devices.Go(func() { rooms[i] = p.Daily("zone", tokyo).Code })
	}
	devices.Wait()
	hushtest.Equal(t, "the laptop's room", rooms[1], rooms[0])
	playOut(t, site, laptop)
	hushtest.Equal(t, "on the phone", figures(phone.Get("/daily")), "2027-01-02 1 1")
	hushtest.Equal(t, "its next try is practice", isPractice(phone.Daily()), true)
}
