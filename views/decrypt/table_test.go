package decrypt_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hushword/handlers/hushtest"
)

// table is a game just dealt. Robin, Jay and Finch are Team Sun, and Wren and Lark are Team Moon.
type table struct {
	*testing.T
	site                          *hushtest.Site
	party                         hushtest.Party
	robin, wren, jay, lark, finch *hushtest.Phone

	turn int    // counts from 0
	code string // of the latest clues
	open bool   // the other team has yet to answer them
}

func sit(t *testing.T, options ...string) *table {
	t.Parallel()
	site := hushtest.Start(t)
	p := site.Lobby("decrypt", 5)
	if len(options) > 0 {
		p[0].Do("options", options...)
	}
	p[0].Do("start")
	return &table{T: t, site: site, party: p, robin: p[0], wren: p[1], jay: p[2], lark: p[3], finch: p[4]}
}

func clues(a, b, c string) []string { return []string{"clue1", a, "clue2", b, "clue3", c} }

func dotted(code string) string { return strings.Join(strings.Split(code, ""), "·") }

// member returns a team's nth Encryptor. Team Sun has the even turns.
func (t *table) member(turn, n int) *hushtest.Phone {
	team := []hushtest.Party{{t.robin, t.jay, t.finch}, {t.wren, t.lark}}[turn%2]
	return team[n%len(team)]
}

// write has the Encryptor send three fresh clues, or the ones given.
func (t *table) write(given ...string) {
	t.Helper()
	for len(given) < 3 {
		given = append(given, "hint"+strconv.Itoa(3*t.turn+len(given)))
	}
	encryptor := t.member(t.turn, t.turn/2)
	view := encryptor.View()
	t.code, t.open = view.Values("data-code")[0], t.turn >= 2
	hushtest.Equal(t, "refusal", encryptor.Post(view.Form("clues"), clues(given[0], given[1], given[2])...).Alert(), "")
}

// answer has somebody send the answer that is due.
func (t *table) answer(right bool) {
	t.Helper()
	code := t.code
	if !right {
		code = hushtest.Wrong(code)
	}
	if t.open {
		t.member(t.turn+1, 0).Do("answer", hushtest.Digits(code)...)
		t.open = false
		return
	}
	t.member(t.turn, t.turn/2+1).Do("answer", hushtest.Digits(code)...)
	t.turn++
}

// play takes a turn for each letter: . is clean, I is intercepted, M is miscommunicated and B is both.
func (t *table) play(turns string) {
	t.Helper()
	for _, turn := range turns {
		t.write()
		intercepted := turn == 'I' || turn == 'B'
		if t.open {
			t.answer(intercepted)
		}
		if !intercepted || t.robin.View().State("phase") != "over" {
			t.answer(turn == '.' || turn == 'I')
		}
	}
}

// draft posts picks from the answer's form, as its second button does.
func (t *table) draft(phone *hushtest.Phone, picks ...string) *hushtest.Page {
	t.Helper()
	return phone.Post(&hushtest.Form{Action: phone.Room() + "/draft", Hidden: phone.Form("answer").Hidden}, picks...)
}

// plain is text as it is read: without runs of space, soft hyphens, or the marks that isolate a name's direction.
func plain(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("\u2068", "", "\u2069", "", "\u00ad", "").Replace(text)), " ")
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
