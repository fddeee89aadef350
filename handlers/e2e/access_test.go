package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

// pressUntil presses a key until the focus is on a matching element, which must show that it is.
func (p *tab) pressUntil(key, selector string) {
	p.t.Helper()
	p.wait(selector)
	for range 60 {
		if eval[bool](p, `document.activeElement.matches(%s)`, selector) {
			if eval[string](p, `getComputedStyle(document.activeElement).outlineStyle`) == "none" {
				p.t.Errorf("the focus on %s does not show", selector)
			}
			return
		}
		p.press(key)
	}
	p.t.Fatalf("%s cannot reach %s by keyboard", p.name, selector)
}

func (p *tab) pickByKeyboard(name, value string) {
	p.t.Helper()
	p.pressUntil(kb.Tab, `input[name="`+name+`"]`)
	p.pressUntil(kb.ArrowRight, `[name="`+name+`"][value="`+value+`"]`)
	p.press(" ")
}

func (p *tab) activate(selector string) {
	p.t.Helper()
	p.pressUntil(kb.Tab, selector)
	p.press(kb.Enter)
}

func byKeyboard(p *tab, action string, fields []string) {
	p.t.Helper()
	switch action {
	case "clue":
		p.pressUntil(kb.Tab, `[name="word"]`)
		p.press(fields[1] + kb.Tab + fields[3])
	case "guess":
		p.pickByKeyboard("card", fields[1])
	case "clues":
		p.activate("[data-code] summary")
		p.press(kb.Tab + fields[1] + kb.Enter + fields[3] + kb.Enter + fields[5])
	case "answer":
		for pair := range slices.Chunk(fields, 2) {
			p.pickByKeyboard(pair[0], pair[1])
		}
		p.activate(".confirm summary")
	}
	p.activate(form(action) + " button")
}

var players = map[string]int{"secret-codes": 2, "decrypt": 4}

func TestBothGamesByKeyboardAlone(t *testing.T) {
	browserTest(t)
	for game, n := range players {
		t.Run(game, func(t *testing.T) {
			b := start(t)
			host := b.tab("Robin").open("/")
			host.pickByKeyboard("game", game)
			host.press(kb.Tab + "Robin" + kb.Enter)
			host.inPhase("lobby")
			all := table{host}
			for _, name := range hushtest.Names[1:n] {
				p := b.tab(name).open("/")
				p.pressUntil(kb.Tab, `[name="code"]`)
				p.press(host.text(".ticket .code") + kb.Enter)
				p.wait("#door")
				p.pressUntil(kb.Tab, `[name="name"]`)
				p.press(name + kb.Enter)
				p.wait("#lobby")
				all = append(all, p)
			}
			host.activate(form("start") + " button")
			host.waitGone("#lobby")
			all.settle(host)
			all.finish(byKeyboard)
			if got := all.outcomes(); !strings.Contains(got, "won") {
				t.Errorf("outcomes are %q", got)
			}
		})
	}
}

