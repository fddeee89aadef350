package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// coveredOrBelow lists the elements that cannot be seen whole without scrolling, above a drawer that lies along the bottom.
const coveredOrBelow = `(() => {
	const drawer = document.querySelector('#drawer'), fixed = drawer && getComputedStyle(drawer).position === 'fixed';
	const edge = fixed ? drawer.getBoundingClientRect() : {top: innerHeight, left: 0};
	return [...document.querySelectorAll(%s)].filter(e => (b => b.bottom > (b.right > edge.left ? edge.top : innerHeight) + 1)(e.getBoundingClientRect()))
		.map(e => 'out of view: ' + e.outerHTML.slice(0, 80));
})()`

func TestATurnOnTheGridNeedsNoScrollingAndMovesNoCard(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	p := b.tabs(party[1])[0]
	places := map[int64]string{}
	check := func(phase string) {
		for _, size := range [][2]int64{{320, 568}, {390, 844}, {667, 375}, {1280, 720}} {
			p.resize(size[0], size[1])
			p.until(`document.querySelector('#drawer').open === %s`, size[0] == 1280)
			where, parts := fmt.Sprintf("%s at %d px", phase, size[0]), "[data-card], #given, .counts, #act button"
			if size[1] > 700 {
				parts += ", #hint, .tools"
			}
			p.report(where, eval[[]string](p, coveredOrBelow, parts))
			place := eval[string](p, `(b => [b.x, b.y].map(Math.round).join())(document.querySelector('#c24').getBoundingClientRect())`)
			if places[size[0]] == "" {
				places[size[0]] = place
			}
			hushtest.Equal(t, where+", the last card's place", place, places[size[0]])
		}
	}
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	check("giving")
	card := giveClue(party[0])
	p.wait(form("guess"))
	check("guessing")
	party[1].Do("guess", "card", card)
	p.wait(form("stop"))
	check("guessing again")
}

func TestLongWordsOfARoomsOwnAreWholeOrBreakWithAHyphen(t *testing.T) {
	own := []string{"Alexandria", "The Leaning Tower of Pisa", "Llanfairpwllgwyngyllgogerychwy", "Weihnachtsmarktbude", "MAMMOTHWORMWOOD"}
	for _, sample := range sampleWords[len(own):] {
		own = append(own, sample[0])
	}
	b := start(t, dealing(own))
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "Rindfleischetikettierungsueberwachungsam", "number", "2")
	p := b.tabs(party[1])[0]
	p.fits("own-words", "#clue")
	for _, size := range screens {
		p.resize(size[0], size[1])
		p.report("the clue", eval[[]string](p, strings.Replace(brokenWords, "[data-card] bdi", "#clue bdi", 1)))
		hushtest.Equal(t, "the lines of Alexandria", eval[int](p, `(e => Math.round(e.offsetHeight / parseFloat(getComputedStyle(e).fontSize)))
			(document.querySelector('[data-word="Alexandria"] bdi'))`), 1)
		hushtest.Equal(t, "the clue leaves its slip", eval[bool](p, `(e => e.scrollWidth > e.clientWidth)(document.querySelector('#clue strong'))`), false)
		if *galleryDir != "" {
			p.screenshot(filepath.Join(*galleryDir, fmt.Sprintf("own-words-%d.png", size[0])))
		}
	}
}

func TestAFinishedBoardHasItsLegendBesideIt(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	giveClue(party[0])
	party[1].Do("guess", "card", party[0].View().Cards("assassin")[0])
	p := b.tabs(party[0])[0]
	p.resize(320, 568)
	eval[bool](p, `document.querySelector('.legend').scrollIntoView(), true`)
	p.onScreen(".legend", "[data-card]")
	for _, animal := range []string{".a-player0", ".a-player1"} {
		hushtest.Equal(t, "in the legend", p.has(".legend "+animal), true)
		hushtest.Equal(t, "agents and assassins with "+animal, p.page().Find(".end "+animal).Length(), 12)
	}
}
