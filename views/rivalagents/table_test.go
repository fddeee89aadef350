package rivalagents_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

const id = "rival-agents"

// table is a game of six. Robin gives for Team Sun, which starts, and Wren for Team Moon.
type table struct {
	t     *testing.T
	site  *hushtest.Site
	party hushtest.Party

	robin, wren, jay, lark, finch *hushtest.Phone
}

func sit(t *testing.T) *table {
	site := hushtest.Start(t)
	p := site.Game(id, 6)
	return &table{t, site, p, p[0], p[1], p[2], p[3], p[4]}
}

// card returns the first card with this role that is not turned over, and its word.
func (tb *table) card(role string) (card, word string) {
	key := tb.wren.View()
	card = key.Cards(role)[0]
	return card, key.Find("#c"+card).AttrOr("data-word", "")
}

// guess turns over a card with this role, and returns its word.
func (tb *table) guess(p *hushtest.Phone, role string) string {
	tb.t.Helper()
	card, word := tb.card(role)
	p.Do("guess", "card", card)
	return word
}

func (tb *table) reads(page *hushtest.Page, selector string, phrases ...string) {
	tb.t.Helper()
	text := page.Find(selector).Text()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			tb.t.Errorf("%s reads %q, without %q", selector, text, phrase)
		}
	}
}
