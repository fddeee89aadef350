package e2e

import (
	"path/filepath"
	"testing"
)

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

func TestNoNameInTheLobbyBreaksWhileItsMatHasRoom(t *testing.T) {
	b := start(t)
	party := b.Lobby("decrypt", 14)
	for i, name := range []string{"Maximiliana Wolfgang", "Christopher", "Mohammed", "Jacqueline"} {
		party[i*4].Do("rename", "name", name)
	}
	p := b.tabs(party[0])[0]
	for _, size := range phones {
		p.resize(size[0], size[1])
		p.report("the lobby", eval[[]string](p, brokenWords))
		p.checkLayout("the lobby")
	}
	if *galleryDir != "" {
		p.resize(390, 844)
		p.screenshot(filepath.Join(*galleryDir, "lobby-crowded-390-light.png"))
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
