package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"hushword/handlers/hushtest"
)

// tunedIn waits until a television's stream has brought its first view.
func (p *tab) tunedIn() { p.t.Helper(); p.wait(`[data-stream="open"]`) }

// differenceFromServer is empty if pushes have left the page as the server would draw it now.
const differenceFromServer = `fetch(location.pathname + '/view').then(answer => answer.text()).then(html => {
	const wanted = document.createElement('main'), shown = document.querySelector('#live');
	wanted.innerHTML = html;
	const same = shown.childNodes.length == wanted.childNodes.length && [...shown.childNodes].every((n, i) => n.isEqualNode(wanted.childNodes[i]));
	return same ? '' : shown.innerHTML + '\n' + wanted.innerHTML;
})`

func TestPushesLeaveTheTelevisionAsAFreshPageWouldBe(t *testing.T) {
	b := start(t)
	party, p := b.Lobby("decrypt", 4), b.tab("the television")
	p.open(party[0].Room() + "/tv").tunedIn()
	hushtest.Equal(t, "it has htmx, or behaves as without script", eval[bool](p, `!!window.htmx || document.documentElement.matches('.plain')`), false)
	eval[bool](p, `window.state = document.querySelector('#state'), true`)
	catchesUp := func() {
		t.Helper()
		if !eventually(func() bool { return eval[string](p, differenceFromServer) == "" }) {
			t.Fatalf("the page and the server differ:\n%s", eval[string](p, differenceFromServer))
		}
	}
	for _, game := range []string{"decrypt", "rival-agents"} {
		party[0].Do("game", "game", game)
		party[0].Do("start")
		for range 6 {
			party.Steps(1)
			catchesUp()
		}
		party.Finish()
		catchesUp()
		party[0].Do("lobby")
		catchesUp()
	}
	hushtest.Equal(t, "#state was changed in place", eval[bool](p, `state.isConnected`), true)
}

func TestTheTelevisionOutlastsASilentStreamAProxysErrorsAndAnUpgrade(t *testing.T) {
	b := start(t)
	party, _ := b.intercepting()
	l, p := b.link(), b.tab("the television")
	p.runFirst(`window.streams = 0; EventSource = class extends EventSource { constructor(url) { super(url); streams++ } }`)
	p.do(chromedp.Navigate(l.URL + party[0].Room() + "/tv"))
	p.tunedIn()

	// Two pings are overdue, and the clock has run on meanwhile.
	p.skipAhead(40 * time.Second)
	p.until(`/^0:[12]\d$/.test(document.querySelector('[role=timer]').textContent)`)
	p.until(`streams > 1`)
	p.tunedIn()

	l.fail()
	p.wait(offlineBanner)
	p.sees("?:??")
	party.Steps(1)
	l.spoil(map[string]fate{"view": {lost: true}})
	p.inPhase("decode")
	p.waitGone(offlineBanner)

	eval[bool](p, `window.isOld = true, document.querySelector('#stage').dataset.assets = 'newer', true`)
	p.until(`!window.isOld`)
}

func TestATelevisionWhoseScriptFailsRefreshesItself(t *testing.T) {
	b := start(t)
	party, p := b.Lobby("decrypt", 4), b.tab("the television")
	p.runFirst(recordIntervals + `; MutationObserver = undefined`)
	p.open(party[0].Room() + "/tv").wait(".plain")
	party[0].Do("start")
	eval[bool](p, `intervals.forEach(run => run()), true`)
	p.inPhase("clues")
	p.close()
	p.takeErrors() // The script threw.
}
