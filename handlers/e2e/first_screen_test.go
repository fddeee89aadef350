package e2e

import "testing"

// clearOfWhatIsFixed fails unless each element ends above the Start button and the drawer.
func (p *tab) clearOfWhatIsFixed(selectors ...string) {
	p.t.Helper()
	p.onScreen(selectors...)
	for _, selector := range selectors {
		const isClear = `[...document.querySelectorAll('#start:not([hidden]), #drawer')].every(fixed =>
			document.querySelector(%s).getBoundingClientRect().bottom <= fixed.getBoundingClientRect().top + 6)`
		if !eval[bool](p, isClear, selector) {
			p.t.Errorf("%s lies under something fixed", selector)
		}
	}
}

func TestHomeTheLobbyAndTheEndingNeedNoScrollingOnAPhone(t *testing.T) {
	b := start(t)
	party := b.Lobby("decrypt", 7)
	robin := party[0]
	p := b.tab("Robin")
	p.resize(390, 844)
	p.become(robin).open(robin.Room())
	p.clearOfWhatIsFixed("#ticket", "#lineup", "#animals", "#shelf", "#setup")

	robin.Do("start")
	p.open("/").onScreen(".turns", form("join"), form("create"), ".daily-tile")

	party.Finish()
	p.open(robin.Room()).clearOfWhatIsFixed("#verdict", "#honours", form("rematch"))
}
