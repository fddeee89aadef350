package e2e

import (
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// hands is a way of making a move on a page.
type hands func(p *tab, action string, fields []string)

// byTouch makes a move the way a thumb does.
func byTouch(p *tab, action string, fields []string) {
	p.t.Helper()
	switch action {
	case "clue":
		p.fill(action, "word", fields[1])
		p.choose(`[name="number"]`, fields[3])
	case "guess":
		p.tap(`[data-card="` + fields[1] + `"]`)
	case "clues":
		if !p.has("[data-code][open]") {
			p.tap("[data-code] summary")
		}
		for pair := range slices.Chunk(fields, 2) {
			p.fill(action, pair[0], pair[1])
		}
	case "answer":
		p.pick(fields[1] + fields[3] + fields[5])
		p.tap(".confirm summary")
	}
	p.submit(action)
}

// table is the tabs of one game, in order of arrival.
type table []*tab

// gather starts a room and joins it, all from the home page.
func (b *browser) gather(game string, n int, prepare ...func(*tab)) table {
	var all table
	for i, name := range hushtest.Names[:n] {
		p := b.tab(name)
		for _, f := range prepare {
			f(p)
		}
		if p.open("/"); i == 0 {
			p.tap(`label[for="game-` + game + `"]`)
			p.fill("create", "name", name)
			p.submit("create")
		} else {
			p.fill("join", "code", " "+strings.ToLower(all[0].text(".ticket .code")))
			p.submit("join")
			p.wait("#door")
			p.fill("join", "name", name)
			p.submit("join")
		}
		p.wait("#lobby")
		all = append(all, p)
	}
	return all
}

// settle waits until every tab shows what the first does: the same #state and the same news.
func (all table) settle(like *tab) {
	const summary = `(({phase, found, tokens, turn}) => [phase, found, tokens, turn].join())(document.querySelector('#state').dataset)`
	want := eval[string](like, summary)
	for _, p := range all {
		p.until(`document.readyState === 'complete' && `+summary+` === %s`, want)
	}
}

// step makes the next flawless move, reading only what the tabs show. With slip,
// a team misreads its own code. It returns false when the game is over.
func (all table) step(with hands, slip bool) bool {
	party, views := make(hushtest.Party, len(all)), make([]*hushtest.Page, len(all))
	for i, p := range all {
		party[i], views[i] = &hushtest.Phone{}, p.page()
	}
	move, ok := party.NextMove(views)
	if !ok {
		return false
	}
	i := slices.Index(party, move.Phone)
	action, f := move.Form.Action[strings.LastIndex(move.Form.Action, "/")+1:], move.Fields
	if slip && views[i].State("phase") == "decode" {
		f = hushtest.Digits(hushtest.Wrong(f[1] + f[3] + f[5]))
	}
	with(all[i], action, f)
	all[i].waitGone(form(action) + ` [name="step"][value="` + move.Form.Hidden.Get("step") + `"]`)
	all.settle(all[i])
	return true
}

func (all table) steps(n int, with hands) {
	for range n {
		if !all.step(with, false) {
			all[0].t.Fatal("nobody can move")
		}
	}
}

// finish wins Secret Codes, and ends Decrypt with misread codes.
func (all table) finish(with hands) {
	for moved := true; moved; {
		moved = all.step(with, true)
	}
	for _, p := range all {
		p.inPhase("over")
	}
}

func (all table) outcomes() string {
	var outcomes []string
	for _, p := range all {
		outcomes = append(outcomes, p.page().State("outcome"))
	}
	return strings.Join(outcomes, " ")
}

// outage stops the server until every page has noticed, and waits until they are back.
func (all table) outage() {
	all[0].Stop()
	for _, p := range all {
		p.wait("#offline:not(:empty)")
	}
	all[0].Resume()
	for _, p := range all {
		p.waitGone("#offline:not(:empty)")
	}
}

func TestAWholeGameOfEachThroughARefreshAndARestart(t *testing.T) {
	browserTest(t)
	for game, want := range map[string]string{"secret-codes": "won won", "decrypt": "lost won lost won"} {
		t.Run(game, func(t *testing.T) {
			all := start(t).gather(game, len(strings.Fields(want)))
			all[0].submit("start")
			all[0].waitGone("#lobby")
			all.settle(all[0])
			all.steps(3, byTouch)

			before := all[0].text("#stage")
			all[0].reload()
			if after := all[0].text("#stage"); after != before {
				t.Errorf("a refresh changed the view from\n%s\nto\n%s", before, after)
			}
			all.steps(2, byTouch)
			all.outage()
			all.finish(byTouch)
			if got := all.outcomes(); got != want {
				t.Errorf("outcomes are %q, want %q", got, want)
			}

			all[0].reload() // The button stands where the last guess was made, so a tap at once would be taken for a slip.
			all[0].submit("rematch")
			all[0].waitGone("#after")
			all.settle(all[0])
			all.steps(2, byTouch)
		})
	}
}
