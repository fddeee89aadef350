package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

// whereSlipsLie says of each slip which column it lies under, or else whether it is the largest in the tray.
const whereSlipsLie = `(() => {
	const boxes = selector => [...document.querySelectorAll(selector)].map(e => e.getBoundingClientRect());
	const slips = boxes('.digits .slip'), feet = boxes('.clue-sheet:has(.answer) .feet span');
	return slips.map(slip => {
		const x = slip.x + slip.width/2, y = slip.y + slip.height/2;
		const column = feet.findIndex(foot => foot.left < x && x < foot.right && foot.top < y && y < foot.bottom) + 1;
		return column || (slips.every(other => other === slip || other.width * 1.5 < slip.width) ? 'hand' : 'tray');
	}).join(', ');
})()`

func (p *tab) slipsLie(want string) {
	p.t.Helper()
	p.until(whereSlipsLie+` === %s`, want)
}

// aboveDrawer fails unless each element is wholly in view, and not under the drawer.
func (p *tab) aboveDrawer(selector string) {
	p.t.Helper()
	p.onScreen(selector)
	p.report(p.name, eval[[]string](p, coveredOrBelow, selector))
}

// cluesInView says of each column that takes slips whether its newest clue and its oldest can be seen, and its arrow for more.
const cluesInView = `[...document.querySelectorAll('.clue-sheet:has(.answer) .columns > div')].map(column => {
	const clues = column.querySelectorAll('li:not([hidden])'), sheet = column.parentElement.getBoundingClientRect();
	const seen = e => (b => b.top >= column.firstElementChild.getBoundingClientRect().bottom - 1 && b.bottom <= sheet.bottom)(e.getBoundingClientRect());
	const arrow = getComputedStyle(column, '::after'), blank = parseFloat(getComputedStyle(clues[0].parentElement, '::before').height);
	const cue = arrow.position === 'sticky' && column.getBoundingClientRect().bottom - blank > sheet.bottom - parseFloat(arrow.height) + 1;
	return {Newest: seen(clues[clues.length - 1]), Oldest: seen(clues[0]), Cue: cue};
})`

type columnInView struct{ Newest, Oldest, Cue bool }

func TestSlipsArePlacedAndMovedWhileNothingElseMoves(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 6)
	playTurns(party, "----------")
	writeClues(party)
	phone, mate := party[0], party[2]
	p := b.tabs(phone)[0]
	p.resize(320, 568)
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	older := 0
	for _, column := range eval[[]columnInView](p, cluesInView) {
		hushtest.Equal(t, "the newest clue is in view, and the oldest or a cue", column.Newest && (column.Oldest || column.Cue), true)
		if !column.Oldest {
			older++
		}
	}
	hushtest.Equal(t, "some column is longer than the screen", older > 0, true)

	feet := p.box(".digits")
	after := func(tap, want string) {
		t.Helper()
		p.tap(tap)
		p.slipsLie(want)
		hushtest.Equal(t, "the feet after a tap on "+tap, p.box(".digits"), feet)
	}
	p.slipsLie("hand, tray, tray")
	after(digit("1", "3"), "3, hand, tray")
	after("#col11 li:not([hidden]):nth-child(2)", "3, 1, hand")
	after(digit("3", "4"), "3, 1, 4")
	after("#heard1", "hand, 1, 4")

	mate.Do("draft", hushtest.Digits("314")...)
	mate.Do("chat", "text", "The first one has to be the same as before")
	party[1].Do("answer", hushtest.Digits("123")...)
	p.wait(".confirm")
	p.slipsLie("hand, 1, 4")
	hushtest.Equal(t, "the teammate's line is whole", eval[bool](p, `(line => line.textContent.includes('as before') &&
		line.lastElementChild.getBoundingClientRect().bottom <= line.getBoundingClientRect().bottom + 2)(document.querySelector('#peek > span'))`), true)
	p.centre("#peek > span")
	after(digit("1", "4"), "4, 1, hand")
	after(digit("3", "2"), "4, 1, 2")
	p.aboveDrawer(".confirm summary")

	p.tap("#flip")
	p.centre("#head21 [name=note]")
	p.tap("#flip")
	p.slipsLie("4, 1, 2")
	p.tap(".confirm summary")
	p.submit("answer")
	p.inPhase("clues")
	hushtest.Shows(t, hushtest.Parse(phone.View().Find("#turn10").Text()), "4·1·2")
}

