package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"hushword/handlers/hushtest"
)

func dailyScenes(site *hushtest.Site, show show) {
	site.FixDailyBoards()
	party := site.Lobby("decrypt", 5)
	robin, club := party[0], party[0].Room()
	robin.NameRoom("Thursday Club")
	for range 4 {
		site.PlayDaily(robin.Daily())
		site.Advance(24 * time.Hour)
	}
	site.PlayDaily(party[1].Daily())
	site.PlayDailySlowly(party[2].Daily())
	party[3].Daily().Do("end")
	show("daily-rivals-covered", robin, "/daily")
	site.PlayDaily(robin.Daily())
	show("daily-rivals", robin, "/daily")
	if *galleryDir != "" { // The checks have met the parts of these screens in others.
		show("daily-ending", robin, robin.Room())
		show("daily-earlier", robin, "/daily?day=2026-12-24")
		show("daily-lobby", robin, club)
	}
}

func TestAFirstVisitShowsTheDateThatItDealsInTheBrowsersOwnZone(t *testing.T) {
	b := start(t) // At 20:00 UTC on 1 January.
	p := b.tab("Robin")
	stop := `(Real => { window.Date = class extends Real { constructor(...given) { super(...(given.length ? given : [%s])) } } })(Date)`
	p.runFirst(script(stop, hushtest.Epoch.UnixMilli()))
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Asia/Tokyo"})
	p.open("/daily").wait(`[data-daily="2027-01-02"]`)
	p.submit("daily")
	p.wait(`#daily[data-daily="2027-01-02"]`)

	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/Los_Angeles"})
	p.open("/").wait(`[data-today="2027-01-01"]`)

	// A zone with the same date needs no new page.
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Europe/Berlin"})
	p.open("/daily").sees("Europe/Berlin")
	hushtest.Equal(t, "the form's zone", p.value(`[name="zone"]`), "Europe/Berlin")
	hushtest.Equal(t, "how it was loaded", eval[string](p, `performance.getEntriesByType('navigation')[0].type`), "navigate")
}
