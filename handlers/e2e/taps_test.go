package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

type box struct{ Left, Top, Right, Bottom float64 }

// box returns where an element is on the page.
func (p *tab) box(selector string) box {
	p.t.Helper()
	p.wait(selector)
	return eval[box](p, `(b => ({Left: b.left, Right: b.right, Top: b.top + scrollY, Bottom: b.bottom + scrollY}))
		(document.querySelector(%s).getBoundingClientRect())`, selector)
}

// beside reports whether two boxes share no column, so that no scroll or shift can bring one under the other's finger.
func (b box) beside(other box) bool { return b.Right <= other.Left || other.Right <= b.Left }

// tapAt is a function for the page: it taps a point, and says whether the tap was let through.
const tapAt = `((x, y) => document.elementFromPoint(x, y).dispatchEvent(
	new MouseEvent('click', {view: window, bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y})))`

func TestEndTurnDoesNotAppearWhereGuessWas(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "3")
	p := b.tabs(party[1])[0]
	p.resize(320, 568)
	guess := p.box(form("guess") + " button")
	byTouch(p, "guess", []string{"card", party[0].View().Cards("agent")[0]})
	if stop := p.box(form("stop") + " button"); !stop.beside(guess) {
		t.Errorf("End turn is at %v, and Guess was at %v", stop, guess)
	}
}

func TestASecondTapNeitherConfirmsNorClosesTheConfirmation(t *testing.T) {
	b := start(t)
	_, phone := b.intercepting()
	p := b.tabs(phone)[0]
	p.resize(320, 568)
	p.pick("123")
	send := p.box(".confirm summary")
	x, y := p.centre(".confirm summary")
	eval[bool](p, `(tap => (tap(%s, %s), tap(%s, %s), true))`+tapAt, x, y, x, y)
	if confirm := p.box(".confirm[open] button"); !confirm.beside(send) {
		t.Errorf("Confirm is at %v, and Send was at %v", confirm, send)
	}
	hushtest.Equal(t, "phase", phone.View().State("phase"), "intercept")
	p.submit("answer")
	p.inPhase("decode")
}

func TestTheHuntMovesOnceWhenBothReachForIt(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	for turn := range 9 {
		giver := party[turn%2]
		giver.Do("clue", "word", "hint", "number", "1")
		party[1-turn%2].Do("guess", "card", giver.View().Cards("bystander")[turn])
	}
	holder, other := party[0], party[1]
	p := b.tabs(other)[0]
	p.connected()
	take := p.box(form("handover") + " button")
	late := other.Form("handover")
	x, y := p.centre(form("handover") + " button")
	eval[bool](p, `addEventListener('htmx:sse:after:message', () => {
		if (document.querySelector('.guess')) window.wasLetThrough ??= `+tapAt+`(%s, %s);
	}), true`, x, y)
	holder.Do("handover")
	if give := p.box(`.guess ~ ` + form("handover") + " button"); !give.beside(take) {
		t.Errorf("Hand over is at %v, and Take over was at %v", give, take)
	}
	hushtest.Equal(t, "the tap reached the button that had just appeared", eval[bool](p, `wasLetThrough`), false)
	other.Post(late) // a tap from just before the push
	hushtest.Equal(t, "the hunt has moved", other.Can("guess"), true)
}

func TestAChosenPersonWhoLeavesIsNotReplacedByAnother(t *testing.T) {
	browserTest(t)
	for _, action := range []string{"remove", "host"} {
		t.Run(action, func(t *testing.T) {
			b := start(t)
			party := b.Game("decrypt", 6)
			p := b.tabs(party[0])[0]
			p.connected()
			list := form(action) + " select"
			seatOf := func(name string) string {
				return p.page().Find(list+` option:contains("`+name+`")`).AttrOr("value", "")
			}
			p.tap("#menu summary")
			p.unfold("#ask-" + action)
			p.submit(action)
			p.sees("Choose someone from the list first.")

			jay, finch := seatOf("Jay"), seatOf("Finch")
			p.choose(list, jay)
			party[1].Do("leave")
			p.until(`!document.querySelector(%s).innerText.includes('Wren')`, list)
			hushtest.Equal(t, "the choice, once somebody else has left", p.value(list), jay)
			stale := party[0].Form(action)
			party[2].Do("leave")
			p.sees("That person has left.")
			p.submit(action)
			p.sees("That person has left.")
			hushtest.Equal(t, "the choice", p.value(list), "")
			hushtest.Equal(t, "without script", party[0].Post(stale, "player", jay).Alert(), "That person has left.")
			hushtest.Equal(t, "with nobody chosen", party[0].Post(stale, "player", "").Alert(), "Choose someone from the list first.")
			hushtest.Equal(t, "people to choose from", party[0].View().Find(list+" option").Length(), 1+3)

			p.choose(list, finch)
			p.submit(action)
			p.waitGone("#menu[open]")
			p.showsWhatAReloadWould()
			hushtest.Equal(t, "Finch is the host or gone", party[4].Can("lock") || !party[4].Can("leave"), true)
		})
	}
}

