package e2e

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestAGroupNamesARoomAndFindsItsStandingsHalfAYearLater(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 1)
	robin, wren, tv := b.tabs(party...)[0], b.tab("Wren"), b.tab("the television")
	robin.tap("#ask-keep summary")
	robin.fill("keep", "title", "Thursday Word Club")
	robin.submit("keep")
	robin.wait("[data-invitation]")

	wren.open(strings.TrimPrefix(eval[string](robin, `document.querySelector('[data-invitation]').href`), b.URL))
	wren.sees("Thursday Word Club")
	wren.fill("join", "name", "Wren")
	wren.submit("join")
	wren.wait("#lobby")
	tv.open(party[0].Room() + "/tv").submit("televise")
	wren.wait(form("approve"))
	wren.submit("approve")
	tv.wait("#lobby")

	all := table{robin, wren}
	robin.submit("start")
	robin.waitGone("#lobby")
	all.settle(robin)
	all.finish(byTouch)
	robin.wait(form("harder"))
	wren.wait("[data-best]")

	for _, p := range append(all, tv) {
		p.open("/robots.txt")
	}
	b.Stop()
	b.Advance(183 * 24 * time.Hour)
	b.Resume()
	b.Rooms.Sweep(t.Context())
	wren.open("/").sees("Thursday Word Club")
	wren.tap(`a[href="` + party[0].Room() + `"]`)
	wren.wait("#keeping")
	wren.tap(`#keeping a[href$="/standings"]`)
	wren.wait("[data-standing]")
	hushtest.Equal(t, "the standings", wren.page().Standings(), "Robin 1/1, Wren 1/1")
	hushtest.Equal(t, "the evening has a date in words", strings.Contains(wren.text(".evening summary time"), "Jan"), true)
}
