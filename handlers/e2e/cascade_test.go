package e2e

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// gameStyles returns the source of each game's own stylesheets, by its id.
func gameStyles(t *testing.T) map[string]string {
	styles := map[string]string{}
	for _, g := range hushtest.Games {
		names, err := fs.Glob(g.Files, "assets/css/*.css")
		hushtest.Must(t, err)
		for _, name := range names {
			text, err := fs.ReadFile(g.Files, name)
			hushtest.Must(t, err)
			styles[g.Rules.ID] += string(text)
		}
	}
	return styles
}

// matchingRules names, for each game, one of its rules that applies to something on the page. It counts those for any
// size of screen, and for any part of a moment.
const matchingRules = `Object.entries(%s).flatMap(([game, source]) => {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(source.replace(/^@import.*/gm, ''));
	const selectors = rule => rule.selectorText ?? [...rule.cssRules ?? []].flatMap(selectors);
	const matches = selector => document.querySelector(selector.replace(/::[\w-]+|\[data-(suspense|playing)\]/g, ':where(*)'));
	const found = selectors(sheet).find(matches);
	return found ? [game + ' by ' + found] : [];
})`

// checkOneGameStyles fails if the stylesheets of two games apply to one screen. While none do, their order cannot matter.
func (p *tab) checkOneGameStyles() {
	p.t.Helper()
	if found := eval[[]string](p, matchingRules, gameStyles(p.t)); len(found) > 1 {
		p.t.Errorf("%s is styled by more than one game: %s", p.name, strings.Join(found, "; "))
	}
}

func TestTheCheckOfTheGamesStylesCanFail(t *testing.T) {
	p := start(t).tab("Robin").open("/")
	found := eval[[]string](p, matchingRules, map[string]string{
		"a": "@media (width < 1px) { [data-suspense] .hero::after { color: red } }", "b": ".absent { color: red }", "c": "main { color: red }",
	})
	if want := []string{"a by [data-suspense] .hero::after", "c by main"}; !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
}