func TestRoundEightNeedsNoScrolling(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	playTurns(party, "--------------")
	writer := party.Who("clues")
	p := b.tab("the phone").become(writer).open(writer.Room())
	p.resize(390, 844)
	p.tap("[data-code] summary")
	p.aboveDrawer("#top, .reveal, .write")

	writer.Do("clues", "clue1", "Donaudampfschifffahrtsgesellschaft", "clue2", strings.Repeat("a long one ", 5)+"again", "clue3", "Unwahrscheinlich")
	p.become(party[1]).open(writer.Room())
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	p.aboveDrawer("#top, .score, .digits .slip, .confirm summary")
	for _, column := range eval[[]columnInView](p, cluesInView) {
		hushtest.Equal(t, "a column", column, columnInView{Newest: true, Oldest: true})
	}
	p.fits("long-clues-in-hand", ".digits .slip")
	p.pick("123")
	p.fits("long-clues-placed", ".digits .slip")
}

func TestTheSecondEncryptorSeesTheRevealOnAShortPhone(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Lobby("decrypt", 4)
	party[0].Do("options", "pace", "together")
	party[0].Do("start")
	code := writeClues(party)
	p := b.tabs(party[1])[0]
	p.resize(320, 568)
	p.tap("[data-code] summary")
	p.fill("clues", "clue1", "half a thought")
	answerTurn(party, code, '-')
	p.aboveDrawer(".reveal")
	p.centre(".answer-key b")
}

func TestEnterDoesNotSpendTheTryAtTheKeywords(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	playTurns(party, "m-m")
	p := b.tabs(party[1])[0]
	p.fill("name", "keyword4", "honey")
	p.press(kb.Enter)
	p.wait(form("name") + " summary:focus")
	p.press(kb.Enter)
	hushtest.Equal(t, "the try is still open", party[1].Can("name"), true)
	p.submit("name")
	p.wait("#naming1 .right")
}

func TestADoubleTapPlacesOneSlipAndItsMarkerLeavesWithIt(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 6)
	playTurns(party, "--")
	writeClues(party)
	p := b.tabs(party[1])[0]
	doubleTap := func(first, second string) {
		eval[bool](p, `%s.every(selector => (document.querySelector(selector).click(), true))`, []string{first, second})
	}
	doubleTap(digit("1", "3"), "#heard1")
	p.slipsLie("3, hand, tray")
	doubleTap("#col11 ul", "#col11 ul")
	p.slipsLie("3, 1, hand")

	const markers = `[...document.querySelectorAll('.vote b')].filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.textContent).join()`
	p.until(markers + ` === 'B,A'`)
	p.tap("#heard1")
	p.until(markers + ` === 'B'`)
}

func TestTheButtonThatFinishesAMoveStaysAboveTheDrawer(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("decrypt", 4)
	p := b.tabs(party.Who("clues"))[0]
	inView := func(button string) {
		t.Helper()
		eval[bool](p, `(scrollTo(0, 0), true)`)
		p.aboveDrawer(button)
	}
	p.resize(667, 300)
	for _, clue := range []string{"clue1", "clue2", "clue3"} {
		p.fill("clues", clue, clue)
	}
	inView(".write > .btn")

	writeClues(party)
	p.become(party.Who("answer")).open(party[0].Room())
	p.resize(320, 481)
	p.pick("123")
	inView(".confirm summary")

	party = b.Game("secret-codes", 2)
	giveClue(party[0])
	p.become(party[1]).open(party[1].Room())
	inView(".guess .btn")
}
