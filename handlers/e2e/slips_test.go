package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

func TestEnterNeverSendsWhatItShouldOnlyMoveThrough(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	all := b.tabs(party[0], party[2])
	encryptor, decoder := all[0], all[1]
	for _, field := range []string{"clue3", "clue2", "clue1"} {
		encryptor.fill("clues", field, "about "+field)
	}
	encryptor.press(kb.Enter)
	encryptor.wait(`[name="clue2"]:focus`)
	encryptor.press(kb.Enter + kb.Enter)

	for i, digit := range []string{"1", "2", "3"} {
		decoder.tap(`[name="digit` + string(rune('1'+i)) + `"][value="` + digit + `"]`)
	}
	decoder.press(kb.ArrowRight + kb.Enter)
	hushtest.Eventually(t, "the new draft", func() bool { return party[2].View().Values("data-draft")[0] == "124" })
	if phase := party[2].View().State("phase"); phase != "decode" {
		t.Errorf("the phase is %q", phase)
	}
}

func TestADoubleTapDoesNotUndoItself(t *testing.T) {
	b := start(t)
	party, _ := b.intercepting()
	p := b.tabs(party[0])[0]
	p.connected()
	x, y := p.centre(form("pause") + " button")
	// The second tap comes once Resume has taken the place of Pause.
	eval[bool](p, `addEventListener('htmx:sse:after:message', () => {
		if (document.querySelector('[data-action="resume"]')) window.wasLetThrough ??= `+tapAt+`(%s, %s);
	}), true`, x, y)
	p.do(chromedp.MouseClickXY(x, y))
	p.sees("Paused")
	hushtest.Equal(t, "the second tap counted", eval[bool](p, `wasLetThrough`), false)
}

func TestCluesComeBackWhenAHeldGameGoesOn(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	p := b.tabs(party[0])[0]
	p.fill("clues", "clue2", "half written")
	party[3].Do("leave")
	p.waitGone(form("clues"))
	late := b.Phone("Kite").Join(party[0].Code)
	late.Do("new")
	late.Do("enter", "team", "2")
	party[1].Do("approve")
	p.until(`document.querySelector('[name="clue2"]')?.value === 'half written'`)
}

func TestTwoQuickOptionsBothCount(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	p := b.tabs(party[0])[0]
	p.connected()
	eval[bool](p, `[['writing', '90'], ['tokens', '11']].every(([name, value]) => {
		const e = document.querySelector('#option-' + name);
		e.value = value;
		return e.dispatchEvent(new Event('change', {bubbles: true}));
	})`)
	hushtest.Eventually(t, "both options", func() bool {
		options := party[1].View().Find(".options").Text()
		return strings.Contains(options, "1:30") && strings.Contains(options, "11")
	})
}

func TestTheOpponentsAnswerLeavesADraftAndItsFocusAlone(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	party.Steps(5)
	p := b.tabs(party.Who("draft"))[0]
	const picked = `[name="digit2"][value="4"]`
	p.tap("#heard2")
	p.tap(picked)
	party.Steps(1)
	p.wait(form("answer") + " " + picked + ":checked:focus")

	p.tap("#veil")
	p.slipsLie("hand, tray, tray")
}
