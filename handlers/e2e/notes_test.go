package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

func TestMarksFillInTheNumberAndAPreparedClueWaitsForItsTurn(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	robin, wren := party[0], party[1]
	p, agents := b.tabs(robin)[0], robin.View().Cards("agent")
	for _, card := range agents[:3] {
		p.tap("#meant0-" + card)
	}
	p.fill("clue", "word", "first")
	p.submit("clue")
	p.wait(`[data-clue="first"][data-number="3"]`)
	hushtest.Equal(t, "marks left over", p.has("[name=meant]:checked"), false)

	p.fill("prepare", "word", "second")
	p.tap("#meant1-" + agents[5])
	p.sees("“second”, 1")
	p.tap("#pencil summary")
	p.tap("#pencil7")
	p.wait(`#pencil7[aria-pressed="true"]`)
	p.tap("#pencil summary")
	wren.Do("guess", "card", robin.View().Cards("bystander")[0])
	wren.Do("clue", "word", "other", "number", "1")
	p.wait(form("guess"))
	hushtest.Equal(t, "a card is chosen", p.has("[name=card]:checked"), false)
	robin.Do("guess", "card", wren.View().Cards("bystander")[1])
	p.wait(form("clue") + " #meant1-" + agents[5] + ":checked")
	p.tap(`[name="word"]`)
	p.press(kb.Enter)
	p.wait(`[data-clue="second"][data-number="1"]`)
}

func TestTheSecondEncryptorKeepsTypingWhileTheFirstTurnIsPlayed(t *testing.T) {
	b := start(t)
	party := b.Lobby("decrypt", 4)
	party[0].Do("options", "pace", "together")
	party[0].Do("start")
	p := b.tabs(party[1])[0]
	p.fill("clues", "clue1", "one")
	p.fill("clues", "clue2", "two")
	p.fill("clues", "clue3", "thr")
	code := party[0].View().Values("data-code")[0]
	party[0].Do("clues", "clue1", "a", "clue2", "b", "clue3", "c")
	party[2].Do("answer", hushtest.Digits(code)...)
	p.wait(".reveal")
	p.write("ee")
	p.submit("clues")
	p.wait(`[data-clue="three"]`)
}

func TestATabInTheBackgroundShowsItsTurn(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "1")
	p := b.tabs(party[0])[0]
	p.connected()
	eval[bool](p, `Object.defineProperty(document, 'hidden', {value: true}), document.dispatchEvent(new Event('visibilitychange'))`)
	hushtest.Eventually(t, "the stream to close", func() bool { return b.Server.Streams() == 0 })
	party[1].Do("guess", "card", party[0].View().Cards("bystander")[0])
	party[1].Do("clue", "word", "other", "number", "1")
	p.until(`document.title.includes('Your move') && document.querySelector('[rel=icon]').href.includes('icon-turn')`)
}

func TestOneTapSendsAYourTurnLink(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "1")
	p, want := b.tabs(party[0])[0], "Your turn in Secret Codes: "+b.URL+party[0].Room()
	eval[bool](p, `Object.defineProperty(navigator, 'clipboard', {value: undefined}), document.documentElement.classList.remove('can-share'),
		addEventListener('copy', () => { window.sent = String(getSelection()) }), true`)
	p.tap("#nudge [data-copy]")
	p.sees("Copied")
	hushtest.Equal(t, "copied", eval[string](p, `sent`), want)
	eval[bool](p, `navigator.share = async ({text}) => { window.shared = text }, document.documentElement.classList.add('can-share'), true`)
	p.tap("#nudge [data-share]")
	p.until(`window.shared === %s`, want)
}

func TestChangingLanguageKeepsTheName(t *testing.T) {
	b := start(t)
	for action, path := range map[string]string{"create": "/", "join": b.Lobby("decrypt", 1)[0].Room()} {
		p := b.tab("Wren").open(path)
		p.fill(action, "name", "Wren")
		p.tap(`[name="locale"][value="de"]`)
		p.until(`document.documentElement.lang === 'de' && document.getElementById(%s)?.value === 'Wren'`, action+"-name")
	}
}

func TestMarksForAClueThatIsNotSentSurviveAReloadAndAPartnersFirstClue(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	p, agent := b.tabs(party[0])[0], party[0].View().Cards("agent")[0]
	p.tap("#meant0-" + agent)
	p.reload()
	p.wait("#meant0-" + agent + ":checked")
	party[1].Do("clue", "word", "first", "number", "1")
	p.wait(form("guess"))
	party[0].Do("guess", "card", party[1].View().Find(`[data-key="bystander"]:not(#c`+agent+`)`).AttrOr("data-card", ""))
	p.wait("#meant0-" + agent + ":checked")
}

func TestThePencilIsPutAwayWhenAMoveIsDue(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "first", "number", "1")
	party[1].Do("guess", "card", party[0].View().Cards("bystander")[0])
	p := b.tabs(party[0])[0]
	p.tap("#pencil summary")
	party[1].Do("clue", "word", "second", "number", "1")
	p.waitGone("#pencil[open]")
}

func TestOnASlowLinkTheNextNoteOrLineIsNotAddedToTheLast(t *testing.T) {
	b := start(t)
	phone, l := b.Game("decrypt", 4)[1], b.link()
	p := l.tab(phone)
	l.spoil(map[string]fate{"note": {lost: true}, "chat": {lost: true}})
	for _, typed := range [][2]string{{"#head11 [name=note]", "lance"}, {"#head12 [name=note]", "football"}, {"[name=text]", "first"}} {
		if typed[0] == "[name=text]" {
			p.tap("#drawer > summary")
		}
		p.tap(typed[0])
		p.write(typed[1])
		p.press(kb.Enter)
	}
	p.write("second")
	l.mend()
	p.until(`[...document.querySelectorAll('.head em')].map(e => e.textContent).join() === 'lance,football'`)
	p.until(`document.querySelector('[name=text]').value === 'second'`)
}

func TestAPencilMarkShowsAtOnceAsPending(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	p := l.tab(party[0])
	const pendingMark = `(s => s.content !== 'none' && s.borderStyle === 'dashed')(getComputedStyle(document.querySelector('#c7'), '::after'))`
	p.tap("#pencil summary")
	l.spoil(map[string]fate{"pencil": {lost: true}})
	p.tap("#pencil7")
	p.tap("#pencil8")
	party[1].Do("rename", "name", "Magpie") // This redraws the whole view.
	p.sees("Magpie")
	hushtest.Equal(t, "a dashed mark", eval[bool](p, pendingMark), true)
	hushtest.Equal(t, "a solid mark", p.has(".pencilled"), false)
	const flipVeil = `document.querySelector('#veil').click(), true` // "Still trying" lies over the eye.
	eval[bool](p, flipVeil)
	hushtest.Equal(t, "a dashed mark under the veil", eval[bool](p, pendingMark), false)
	eval[bool](p, flipVeil)
	p.tap("#pencil8") // A second tap takes it back.
	p.waitGone("#c8[data-pending]")

	l.mend()
	p.waitGone("[data-busy]")
	p.wait("#c7:not([data-pending]) .pencilled")
	hushtest.Equal(t, "marks on the server", party[0].View().Find(".pencilled").Length(), 1)

	l.spoil(map[string]fate{"pencil": {lost: true}})
	p.tap("#pencil7")
	p.wait(`#c7[data-pending="off"]`)
	p.skipAhead(time.Minute)
	p.sees("no longer being sent")
	p.wait("#c7:not([data-pending]) .pencilled")
}
