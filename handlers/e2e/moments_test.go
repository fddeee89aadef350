package e2e

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// watchMoments counts the moments that begin, and notes which of these parts could be seen at the start of the last.
func (p *tab) watchMoments(parts ...string) {
	eval[bool](p, `(() => {
		Object.assign(window, {begun: 0, seen: []});
		const root = document.documentElement, visible = e => e.checkVisibility({opacityProperty: true});
		new MutationObserver(() => {
			if ('suspense' in root.dataset) {
				begun++;
				seen = %s.filter(part => [...document.querySelectorAll(part)].some(visible));
			}
		}).observe(root, {attributeFilter: ['data-suspense']});
		return true;
	})()`, append([]string{}, parts...))
}

func (p *tab) momentsBegun(n int, seen ...string) {
	p.t.Helper()
	p.until(`begun >= %s`, n)
	hushtest.Equal(p.t, "moments begun", eval[int](p, `begun`), n)
	hushtest.Equal(p.t, "seen before the result", eval[string](p, `seen.join()`), strings.Join(seen, ","))
}

func TestARevealPlaysOnceHidesItsResultAndHoldsNobodyUp(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party[1])[0]
	p.motion("no-preference")
	spoilers := []string{"#news", ".pips", ".columns li", ".attempt td i", "#verdict"}
	p.watchMoments(append(spoilers, ".reveal", form("clues"))...)
	playTurns(party, "m")
	p.momentsBegun(1, ".reveal", form("clues"))
	p.tap("[data-code] summary")
	hushtest.Equal(t, "playing after a tap", p.has("[data-playing]"), false)

	party[3].Do("chat", "text", "unrelated")
	party[2].Do("rename", "name", "Magpie")
	p.sees("Magpie")
	p.momentsBegun(1, ".reveal", form("clues"))
	p.reload()
	p.watchMoments(spoilers...)
	party[2].Do("rename", "name", "Jackdaw")
	p.sees("Jackdaw")
	p.momentsBegun(0)
	hushtest.Equal(t, "animations after a reload", eval[int](p, `document.querySelector('.reveal').getAnimations({subtree: true}).length`), 0)

	playTurns(party, "-")
	p.momentsBegun(1)
	playTurns(party, "m")
	p.momentsBegun(2)
	p.until(`document.querySelector('#verdict').checkVisibility() && !('suspense' in document.documentElement.dataset)`)
}

func TestACardIsTurnedBeforeAnythingTellsItsResult(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	giveClue(party[0])
	p := b.tabs(party[1])[0]
	p.motion("no-preference")
	p.watchMoments("#news", "#meter", ".log", ".end", "#verdict", "#curtain", "[data-turned]")
	party[1].Do("guess", "card", party[0].View().Cards("assassin")[0])
	p.momentsBegun(1, "[data-turned]")
	p.until(`document.querySelector('#curtain').checkVisibility({opacityProperty: true})`)
	p.waitGone("[data-playing]")
	hushtest.Equal(t, "the curtain afterwards", eval[bool](p, `document.querySelector('#curtain').checkVisibility()`), false)
}

func TestAMomentStandsStillUnderReducedMotion(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party[3])[0]
	p.motion("reduce")
	playTurns(party, "m")
	p.wait("[data-playing]")
	hushtest.Equal(t, "suspense", eval[string](p, `getComputedStyle(document.documentElement).getPropertyValue('--suspense')`), "0")
	hushtest.Equal(t, "animations", eval[int](p, `document.getAnimations().length`), 0)
	p.onScreen(".answer-key", ".attempt .a-miss")
}

func TestHelpOpensOverTheGameAtThePartForThePhase(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[1])[0]
	const parts = `[...document.querySelectorAll('[data-during]')].filter(e => e.checkVisibility()).map(e => e.dataset.during).join()`
	p.tap("#help summary")
	hushtest.Equal(t, "the part shown", eval[string](p, parts), "clue")
	giveClue(party[0])
	p.inPhase("guess")
	hushtest.Equal(t, "the part shown", eval[string](p, parts), "guess")
	p.onScreen(`[data-during="guess"]`)
	p.tap("#help summary")
	hushtest.Equal(t, "once it is closed", eval[string](p, parts), "")
}
