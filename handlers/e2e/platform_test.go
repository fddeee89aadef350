package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

// These tests have Chromium imitate what Safari is documented to do. None has been run on an iPhone.

// tabWith opens a phone's room in a tab in which this script has run first.
func (b *browser) tabWith(phone *hushtest.Phone, source string) *tab {
	p := b.tab(phone.Name).become(phone)
	p.runFirst(source)
	return p.open(phone.Room())
}

// runFirst has every later page of the tab run this script before its own.
func (p *tab) runFirst(source string) {
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

func TestTheWakeLockIsAskedForAgainAtATap(t *testing.T) {
	b := start(t)
	p := b.tabWith(b.Lobby("decrypt", 1)[0], `window.locks = 0;
		Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
			if (window.event?.type !== 'click') throw new DOMException('', 'NotAllowedError');
			locks++;
			return {released: false};
		}}})`)
	hushtest.Equal(t, "locks on load", eval[int](p, `locks`), 0)
	p.tap("#prompt")
	p.tap("#prompt")
	hushtest.Equal(t, "locks after two taps", eval[int](p, `locks`), 1)
}

func TestPicksShowUnderTheVeilWithoutTheFocus(t *testing.T) {
	b := start(t)
	party, phone := b.intercepting()
	p := b.tabWith(phone, `addEventListener('mousedown', e => e.target.type === 'radio' && e.preventDefault())`)
	p.tap("#veil")
	p.tap(digit("1", "2"))
	party[0].Do("rename", "name", "Magpie")
	p.sees("Magpie")
	hushtest.Equal(t, "the digits have the focus", p.has(".digits:focus-within"), false)
	p.slipsLie("2, hand, tray")
	p.tap("#prompt")
	p.slipsLie("tray, hand, tray")
}

func TestSuspendedSoundQueuesNoTonesAndResumesOnReturn(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	p := b.tabWith(party[1], `window.tones = 0, window.sound = 'suspended';
		OscillatorNode.prototype.start = () => tones++;
		OscillatorNode.prototype.stop = () => {};
		Object.defineProperty(BaseAudioContext.prototype, 'state', {get: () => sound});
		AudioContext.prototype.resume = async () => { sound = 'running' }`)
	p.tap("#sound")
	p.until(`tones > 0`)
	eval[bool](p, `tones = 0, sound = 'interrupted', true`)
	party.Steps(2)
	p.wait(`#state[data-found="1"]`)
	hushtest.Equal(t, "tones while suspended", eval[int](p, `tones`), 0)
	eval[bool](p, `document.dispatchEvent(new Event('visibilitychange'))`)
	p.until(`sound === 'running'`)
	party.Steps(1)
	p.until(`tones > 0`)
}

func TestNoControlLiesUnderANotchOnAnySide(t *testing.T) {
	b := start(t)
	party, phone := b.intercepting()
	p := b.tabs(phone)[0]
	const outside = `(([top, side, bottom]) => [...document.querySelectorAll('a, button, summary, select, input, #prompt, [data-keyword]')]
		.filter(e => e.checkVisibility()).filter(e => (b => b.left < side || b.right > innerWidth - side || b.top + scrollY < top ||
			b.bottom + scrollY > document.documentElement.scrollHeight - bottom + 1)(e.getBoundingClientRect()))
		.map(e => 'under an inset: ' + e.outerHTML.slice(0, 80)))(%s)`
	for _, screen := range []struct{ width, height, top, side, bottom int64 }{{844, 390, 0, 47, 21}, {390, 844, 47, 0, 34}} {
		p.resize(screen.width, screen.height)
		call(p, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{
			Top: &screen.top, Left: &screen.side, Right: &screen.side, Bottom: &screen.bottom,
		}})
		for _, path := range []string{"/", party[0].Room()} {
			p.open(path).report(path, eval[[]string](p, outside, []int64{screen.top, screen.side, screen.bottom}))
		}
	}
	if send := p.box(".confirm summary"); send.Bottom > 844-34 {
		t.Errorf("the pinned button ends at %v", send.Bottom)
	}
}

func TestOnlyALargeShrinkIsTakenForTheKeyboard(t *testing.T) {
	b := start(t)
	p := b.tabs(b.Game("decrypt", 4)[0])[0]
	p.fill("clues", "clue1", "half")
	eval[bool](p, `window.reveals = 0, window.resizes = 0, Element.prototype.scrollIntoView = () => reveals++,
		visualViewport.addEventListener('resize', () => resizes++), true`)
	for i, height := range []int64{700, 620} { // A toolbar goes, and a taller one comes.
		p.resize(360, height)
		p.until(`resizes > %s`, i)
	}
	hushtest.Equal(t, "scrolls for a toolbar", eval[int](p, `reveals`), 0)
	p.resize(360, 330)
	p.until(`reveals > 0`)
}

func TestEnterThatConfirmsAComposedWordDoesNothingElse(t *testing.T) {
	b := start(t)
	p := b.tabWith(b.Game("decrypt", 4)[0], `window.submits = 0, addEventListener('submit', () => submits++, true)`)
	for _, field := range []string{"clue1", "clue3"} {
		p.fill("clues", field, "海")
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 229})
		hushtest.Equal(t, "the focus", eval[string](p, `document.activeElement.name`), field)
	}
	hushtest.Equal(t, "forms sent", eval[int](p, `submits`), 0)
	p.press(kb.Enter)
	hushtest.Equal(t, "forms sent by a plain Enter", eval[int](p, `submits`), 1)
}

func TestSoundIsPlaybackOnlyWhileItIsOn(t *testing.T) {
	b := start(t)
	p := b.tabWith(b.Lobby("decrypt", 1)[0], `Object.defineProperty(navigator, 'audioSession', {value: {type: 'auto'}})`)
	session := func() string { return eval[string](p, `navigator.audioSession.type`) }
	p.tap("#sound")
	hushtest.Equal(t, "with sound on", session(), "playback")
	p.reload()
	p.tap("#prompt")
	hushtest.Equal(t, "at the first tap after a reload", session(), "playback")
	p.tap("#sound")
	hushtest.Equal(t, "with sound off", session(), "auto")
}
