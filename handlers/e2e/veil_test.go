package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"hushword/handlers/hushtest"
)

// cardLook is all that tells one card from another but its word, once any fade has ended.
const cardLook = `(card => {
	document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish());
	const face = getComputedStyle(card.firstElementChild), box = card.getBoundingClientRect();
	const under = document.elementFromPoint(box.x + box.width/2, box.y + box.height/2);
	return [face.border, face.backgroundColor, face.color, getComputedStyle(card.firstElementChild, '::before').content,
		getComputedStyle(under).cursor].join();
})(document.querySelector(%s))`

// looksUnderAFinger returns how a card looks while it is hovered over, held down, and then chosen.
func (p *tab) looksUnderAFinger(card string) string {
	x, y := p.centre(card)
	var looks []string
	for _, kind := range []input.DispatchMouseEventType{"mouseMoved", "mousePressed", "mouseReleased"} {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: 1})
		looks = append(looks, eval[string](p, cardLook, card))
	}
	return strings.Join(looks, "\n")
}

func TestAHiddenKeyDoesNotShowUnderAFinger(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	allAlike := func(p *tab, when string) {
		t.Helper()
		key := p.page()
		want := p.looksUnderAFinger("#c" + key.Cards("bystander")[0])
		for _, role := range []string{"agent", "assassin"} {
			hushtest.Equal(t, when+", the looks of an "+role, p.looksUnderAFinger("#c"+key.Cards(role)[0]), want)
		}
	}
	tabs := b.tabs(party...)
	giver, guesser := tabs[0], tabs[1]
	giver.tap("#veil")
	allAlike(giver, "under a giver's veil")

	party[0].Do("clue", "word", "hint", "number", "1")
	guesser.wait(form("guess"))
	allAlike(guesser, "while guessing")
	guesser.tap("#peek-key label")
	guesser.tap("#veil")
	allAlike(guesser, "under a guesser's veil")
	if heard := strings.Join(guesser.heard("radio"), "|"); heard == "" || strings.Contains(heard, "on your key") {
		t.Errorf("under the veil, a screen reader says %q", heard)
	}
}

// legibleTyping lists the fields whose text can be read, selected or not, and the refusals that can.
const legibleTyping = `[
	...[...document.querySelectorAll('#live :is(input[dir], [name=number])')].filter(field => field.checkVisibility() &&
		[null, '::selection'].some(part => getComputedStyle(field, part).color !== 'rgba(0, 0, 0, 0)')),
	...[...document.querySelectorAll('#live .error')].filter(line => line.checkVisibility({visibilityProperty: true})),
].map(e => 'legible: ' + e.outerHTML.slice(0, 80))`

func TestTypedTextAndItsRefusalStayUnderTheVeil(t *testing.T) {
	b := start(t)
	for game, action := range map[string]string{"secret-codes": "clue", "decrypt": "clues"} {
		p := b.tabs(b.Game(game, players[game])[0])[0]
		p.submit(action)
		p.wait(form(action) + " " + anyAlert)
		hushtest.Equal(t, "the text is legible without the veil", len(eval[[]string](p, legibleTyping)) > 0, true)
		eval[bool](p, `document.querySelector('#veil').click(), true`) // As in Safari, the eye does not take the focus.
		p.waitGone("#live :focus")
		p.report(game, eval[[]string](p, legibleTyping))
	}
}

func TestALinkUnderTheVeilIsCopiedOrElseThePlayerIsToldWhy(t *testing.T) {
	b := start(t)
	robin := b.Lobby("decrypt", 1)[0]
	robin.Do("transfer")
	p := b.tabWith(robin, `Object.defineProperty(navigator, 'clipboard', {value: undefined})`) // as on plain HTTP
	p.tap("#veil")
	p.tap("#transfer [data-copy]")
	p.sees("Link copied")
	eval[bool](p, `(field => (document.body.append(field), field.focus(), true))(Object.assign(document.createElement('input'), {id: 'pasted'}))`)
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
	hushtest.Equal(t, "pasted", p.value("#pasted"), robin.View().Find("#transfer [data-link]").Text())

	eval[bool](p, `document.execCommand = () => false, true`)
	p.tap("#transfer [data-copy]")
	p.sees("Not copied. Tap the eye")
}
