package secretcodes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hushword/handlers/hushtest"
)

// table is Robin and Wren at a board just dealt.
type table struct {
	*testing.T
	site        *hushtest.Site
	robin, wren *hushtest.Phone
}

func sit(t *testing.T, options ...string) *table {
	t.Parallel()
	site := hushtest.Start(t)
	p := site.Lobby("secret-codes", 2)
	if len(options) > 0 {
		p[0].Do("options", options...)
	}
	p[0].Do("start")
	return &table{t, site, p[0], p[1]}
}

func (t *table) clue(phone *hushtest.Phone, number int) {
	t.Helper()
	phone.Do("clue", "word", "hint1", "number", strconv.Itoa(number))
}

func (t *table) tap(phone *hushtest.Phone, cards ...string) {
	t.Helper()
	for _, card := range cards {
		phone.Do("guess", "card", card)
	}
}

func (t *table) word(card string) string {
	return t.robin.View().Find("#c"+card).AttrOr("data-word", "")
}

// plain is text as it is read: without runs of space, or the marks that isolate a name's direction.
func plain(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("\u2068", "", "\u2069", "").Replace(text)), " ")
}

// reads checks the text of all that a selector finds on a phone.
func (t *table) reads(phone *hushtest.Phone, selector string, want ...string) {
	t.Helper()
	got := phone.View().Find(selector).Map(func(_ int, s *goquery.Selection) string { return plain(s.Text()) })
	if !slices.Equal(got, want) {
		t.Fatalf("%s reads %q in %s, want %q", phone.Name, got, selector, want)
	}
}

// refused checks what a refused post is told, and beside which field.
func (t *table) refused(answer *hushtest.Page, field, want string) {
	t.Helper()
	hushtest.Equal(t, "refusal", plain(answer.Alert()), want)
	hushtest.Equal(t, "the field at fault", answer.Find(`[role="alert"]`).AttrOr("data-field", ""), field)
}