func withoutScript(p *tab) {
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

func TestBothGamesWithoutJavaScript(t *testing.T) {
	browserTest(t)
	const refreshing = `meta[http-equiv="refresh"]`
	for game, n := range players {
		t.Run(game, func(t *testing.T) {
			b := start(t)
			all := b.gather(game, n, withoutScript)
			// Nobody reloads: waiting pages do it themselves.
			all[0].wait(form("start"))
			all[0].reload()
			all[0].submit("start")
			all[0].waitGone("#lobby")
			all.settle(all[0])
			if eval[bool](all[0], `'htmx' in window`) {
				t.Fatal("script is running")
			}
			all.finish(func(p *tab, action string, fields []string) {
				if p.has(refreshing) {
					t.Errorf("a page with the form %q refreshes itself", action)
				}
				byTouch(p, action, fields)
				p.waitGone(form(action) + ":has(:checked:not(option), :focus)")
				for _, other := range all {
					other.open(p.page().Find("#live").AttrOr("data-path", "")) // Five seconds a move would be slow.
				}
			})
			if got := all.outcomes(); !strings.Contains(got, "won") {
				t.Errorf("outcomes are %q", got)
			}
		})
	}
}

func TestAPhoneThatCannotRunTheScriptStillPlays(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	party[0].Do("clue", "word", "hint", "number", "1")
	p := b.tab("Robin").become(party[0])
	call(p, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/static/app.*.js", Block: true}}})
	p.open(party[0].Room()).wait("html.plain")
	party[1].Do("guess", "card", party[0].View().Cards("agent")[0])
	party[1].Do("stop")
	party[1].Do("clue", "word", "back", "number", "1")
	p.wait(form("guess"))
	byTouch(p, "guess", []string{"card", party[1].View().Cards("agent")[0]})
	p.wait(`#state[data-found="2"]`)
}

// heard returns the names of the nodes with a role, as a screen reader gets them.
func (p *tab) heard(role string) (names []string) {
	for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil && string(node.Role.Value) == `"`+role+`"` {
			var name string
			hushtest.Must(p.t, json.Unmarshal(node.Name.Value, &name))
			names = append(names, name)
		}
	}
	return names
}

func TestCardsHaveFullNamesAndEachChangeIsAnnouncedOnce(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	agentTurn(party[0], party[1], "bystander")
	p := b.tabs(party[0])[0]
	p.connected()
	eval[bool](p, `window.said = [], new MutationObserver(changes => changes.forEach(c =>
		said.push(c.type === 'characterData' ? c.target.data : [...c.addedNodes].map(n => n.textContent).join('')))
	).observe(document.querySelector('#status[aria-live]'), {subtree: true, childList: true, characterData: true}), true`)
	p.pressUntil(kb.Tab, "#help > summary")

	party[1].Do("clue", "word", "zebra", "number", "1")
	p.wait(form("guess"))
	party[0].Do("lock")
	p.until(`document.querySelector(%s)`, form("unlock"))
	want := []string{"Wren says “zebra”, 1.", "Your move: tap a card, then confirm."}
	if said := eval[[]string](p, `said.filter(Boolean)`); !slices.Equal(said, want) { // A removal has no text, and is not announced.
		t.Errorf("announced %q, want %q", said, want)
	}
	if !p.has("#help > summary:focus") {
		t.Error("an update took the focus")
	}

	names, view := p.heard("radio"), p.page()
	if len(names) != 25 || !strings.Contains(strings.Join(names, "|"), "Bystander on Robin’s key") {
		t.Fatalf("the cards are %q", names)
	}
	for i, word := range view.Values("data-word") {
		card := view.Find("[data-card]").Eq(i)
		if !strings.HasPrefix(strings.ReplaceAll(names[i], "\u00ad", ""), word) || !strings.Contains(names[i], card.AttrOr("data-key", "")+" on your key") ||
			strings.Contains(names[i], "found") != card.Is("[data-found]") {
			t.Errorf("%s is read as %q", word, names[i])
		}
	}
}

func TestRolesAndTeamsDifferInShapeAsWellAsColour(t *testing.T) {
	b := start(t)
	const shapes = `new Set(%s.map(selector => getComputedStyle(document.querySelector(selector), %s)).map(s => s.maskImage + s.backgroundImage)).size`
	p := b.tabs(b.Game("secret-codes", 2)[0])[0]
	if n := eval[int](p, shapes, []string{`[data-key="agent"] > *`, `[data-key="assassin"] > *`, `[data-key="bystander"] > *`}, "::after"); n != 3 {
		t.Errorf("three roles have %d shapes", n)
	}
	p = b.tabs(b.Game("decrypt", 4)[0])[0]
	if n := eval[int](p, shapes, []string{"#score1 h2 i", "#score2 h2 i"}, ""); n != 2 {
		t.Errorf("two teams have %d shapes", n)
	}
}
