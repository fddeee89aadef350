package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"hushword/handlers/hushtest"
)

const recordIntervals = `window.intervals = [];
	setInterval = (own => (run, ms) => (intervals.push(run), own(run, ms)))(setInterval)`

// pollsAtNextTick runs each of the page's intervals now, and counts the polls that they send.
const pollsAtNextTick = `new Promise(resolve => {
	let polls = 0;
	fetch = (own => (url, options) => (polls += url.includes('/view'), own(url, options)))(fetch);
	intervals.forEach(run => run());
	requestAnimationFrame(() => resolve(polls));
})`

func TestAGameIsPlayableWhileStreamsAreHeldBackAndNoOldViewReturns(t *testing.T) {
	b := start(t)
	party, l := b.Lobby("secret-codes", 2), b.link()
	held := make(chan struct{})
	l.spoil(map[string]fate{"events": {held: held}})
	p := b.tab(party[0].Name).become(party[0])
	p.runFirst(recordIntervals)
	p.do(chromedp.Navigate(l.URL + party[0].Room()))
	all := table{p, l.open(party[1], party[1].Room())}
	tv := l.open(b.Phone("the television"), party[0].Room()+"/tv")
	all[0].submit("start")
	all[0].inPhase("clue")
	all.settle(all[0])
	all.steps(2, byTouch)
	tv.wait(`#state[data-found="1"]`)
	if all[0].has(offlineBanner) {
		t.Error("a page that polls says that it is offline")
	}

	// The streams now bring the lobby, which is long past.
	eval[bool](p, `window.heard = false, addEventListener('htmx:sse:after:message', () => {
		heard = true;
		window.sawLobby ||= !!document.querySelector('#lobby');
	}), true`)
	close(held)
	p.until(`heard`)
	if eval[bool](p, `sawLobby`) {
		t.Error("an old view came back")
	}
	all[1].close()
	tv.close()
	// The page drops that stream for a new one, and needs no polls to follow the game.
	l.spoil(map[string]fate{"view": {lost: true}})
	party.Steps(1)
	p.wait(`#state[data-found="2"]`)
	p.skipAhead(5 * time.Second)
	hushtest.Equal(t, "polls that fall due once the stream works", eval[int](p, pollsAtNextTick), 0)
}

func TestASlowPollDoesNotOverwriteWhatTheStreamSaidMeanwhile(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	held := make(chan struct{})
	l.spoil(map[string]fate{"events": {lost: true}, "view": {held: held}})
	p := l.open(party[0], party[0].Room())
	hushtest.Eventually(t, "a poll", func() bool { return len(l.requests("view")) > 0 })
	l.mend()
	p.connected()
	party.Steps(1)
	p.inPhase("guess")
	eval[bool](p, `window.swaps = 0, addEventListener('htmx:after:swap', () => swaps++), true`)
	close(held)
	p.until(`performance.getEntriesByType('resource').some(e => e.name.includes('/view'))`)
	p.showsWhatAReloadWould()
	hushtest.Equal(t, "swaps", eval[int](p, `swaps`), 0)
}

func TestAPollIsEmptyUntilTheViewChangesAndTheTelevisionsIgnoresCookies(t *testing.T) {
	t.Parallel()
	site := hushtest.Start(t)
	party := site.Game("decrypt", 4)
	path := party[1].Room()
	first := party[1].Get(path + "/view")
	hushtest.Equal(t, "keywords", len(first.Values("data-keyword")), 4)
	again := path + "/view?shown=" + first.Header.Get("Hushword-View")
	party[2].Do("chat", "text", "the other team's whisper")
	hushtest.Equal(t, "an unchanged view", party[1].Get(again).Status, http.StatusNoContent)
	party.Steps(1)
	hushtest.Equal(t, "a changed view", party[1].Get(again).State("phase"), "decode")

	seated, anonymous := party[0].Get(path+"/tv/view"), site.Phone("nobody").Get(path+"/tv/view")
	hushtest.Equal(t, "the television", seated.Source, anonymous.Source)
	hushtest.Equal(t, "its tag", seated.Header.Get("Hushword-View"), anonymous.Header.Get("Hushword-View"))
	hushtest.Equal(t, "cookies set", anonymous.Header.Get("Set-Cookie"), "")
	hushtest.Hides(t, seated, "data-keyword", "data-code")
}

func TestAPhoneThatIsCutOffDoesNotClaimToKnowTheClock(t *testing.T) {
	b := start(t)
	party, phone := b.intercepting()
	l := b.link()
	p := l.tab(phone)
	cutOff := func() {
		l.fail()
		p.wait(`[role="timer"][data-unknown="Unknown"]`)
		hushtest.Equal(t, "the clock", strings.TrimSpace(p.text("#clock b")), "?:??")
	}
	cutOff()
	b.Advance(20*time.Second, party...)
	l.mend()
	p.until(`/^0:(40|3\d)$/.test(document.querySelector('[role="timer"]:not([data-unknown])')?.textContent)`)

	party[0].Do("pause")
	p.sees("Paused")
	cutOff()
	l.mend()
	p.sees("Paused")
	p.sees("0:40")
}

func TestSomeoneWhoReadsTheRulesOrWatchesTheTelevisionIsPresent(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	reader := party[1]
	reader.Beat()
	for _, path := range []string{"/how/decrypt?room=" + reader.Code, reader.Room() + "/tv"} {
		b.Advance(31*time.Second, party.Without(reader)...)
		hushtest.Equal(t, "people away", party[0].View().Find("#crew .away").Length(), 1)
		p := b.tab("Wren").become(reader).open(path)
		hushtest.Eventually(t, "the reader's return", func() bool { return party[0].View().Find("#crew .away").Length() == 0 })
		p.close()
	}
}

func TestAPageReloadsOnceAfterAnUpgradeAndKeepsItsText(t *testing.T) {
	b := start(t)
	party, l := b.Game("secret-codes", 2), b.link()
	p := l.tab(party[0])
	p.fill("clue", "word", "half")
	// The link cannot change the binary, so the page is told what another one would say.
	eval[bool](p, `window.isOld = true, document.querySelector('#stage').dataset.assets = 'newer', true`)
	p.until(`!window.isOld && document.querySelector('[name="word"]')?.value === 'half'`)
	p.connected()
	party[1].Do("rename", "name", "Magpie")
	p.sees("Magpie")
	hushtest.Equal(t, "loads of the page", len(l.requests(party[0].Code)), 2)
	assets := p.page().Values("data-assets")[0]
	hushtest.Equal(t, "the assets that a stream names", party[0].Listen().Next().Values("data-assets")[0], assets)
	const loaded = `document.scripts[0].getAttribute('src') + ' ' + document.querySelector('[rel=stylesheet]').getAttribute('href')`
	onPhone := eval[string](p, loaded)
	hushtest.Equal(t, "the assets", assets, onPhone+" "+eval[string](p.open(party[0].Room()+"/tv"), loaded))
}
