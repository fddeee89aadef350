package e2e

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

var stormSeed = flag.Uint64("storm", 1, "the seed of the bad link's faults")

// storm returns fates at random. Each kind of request has a sequence of its own, so that timing shifts little.
func storm(seed uint64) func(*http.Request) fate {
	posts, polls, streams := rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2)), rand.New(rand.NewPCG(seed, 3))
	return func(r *http.Request) fate {
		switch name := path.Base(r.URL.Path); {
		case name == "events":
			return streamFate(streams)
		case name == "view":
			return requestFate(polls)
		case r.Method == http.MethodPost && name != "beat":
			return requestFate(posts)
		}
		return fate{}
	}
}

func upTo(rng *rand.Rand, ms int) time.Duration {
	return time.Duration(1+rng.IntN(ms)) * time.Millisecond
}

func requestFate(rng *rand.Rand) fate {
	fates := []fate{
		{lost: true}, {lost: true, cut: true}, {answerLost: true}, {answerLost: true, cut: true},
		{delay: upTo(rng, 400)}, {lag: upTo(rng, 400)}, {repeat: upTo(rng, 1500)}, {delay: upTo(rng, 100), repeat: 1}, {}, {},
	}
	return fates[rng.IntN(len(fates))]
}

func streamFate(rng *rand.Rand) fate {
	life := time.Second + upTo(rng, 3000)
	fates := []fate{{lost: true}, {held: make(chan struct{}), life: life}, {lag: upTo(rng, 700), life: life}, {life: life}, {life: life}}
	return fates[rng.IntN(len(fates))]
}

// differenceFromReload is empty if the page's text, forms and controls are those that a reload would bring.
const differenceFromReload = `fetch(location.pathname).then(answer => answer.text()).then(html => {
	const describe = page => {
		const live = page.querySelector('#live'), copy = live.cloneNode(true);
		copy.querySelectorAll('[data-echo], [data-slot], [role=timer]').forEach(e => e.remove());
		const controls = [...live.querySelectorAll('input, select, textarea')].map(e => [e.form?.id, e.name, e.value, e.checked, e.disabled]);
		return [...copy.textContent.split(/\s+/), ...controls.map(String), JSON.stringify(Object.entries(live.querySelector('#state').dataset).sort())];
	};
	const shown = describe(document), fresh = describe(new DOMParser().parseFromString(html, 'text/html'));
	const at = fresh.findIndex((part, i) => part !== shown[i]);
	return at < 0 ? '' : shown.slice(at, at + 5).join(' ') + ' in place of ' + fresh.slice(at, at + 5).join(' ');
})`

func (p *tab) showsWhatAReloadWould() {
	p.t.Helper()
	p.waitGone("[data-busy]")
	var difference string
	isSame := eventually(func() bool {
		difference = eval[string](p, differenceFromReload)
		return difference == ""
	})
	if !isSame {
		p.t.Fatalf("%s shows %s", p.name, difference)
	}
}

func TestEachGameIsPlayedToItsEndOverALinkThatDropsDelaysAndRepeats(t *testing.T) {
	browserTest(t)
	for game, n := range players {
		t.Run(game, func(t *testing.T) {
			b := start(t)
			party, l := b.Game(game, n), b.link()
			var all table
			for _, phone := range party {
				all = append(all, l.tab(phone))
			}
			l.set(storm(*stormSeed))
			l.CloseClientConnections()

			made, said := map[string]int{}, map[*tab][]string{}
			hands := func(p *tab, action string, fields []string) {
				if action == "answer" {
					line := "line" + strconv.Itoa(made[action])
					p.tap("#drawer > summary")
					p.fill("chat", "text", line)
					p.submit("chat")
					p.tap("#drawer > summary")
					said[p] = append(said[p], line)
				}
				byTouch(p, action, fields)
				made[action]++
			}
			for all.step(hands, true) {
				for i, p := range all {
					p.showsWhatAReloadWould()
					if notice := p.text(`[role="alert"]`); strings.Contains(notice, "didn’t count") {
						t.Errorf("%s is told %q", p.name, notice)
					}
					checkCountedOnce(t, party[i].View(), made, said[p])
				}
			}
			hushtest.Equal(t, "phase", party[0].View().State("phase"), "over")
		})
	}
}

func checkCountedOnce(t *testing.T, view *hushtest.Page, made map[string]int, said []string) {
	t.Helper()
	if view.State("game") == "secret-codes" {
		hushtest.Equal(t, "agents found", view.State("found"), strconv.Itoa(made["guess"]))
		hushtest.Equal(t, "tokens", view.State("tokens"), strconv.Itoa(9-made["clue"]))
		return
	}
	// The first round's two turns have no interception.
	revealed := min(made["answer"], 2) + max(made["answer"]-2, 0)/2
	hushtest.Equal(t, "turns revealed", view.Find(`.rounds [id^="turn"]:not([hidden])`).Length(), revealed)
	if view.State("phase") != "over" {
		var lines []string
		for _, line := range view.Find("#chat .mine > bdi").EachIter() {
			lines = append(lines, line.Text())
		}
		if !slices.Equal(lines, said) {
			t.Fatalf("the chat holds %q, want %q", lines, said)
		}
	}
}
