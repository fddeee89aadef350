package e2e

import (
	"path/filepath"
	"testing"

	"hushword/handlers/hushtest"
)

// unfold opens a fold. A test goes on as fast as a double tap, so this then clicks on no button, which ends the guard against one.
func (p *tab) unfold(within string) {
	p.t.Helper()
	p.tap(within + " summary")
	eval[bool](p, `document.querySelector(%s).parentElement.click(), true`, within+" summary")
}

func TestADoubleTapOnAFoldMissesTheButtonThatScrollsUnderIt(t *testing.T) {
	p := start(t).tab("Robin")
	p.resize(390, 600)
	x, y := p.open("/me").centre(`details:has(` + form("forget") + `) summary`)
	const twice = `((tap, x, y) => (tap(x, y), [!!document.elementFromPoint(x, y).closest('button'), tap(x, y)]))(` + tapAt + `, %s, %s)`
	hushtest.Equal(t, "a button is there, and takes the tap", eval[[2]bool](p, twice, x, y-10), [2]bool{true, false})
}

func TestAnOpenedFoldAndThenTheNamedRoomAreInView(t *testing.T) {
	b := start(t)
	robin := b.Lobby("secret-codes", 1)[0]
	p := b.tabs(robin)[0]
	p.resize(390, 844)
	p.tap("#ask-keep summary")
	p.clearOfWhatIsFixed(form("keep"))

	robin.NameRoom("Thursday Word Club")
	robin.Daily("day", "2026-12-24")
	robin.Alone("secret-codes")
	p.open("/").onScreen(".named", form("join"), form("create"), ".daily-tile")
	if *galleryDir != "" {
		p.screenshot(filepath.Join(*galleryDir, "home-named-390-light.png"))
	}
	p.resize(320, 844)
	p.open("/me").checkLayout("a person's rooms")
	if *galleryDir != "" {
		p.screenshot(filepath.Join(*galleryDir, "me-rooms-320-light.png"))
	}
}