func TestANoteIsEditedInPlaceAndErasedOnlyOnPurpose(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	phone := party[1]
	notes := func() string { return phone.View().Find(".columns em").Text() }
	p := b.tabs(phone)[0]
	p.tap("#head11 [name=note]")
	p.write("cold")
	p.checkLayout("editing a note")
	p.press(kb.Enter)
	p.wait("#head11 em")

	p.tap("#head14 [name=note]")
	p.write("ha")
	party[3].Do("note", "column", "4", "note", "a teammate's")
	p.wait("#head14 em")
	p.write("lf")
	p.tap("#prompt") // Leaving the field saves it.
	p.sees("half")
	hushtest.Equal(t, "notes", notes(), "coldhalf")

	stale := phone.Form("note")
	party[3].Do("note", "column", "1", "note", "warm")
	hushtest.Shows(t, phone.Post(stale, "note", ""), "rewritten that note")
	p.sees("warm")
	p.tap("#head11 [name=note]")
	hushtest.Equal(t, "the field", p.value("#head11 [name=note]"), "warm")
	p.press(kb.End + strings.Repeat(kb.Backspace, 4) + kb.Enter)
	p.waitGone("#head11 em")
	hushtest.Equal(t, "notes", notes(), "half")
}

func TestNotesAreSavedAndErasedWithoutScript(t *testing.T) {
	b := start(t)
	phone := b.Game("decrypt", 4)[1]
	p := b.tab("Wren").become(phone)
	withoutScript(p)
	p.open(phone.Room() + "?hold=1").tap("#head11 [name=note]")
	p.write("c")
	p.submit("note")
	p.wait("#head11 em")
	p.open(phone.Room() + "?hold=1").tap("#head11 [name=note]")
	p.press(kb.End + kb.Backspace + kb.Enter)
	p.waitGone("#head11 em")
}

func TestARuledOutCardLooksItSaysWhyAndDisarmsTheChoice(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	agentTurn(party[0], party[1], "bystander")
	agentTurn(party[1], party[0], "stop")
	open := giveClue(party[0])
	p := b.tabs(party[1])[0]
	for card, reason := range map[string]string{".ruled-out": "is a known bystander", "[data-card][data-found]": "is already found"} {
		p.tap(`[data-card="` + open + `"]`)
		p.wait(`[name="card"]:checked`)
		p.do(chromedp.MouseClickXY(p.centre(card)))
		p.sees("“" + p.page().Find(card).AttrOr("data-word", "") + "” " + reason)
		if p.has(`[name="card"]:checked`) {
			t.Errorf("the first card is still chosen after a tap on %s", card)
		}
	}
	hushtest.Equal(t, "its word", eval[string](p, `getComputedStyle(document.querySelector('.ruled-out bdi')).textDecorationLine`), "line-through")
	hushtest.Equal(t, "cards read as ruled out", strings.Count(strings.Join(p.heard("radio"), "|"), "ruled out"), 1)
	hushtest.Equal(t, "the partner's ruled-out cards", party[0].View().Find(".ruled-out").Length(), 0)
}

func TestTheFocusStaysInTheGridAfterAGuess(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "3")
	p := b.tabs(party[1])[0]
	for _, card := range party[0].View().Cards("agent")[:2] {
		p.pickByKeyboard("card", card)
		p.press(kb.Enter)
		p.wait(`[data-card="` + card + `"][data-found]`)
		p.wait(`[name="card"]:enabled:focus:not(:checked)`)
	}
}

// A page that followed them would bring another button under a double tap.
func TestThePageStaysPutWhenTheHostMovesAPlayer(t *testing.T) {
	b := start(t)
	p := b.tabs(b.Lobby("decrypt", 6)[0])[0]
	p.resize(320, 568)
	p.connected()
	eval[bool](p, `addEventListener('click', () => { window.scrolled = scrollY }), true`)
	p.tap("#seat-p3 " + form("place") + " button")
	p.wait("#group-1 #seat-p3")
	hushtest.Equal(t, "how far it has moved", eval[string](p, `new Promise(done => requestAnimationFrame(() => done(String(scrollY - scrolled))))`), "0")
}
