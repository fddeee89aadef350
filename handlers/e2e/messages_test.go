package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// coveredAtAnyScroll lists the places in a scroll at which a message lies over the prompt or the clock, or is out of view.
const coveredAtAnyScroll = `(async () => {
	const faults = [], box = selector => document.querySelector(selector).getBoundingClientRect();
	for (const y of [0, 3, 30, 60, 90, 150, 0]) {
		scrollTo(0, y);
		await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
		const message = box('.toasts'), top = box('#top');
		if (message.bottom > top.top + 1 && message.top < top.bottom - 1) faults.push('covered at ' + y);
		if (message.top < -1) faults.push('out of view at ' + y);
	}
	return faults;
})()`

func TestALostRaceIsToldClearOfThePromptUntilTheGameMovesOn(t *testing.T) {
	b := start(t)
	party, l := b.Lobby("secret-codes", 2), b.link()
	party[0].Do("options", "timer", "60")
	party[0].Do("start")
	p := l.tab(party[0])
	p.resize(320, 568)
	p.fill("clue", "word", "second")
	l.spoil(map[string]fate{"events": {lost: true}, "view": {lost: true}})
	l.CloseClientConnections()
	p.wait(offlineBanner)
	p.report("the banner", eval[[]string](p, coveredAtAnyScroll))
	party[1].Do("clue", "word", "first", "number", "1")
	isPosted := false // The page stays behind until then.
	l.set(func(r *http.Request) fate {
		isPosted = isPosted || strings.HasSuffix(r.URL.Path, "/clue")
		return fate{lost: !isPosted}
	})
	p.submit("clue")
	p.sees("didn’t count")
	p.wait(form("guess"))
	p.report("the notice", eval[[]string](p, coveredAtAnyScroll))
	hushtest.Equal(t, "the notice's height", eval[int](p, `document.querySelector('.toasts').offsetHeight`), 44)
	p.checkLayout("with a notice")
	eval[bool](p, loadAxe(t)+";true")
	p.report("with a notice", eval[[]string](p, runAxe))

	b.Advance(61*time.Second, party...)
	p.inPhase("clue")
	if p.has(anyAlert) {
		t.Errorf("in the next turn: %s", p.text(anyAlert))
	}
}

func TestARefusalGoesOnceItIsMet(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[1])[0]
	p.submit("clue")
	p.sees("at least one letter")
	p.write("a")
	p.waitGone(anyAlert)

	party[0].Do("clue", "word", "hint", "number", "1")
	p.wait(form("guess"))
	p.tap("#prompt")
	p.submit("guess")
	p.sees("Tap a card first")
	p.tap(`[data-card="3"]`)
	p.waitGone(anyAlert)

	_, phone := b.intercepting()
	p = b.tabs(phone)[0]
	p.tap(".confirm summary")
	p.submit("answer")
	p.sees("under a different column")
	p.pick("123")
	p.waitGone(anyAlert)
}
