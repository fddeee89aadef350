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
				window.begunAt = performance.now();
				seen = %s.filter(part => [...document.querySelectorAll(part)].some(visible));
			}
		}).observe(root, {attributeFilter: ['data-suspense']});
		return true;
	})()`, append([]string{}, parts...))
}

const pastASecondTap = `performance.now() > begunAt + 600`

// atNextMoment runs script as the next moment's result comes out or, if early, as its suspense begins. It keeps the value in "outcome".
func (p *tab) atNextMoment(early bool, script string) {
	eval[bool](p, `new MutationObserver((_, observer) => {
		if (%s != 'suspense' in document.documentElement.dataset) return;
		observer.disconnect();
		window.outcome = String(`+script+`);
	}).observe(document.documentElement, {attributeFilter: ['data-suspense']}), true`, early)
}

func (p *tab) outcome() string { return await[string](p, `window.outcome ?? ''`) }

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
	p.watchMoments(append(spoilers, "#huddle", ".reveal", form("clues"))...)
	playTurns(party, "m")
	p.momentsBegun(1, ".reveal", form("clues"))
	p.until(pastASecondTap)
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

func TestTheSecondTapOfAMoveDoesNotSkipItsMoment(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party[2])[0]
	p.motion("no-preference")
	p.atNextMoment(true, `(document.body.click(), 'suspense' in document.documentElement.dataset)`)
	playTurns(party, "-")
	hushtest.Equal(t, "still playing", p.outcome(), "true")
}

func TestTappingThroughAnEndingPressesNothing(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	giveClue(party[0])
	p := b.tabs(party[0])[0]
	p.motion("no-preference")
	p.atNextMoment(false, `(b => [1, 2].map(() => {
		const met = document.elementFromPoint(b.x + 9, b.y + 9).closest('#curtain, button');
		return met.localName + ' ' + `+tapAt+`(b.x + 9, b.y + 9);
	}))(document.querySelector('[data-action="rematch"] button').getBoundingClientRect())`)
	party[1].Do("guess", "card", party[0].View().Cards("assassin")[0])
	hushtest.Equal(t, "what a double tap met, and whether it counted", p.outcome(), "div true,button false")

	party = b.Game("decrypt", 4)
	playTurns(party, "m-m")
	p = b.tabs(party[0])[0]
	p.motion("no-preference")
	p.atNextMoment(true, `document.querySelector('#after').checkVisibility({visibilityProperty: true})`)
	party[0].Do("name")
	hushtest.Equal(t, "the ways out while keywords are uncovered", p.outcome(), "false")
}

func TestNoButtonTakesATapWhileItCannotBeSeen(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	card := giveClue(party[0])
	p := b.tabs(party[1])[0]
	p.motion("no-preference")
	p.atNextMoment(true, `['[data-action="stop"] button', '#pencil summary', '[data-card]:not([data-found])'].map(selector => {
		const e = document.querySelector(selector), b = e.getBoundingClientRect();
		return e.contains(document.elementFromPoint(b.x + 9, b.y + 9));
	})`)
	party[1].Do("guess", "card", card)
	hushtest.Equal(t, "End turn, the pencil and a card take a tap", p.outcome(), "false,false,true")
}

func TestSealedCluesStandStillAndInViewUnderAReveal(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Lobby("decrypt", 4)
	party[0].Do("options", "pace", "together")
	party[0].Do("start")
	playTurns(party, "--")
	code := writeClues(party)
	party.Who("clues").Do("clues", "clue1", "first", "clue2", "second", "clue3", "third")
	p := b.tabs(party[1])[0]
	p.resize(320, 568)
	p.motion("no-preference")
	answerTurn(party, code, '-')
	const place = `Math.round(document.querySelector('[name="digit3"]').getBoundingClientRect().top + scrollY)`
	p.until(`document.querySelector('.reveal')?.checkVisibility({visibilityProperty: true}) && document.querySelector('[data-clue="third"]')`)
	p.onScreen(".reveal")
	p.centre(digit("1", "4"))
	p.resize(390, 844)
	before := eval[float64](p, place)
	party.Who("answer").Do("answer", hushtest.Digits("123")...)
	p.waitGone(".reveal")
	hushtest.Equal(t, "the place of the columns' feet", eval[float64](p, place), before)
}

func TestARevealComesIntoViewFromAnEmptyChatField(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party[3])[0]
	p.resize(320, 400)
	code := writeClues(party)
	p.inPhase("decode")
	p.tap("#drawer > summary")
	p.tap(form("chat") + ` [name="text"]`)
	eval[bool](p, `scrollTo(0, 9999), true`)
	answerTurn(party, code, '-')
	p.onScreen(".reveal")
}

func TestTheTelevisionKeepsItsLayoutUntilTheLastResultIsOut(t *testing.T) {
	b := start(t, dealingSamples())
	p := b.tab("the television")
	p.resize(1280, 720)
	p.motion("no-preference")
	keeps := func(party hushtest.Party, part string, end func()) {
		p.open(party[0].Room() + "/tv").tunedIn()
		width := script(`document.querySelector(%s).offsetWidth`, part)
		before := eval[string](p, `String(`+width+`)`)
		p.atNextMoment(true, width)
		end()
		hushtest.Equal(t, "the width of "+part, p.outcome(), before)
	}
	pair := b.Game("secret-codes", 2)
	giveClue(pair[0])
	keeps(pair, ".grid", func() { pair[1].Do("guess", "card", pair[0].View().Cards("assassin")[0]) })
	teams := b.Game("decrypt", 4)
	playTurns(teams, "m-")
	keeps(teams, ".score", func() { playTurns(teams, "m") })
	p.until(`document.querySelector('.confetti').getAnimations({subtree: true}).length`)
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

func TestAMomentNeverWidensThePageAndEndsWhenItsRevealIsGone(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party[2])[0]
	p.resize(320, 568)
	p.motion("no-preference")
	p.atNextMoment(false, `(document.getAnimations().forEach(a => a.pause()), document.documentElement.scrollWidth)`)
	playTurns(party, "-")
	hushtest.Equal(t, "the page's width as the tick lands", p.outcome(), "320")

	eval[bool](p, `(document.documentElement.style.setProperty('--suspense', '600000'), true)`)
	playTurns(party, "-")
	p.wait("[data-suspense]")
	writeClues(party)
	p.waitGone("[data-suspense], [data-playing]")
}
