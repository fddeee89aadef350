package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"hushword/handlers/hushtest"
)

func loadAxe(t *testing.T) string {
	found, err := filepath.Glob("../../.cache/axe-*/axe.min.js")
	need(t, "axe-core", err == nil && len(found) > 0)
	source, err := os.ReadFile(found[len(found)-1])
	hushtest.Must(t, err)
	return string(source)
}

const listViolations = `.finally(() => { document.body.style.backgroundImage = '' }).then(result =>
	result.violations.flatMap(v => v.nodes.map(node => v.id + ': ' + node.target + ': ' + node.failureSummary)))`

// plainFelt takes the faint weave off the table, since axe gives no verdict on text that lies on a picture.
const plainFelt = `document.body.style.backgroundImage = 'none';`

// runAxe has every rule that axe runs by default, best practices included, and WCAG 2.2's target size.
const runAxe = plainFelt + `axe.run({resultTypes: ['violations'], preload: false, rules: {'target-size': {enabled: true}}})` + listViolations

// runAxeOnColours has those of the rules that look at colours, which are all that a theme changes.
const runAxeOnColours = plainFelt + `axe.run({resultTypes: ['violations'], preload: false, runOnly: ['color-contrast', 'link-in-text-block']})` + listViolations

// layoutFaults lists sideways scrolling, text that leaves or is cut by its box, and targets under 44 px.
const layoutFaults = `(() => {
	const faults = [], width = document.documentElement.clientWidth;
	const name = e => e.outerHTML.slice(0, 110);
	const shown = e => e.checkVisibility({visibilityProperty: true}) && !e.closest('.sr');
	if (document.documentElement.scrollWidth > width) faults.push('scrolls sideways');
	for (const e of [...document.querySelectorAll('[data-card] bdi, [data-keyword] bdi, .columns :is(li, bdi), .for bdi, .digits bdi, .btn, .code:not(input)')].filter(shown)) {
		const range = document.createRange();
		range.selectNodeContents(e);
		const text = range.getBoundingClientRect(), box = (e.closest('.head, .digits .slip, label, li, .columns > div, .btn, .bar, .ticket') || e).getBoundingClientRect();
		if (text.width && (text.left < box.left - 1 || text.right > box.right + 1 || text.top < box.top - 6 || text.bottom > box.bottom + 6)) faults.push('clipped: ' + name(e));
	}
	for (const e of [...document.querySelectorAll('a, button, summary, select, textarea, input')].filter(shown)) {
		const boxes = [e, ...e.labels || []].map(target => target.getBoundingClientRect());
		if (!boxes.some(box => box.width >= 43.5 && box.height >= 43.5)) faults.push('small target: ' + name(e));
		if (boxes[0].right > width + 1 || boxes[0].left < -1) faults.push('off the screen: ' + name(e));
	}
	return faults;
})()`

func (p *tab) checkLayout(where string) {
	p.t.Helper()
	p.report(where, eval[[]string](p, layoutFaults))
}

func (p *tab) report(where string, faults []string) {
	p.t.Helper()
	for _, fault := range faults {
		p.t.Errorf("%s: %s", where, fault)
	}
}

// onScreen fails unless all of each element can be seen without scrolling.
func (p *tab) onScreen(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		p.wait(selector)
		if !eval[bool](p, `[...document.querySelectorAll(%s)].every(e => { const b = e.getBoundingClientRect(); return b.top >= -1 && b.bottom <= innerHeight + 1 })`, selector) {
			p.t.Errorf("%s: %s is not wholly on the screen", p.name, selector)
		}
	}
}
