package e2e

import (
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

const (
	offlineBanner = "#offline:not(:empty)"
	anyAlert      = `[role="alert"]`
)

func digit(place, value string) string { return `[name="digit` + place + `"][value="` + value + `"]` }

// pick places the three slips. They come to hand by themselves unless some are placed already.
func (p *tab) pick(code string) {
	p.t.Helper()
	p.wait(".digits")
	begun := p.has(".digits :checked")
	for i := range code {
		if begun {
			p.tap("#heard" + strconv.Itoa(i+1))
		}
		p.tap(digit(strconv.Itoa(i+1), code[i:i+1]))
	}
}

// skipAhead moves the page's own clock on.
func (p *tab) skipAhead(d time.Duration) {
	eval[bool](p, `(now => { Date.now = () => now() + %s; return true })(Date.now)`, d.Milliseconds())
}

// intercepting returns a timed game of Decrypt in which an interception is due, and who may send it.
func (b *browser) intercepting() (hushtest.Party, *hushtest.Phone) {
	party := b.Lobby("decrypt", 4)
	party[0].Do("options", "timer", "60")
	party[0].Do("start")
	party.Steps(5)
	return party, party.Who("answer")
}

func TestDigitsPickedDuringAnOutageCountWhenTimeRunsOut(t *testing.T) {
	browserTest(t)
	for _, outage := range []string{"offline", "restart"} {
		t.Run(outage, func(t *testing.T) {
			b := start(t)
			party, phone := b.intercepting()
			l, code := b.link(), party.Code()
			p := l.tab(phone)
			begin, end := l.fail, l.mend
			if outage == "restart" {
				begin, end = b.Stop, b.Resume
			}
			begin()
			p.pick(code)
			p.sees("Still trying")
			end()
			hushtest.Eventually(t, "the draft", func() bool { return phone.View().Values("data-draft")[0] == code })
			p.waitGone(anyAlert)
			b.Advance(61*time.Second, party...)
			party.Steps(1)
			p.wait(`.pips.good[data-count="1"]`)
		})
	}
}

func TestAnOptionSetOfflineIsSentLaterAndAlone(t *testing.T) {
	b := start(t)
	party, l := b.Lobby("secret-codes", 2), b.link()
	p := l.tab(party[0])
	l.fail()
	p.choose("#option-answering", "60")
	p.sees("Still trying")
	party[0].Do("options", "tokens", "11")
	l.mend()
	p.until(`document.querySelector('#option-answering [selected]').value === '60'`)
	p.showsWhatAReloadWould()
	hushtest.Equal(t, "tokens", p.value("#option-tokens"), "11")
	sent, err := url.ParseQuery(l.requests("options")[0])
	hushtest.Must(t, err)
	hushtest.Equal(t, "the post", sent.Encode(), "answering=60&match=0&step=0")
}

func TestAChangeThatCannotBeSentIsVisiblyUndone(t *testing.T) {
	b := start(t)
	party, l := b.Lobby("secret-codes", 2), b.link()
	p := l.tab(party[0])
	l.fail()
	p.choose("#option-answering", "60")
	p.sees("Still trying")
	p.skipAhead(time.Minute)
	p.sees("Check your connection")
	hushtest.Equal(t, "the timer", p.value("#option-answering"), "0")
	l.mend()
	p.waitGone(offlineBanner)
	p.tap("#notice [data-dismiss]")
	p.waitGone(anyAlert)
	p.showsWhatAReloadWould()
}

func TestAnOptionChangedInASecondTabOverrulesTheFirst(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	all := b.tabs(party[0], party[0])
	for i, seconds := range []string{"60", "90", "0", "60"} {
		all[i%2].choose("#option-answering", seconds)
		all[1-i%2].until(`document.querySelector('#option-answering').value === %s`, seconds)
	}
}

func TestAMoveWhoseAnswerIsLostCountsOnceAndLeavesNoMessage(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	giver, guesser := l.tab(party[0]), l.tab(party[1])
	for _, p := range []*tab{giver, guesser} {
		eval[bool](p, `window.told = '', new MutationObserver(() => { told += document.querySelector('#notice').textContent })
			.observe(document.querySelector('#notice'), {subtree: true, childList: true}), true`)
	}
	for _, f := range []fate{{answerLost: true}, {answerLost: true, cut: true}} {
		move := func(p *tab, action string, fields ...string) {
			before := len(l.requests(action))
			l.spoilOnce(action, f)
			byTouch(p, action, fields)
			hushtest.Eventually(t, "the repeat", func() bool { return len(l.requests(action)) > before+1 })
			p.showsWhatAReloadWould()
			p.waitGone(anyAlert)
		}
		move(giver, "clue", "word", "hint", "number", "2")
		move(guesser, "guess", "card", giver.page().Cards("agent")[0])
		move(guesser, "stop")
		giver, guesser = guesser, giver
	}
	for _, p := range []*tab{giver, guesser} {
		if told := eval[string](p, `told`); strings.Contains(told, "moved on") {
			t.Errorf("%s was told %q", p.name, told)
		}
	}
	view := party[0].View()
	hushtest.Equal(t, "found, and tokens", view.State("found")+" "+view.State("tokens"), "2 7")
}

func TestASecondGuessOnASlowLinkFollowsTheFirstUnlessThatEndsTheTurn(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	party[0].Do("clue", "word", "hint", "number", "0")
	key := party[0].View()
	agents := key.Cards("agent")
	p := l.tab(party[1])
	guessBoth := func(cards ...string) {
		l.spoil(map[string]fate{"guess": {lost: true}})
		for _, card := range cards {
			byTouch(p, "guess", []string{"card", card})
		}
		p.wait(form("guess") + "[data-busy]")
		l.spoil(map[string]fate{"guess": {lag: 300 * time.Millisecond}})
	}
	guessBoth(agents[0], agents[1])
	p.wait(`#state[data-found="2"]`)
	guessBoth(key.Cards("bystander")[0], agents[2])
	p.sees("didn’t count")
	hushtest.Equal(t, "found", party[0].View().State("found"), "2")
}

func TestASecondTapBetweenThePushAndTheAnswerSendsNothing(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	party[0].Do("clue", "word", "hint", "number", "0")
	agents := party[0].View().Cards("agent")
	p := l.tab(party[1])
	l.spoil(map[string]fate{"guess": {answerLost: true}})
	byTouch(p, "guess", []string{"card", agents[0]})
	p.wait(`#state[data-found="1"]`)
	p.until(`document.querySelector(%s).requestSubmit() ?? true`, form("guess"))
	l.mend()
	byTouch(p, "guess", []string{"card", agents[1]})
	p.wait(`#state[data-found="2"]`)
	for _, body := range l.requests("guess") {
		if !strings.Contains(body, "card=") {
			t.Errorf("a guess without a card was sent: %s", body)
		}
	}
}

func TestEndTurnOnASlowLinkFollowsTheGuessBeforeIt(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	party.Steps(2)
	p := l.tab(party[1])
	l.fail()
	byTouch(p, "guess", []string{"card", party[0].View().Cards("agent")[0]})
	p.submit("stop")
	p.wait(form("stop") + "[data-busy]")
	l.mend()
	p.wait(`#state[data-phase="clue"][data-found="2"]`)
}

func TestEndTurnIsDroppedWithTheGuessBeforeIt(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	party.Steps(2)
	p := l.tab(party[1])
	l.spoil(map[string]fate{"guess": {lost: true}})
	byTouch(p, "guess", []string{"card", party[0].View().Cards("agent")[0]})
	p.sees("Still trying")
	p.skipAhead(40 * time.Second) // End turn's own minute will not have run out.
	p.submit("stop")
	p.tap("#pencil summary")
	p.tap(".pencils button")
	p.skipAhead(30 * time.Second)
	p.wait(`.pencils [aria-pressed="true"]`) // The mark waited behind both, and depends on neither.
	p.sees("no longer being sent. Check your connection. What you did after it wasn’t sent.")
	p.waitGone("[data-busy]")
	hushtest.Equal(t, "posts of End turn", len(l.requests("stop")), 0)
	hushtest.Equal(t, "the phase", party[0].View().State("phase"), "guess")
}

func TestStartIsDroppedWithARefusedOptionBeforeIt(t *testing.T) {
	b := start(t)
	party, l := b.Lobby("secret-codes", 2), b.link()
	p := l.tab(party[0])
	l.spoil(map[string]fate{"options": {lost: true}})
	eval[bool](p, `document.querySelector('#option-tokens').add(new Option('99')), true`)
	p.choose("#option-tokens", "99")
	p.submit("start")
	p.wait(form("start") + "[data-busy]")
	l.mend()
	p.sees("What you did after it wasn’t sent.")
	p.waitGone("[data-busy]")
	hushtest.Equal(t, "posts of Start", len(l.requests("start")), 0)
}
