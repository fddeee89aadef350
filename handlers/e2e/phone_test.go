package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"hushword/handlers/hushtest"
)

// connected waits until the tab's stream is open.
func (p *tab) connected() { p.until(`document.querySelector('#live')._htmx?.sse?.reader`) }

func TestAPushKeepsTextCaretFocusAndTheRefusal(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[0])[0]
	p.fill("clue", "word", "WHALE")
	p.submit("clue")
	p.wait(form("clue") + ` [role="alert"]`)
	eval[bool](p, `document.activeElement.setSelectionRange(2, 2), true`)

	party[1].Do("rename", "name", "Magpie") // This redraws the whole view.
	p.sees("Magpie")
	p.write("-")
	if got := p.value(`[name="word"]`); got != "WH-ALE" {
		t.Errorf("the field holds %q", got)
	}
	if got := p.text(form("clue") + ` [role="alert"]`); !strings.Contains(got, "on the board") {
		t.Errorf("the refusal is now %q", got)
	}
}

func TestATakenNameIsKeptAtTheDoor(t *testing.T) {
	b := start(t)
	party := b.Lobby("decrypt", 1)
	p := b.tab("Wren").open("/")
	p.fill("join", "code", b.URL+party[0].Room())
	p.fill("create", "name", "robin")
	p.submit("join")
	p.sees("already in this room")
	p.connected()
	party[0].Do("game", "game", "secret-codes")
	p.sees("Secret Codes")
	if got := p.value(`[name="name"]`); got != "robin" || !p.has(`[role="alert"]`) {
		t.Errorf("after a push the field holds %q", got)
	}
	p.fill("join", "name", "Wren")
	p.submit("join")
	p.wait("#lobby")
}

func TestHalfWrittenCluesSurviveAReloadButNotTheTurn(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	p := b.tabs(party[0])[0]
	if eval[bool](p, `document.querySelector('.covered').checkVisibility({visibilityProperty: true})`) {
		t.Error("the code shows before it is tapped")
	}
	p.fill("clues", "clue1", "half")
	p.fill("clues", "clue3", "written")
	p.reload()
	if got := p.value(`[name="clue1"]`) + p.value(`[name="clue2"]`) + p.value(`[name="clue3"]`); got != "halfwritten" {
		t.Errorf("after a reload the clues are %q", got)
	}
	party[0].Do("redeal")
	p.until(`document.querySelector('[name="clue1"]').value === ''`)
}

func TestASleepingPhoneWakesToTheCurrentView(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[0])[0]
	p.connected()
	const sleep = `Object.defineProperty(document, 'hidden', {value: %s, configurable: true}), document.dispatchEvent(new Event('visibilitychange'))`
	eval[bool](p, sleep, true)
	hushtest.Eventually(t, "the stream to close", func() bool { return b.Server.Streams() == 0 })
	party.Steps(3)
	eval[bool](p, sleep, false)
	p.wait(`#state[data-found="2"]`)
}

func TestAProxysErrorPagesLeaveThePageWholeAndAMoveIsSentAfterThem(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	p := l.tab(party[0])
	l.fail()
	p.wait(offlineBanner)
	p.fill("clue", "word", "patience")
	p.submit("clue")
	p.sees("No answer from the server")
	if p.value(`[name="word"]`) != "patience" || strings.Contains(p.text("body"), "proxy") {
		t.Error("the proxy's error damaged the page")
	}
	l.mend()
	p.wait(`[data-clue="patience"]`)
	p.waitGone(offlineBanner + ", " + anyAlert)

	// The page loads while its stream cannot.
	l.spoil(map[string]fate{"events": {lost: true}})
	p.reload()
	party.Steps(1)
	p.wait(`#state[data-found="1"]`)
}

func TestOnlyAConfirmedTapGuesses(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[1])[0]
	party[0].Do("clue", "word", "hint", "number", "3")
	p.wait(form("guess"))
	p.until(`document.title.includes('Your move')`)
	p.onScreen("[data-card]", "#clue", "#prompt", form("guess")+" button", "#hint")
	card := `[data-card="` + party[0].View().Cards("agent")[0] + `"]`

	x, y := p.centre(card)
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove"} {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y - 30*float64(i)}}})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	if p.has(`[name="card"]:checked`) {
		t.Error("a brush chose a card")
	}
	p.reload() // ends the fling
	p.tap(card)
	p.tap(card)
	p.wait(`[name="card"]:checked`)
	if found := party[0].View().State("found"); found != "0" {
		t.Fatalf("%s found before any confirmation", found)
	}

	eval[bool](p, `(b => { b.click(); b.click(); return true })(document.querySelector(%s))`, form("guess")+" button")
	p.wait(card + "[data-found]")
	p.waitGone("[data-busy]")
	if p.has(`[role="alert"]`) || party[0].View().State("found") != "1" {
		t.Errorf("a double tap gave %q", p.text(`[role="alert"]`))
	}
}

func TestCluesAndAnswerStayOnScreenWhileTheHistoryScrolls(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	playTurns(party, "--------------")
	writeClues(party)
	p := b.tabs(party[1])[0]
	p.resize(320, 568)
	pinned := []string{".theirs .head", ".digits", ".confirm summary"}
	p.onScreen(pinned...)
	if !eval[bool](p, `(h => { h.scrollTop = 1e4; return h.scrollTop > 0 })(document.querySelector('.theirs .columns'))`) {
		t.Error("the history does not scroll")
	}
	p.onScreen(pinned...)

	p.tap("#drawer > summary")
	p.tap(form("chat") + ` [name="text"]`)
	p.resize(360, 330) // as when the keyboard opens
	p.until(`(b => b.top >= 0 && b.bottom <= innerHeight + 1)(document.querySelector(%s).getBoundingClientRect())`, form("chat")+" button")
	p.onScreen(form("chat") + ` [name="text"]`)
}

func TestSecretsCanBeHiddenFromTheNeighbourAndStayHidden(t *testing.T) {
	b := start(t)
	looks := `new Set([...document.querySelectorAll('[data-card] > *')].map(e =>
		(s => s.border + s.backgroundColor)(getComputedStyle(e)) + getComputedStyle(e, '::before').content)).size`
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "1")
	for _, p := range b.tabs(party...) {
		if p.has(form("guess")) {
			hushtest.Equal(t, "the looks of a guesser's cards", eval[int](p, looks), 1)
			p.tap("#peek-key label")
			p.until(looks + " === 3")
		}
		if n := eval[int](p, looks); n != 3 {
			t.Errorf("%s's key has %d looks", p.name, n)
		}
		p.tap("#veil")
		p.reload()
		if n := eval[int](p, looks); n != 1 {
			t.Errorf("%s's hidden key has %d looks", p.name, n)
		}
	}

	p := b.tabs(b.Game("decrypt", 4)[0])[0]
	p.tap("[data-code] summary")
	p.tap("#veil")
	for _, keyword := range p.page().Values("data-keyword") {
		if strings.Contains(p.text("#live"), keyword) {
			t.Errorf("%s still shows", keyword)
		}
	}
}

func TestCopyingWorksWithoutAClipboard(t *testing.T) {
	b := start(t)
	party := b.Lobby("decrypt", 1)
	p := b.tabs(party[0])[0]
	eval[bool](p, `Object.defineProperty(navigator, 'clipboard', {value: undefined}), // as on plain HTTP
		addEventListener('copy', () => { window.copied = String(getSelection()) }), true`)
	p.tap("#ticket [data-copy]")
	p.sees("Link copied")
	if got := eval[string](p, `copied`); got != b.URL+party[0].Room() {
		t.Errorf("copied %q", got)
	}
}

func TestAFirstVisitIsLight(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 12)
	for _, path := range []string{"/", party[0].Room()} {
		p := b.tab("Robin").become(party[0]).open(path)
		eval[bool](p, `document.fonts.ready.then(() => true)`)
		const sum = `[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
			.filter(e => e.name.includes(%s)).reduce((sum, e) => sum + e[%s], 0)`
		scripts, total := eval[int](p, sum, ".js", "encodedBodySize"), eval[int](p, sum, "", "transferSize")
		t.Logf("%s: %d bytes of script, %d in all", path, scripts, total)
		if scripts < 10_000 || scripts > 36_000 || total > 150_000 {
			t.Errorf("%s is %d bytes, %d of them script", path, total, scripts)
		}
	}
}
