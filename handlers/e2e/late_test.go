package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"hushword/handlers/hushtest"
	"hushword/internal/words"
)

var phones = [][2]int64{{320, 568}, {390, 844}, {667, 375}}

// brokenWords lists the words that go on to another line at a place with no hyphen. Japanese needs none.
const brokenWords = `[...document.querySelectorAll('[data-card] bdi, .head bdi, .for bdi, .columns li, .digits bdi, .roster bdi')].flatMap(e => {
	const text = e.firstChild, range = document.createRange();
	const line = i => (range.setStart(text, i), range.setEnd(text, i + 1), [...range.getClientRects()].pop()?.top);
	for (let i = 1; i < (text?.length ?? 0); i++) {
		if (!/[\s\u00ad\u3000-\u9fff-]/.test(text.data.slice(i - 1, i + 1)) && line(i) > line(i - 1) + 2) return ['breaks: ' + text.data];
	}
	return [];
})`

// hardestWords returns a language's longest built-in words, in turn with those whose widest unbreakable piece is widest.
func hardestWords(t *testing.T, language string) (hardest []string) {
	library := hushtest.Resources(t).Library
	var packs []string
	for _, pack := range library.Packs(language, nil) {
		packs = append(packs, pack.ID)
	}
	widest := func(word string) (most int) {
		for piece := range strings.FieldsFuncSeq(words.Hyphenate(word, language), func(r rune) bool { return strings.ContainsRune("\u00ad -", r) }) {
			lower := strings.ToLower(piece)
			wide, narrow := strings.Count(lower, "m")+strings.Count(lower, "w"), strings.Count(lower, "i")+strings.Count(lower, "l")
			most = max(most, 2*utf8.RuneCountInString(piece)+wide-narrow)
		}
		return most
	}
	all := slices.Values(library.Words(language, packs...))
	long := slices.SortedStableFunc(all, func(a, b string) int { return utf8.RuneCountInString(b) - utf8.RuneCountInString(a) })
	wide := slices.SortedStableFunc(all, func(a, b string) int { return widest(b) - widest(a) })
	for i := 0; len(hardest) < 25; i++ {
		for _, word := range []string{long[i], wide[i]} {
			if !slices.Contains(hardest, word) {
				hardest = append(hardest, word)
			}
		}
	}
	return hardest
}

// fits checks a phone's screen at each size, and that the parts named are on it without scrolling at normal text size.
func (p *tab) fits(name string, inView ...string) {
	p.t.Helper()
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	for _, size := range phones {
		p.resize(size[0], size[1])
		for _, pixels := range []int64{32, 16} {
			p.textSize(pixels)
			p.name = fmt.Sprintf("%s-%d-text-%d", name, size[0], pixels)
			eval[bool](p, `document.activeElement.blur(), scrollTo(0, 0), true`)
			if *galleryDir != "" {
				p.screenshot(filepath.Join(*galleryDir, p.name+".png"))
			}
			p.checkLayout(p.name)
			p.report(p.name, eval[[]string](p, brokenWords))
		}
		p.onScreen(inView...)
	}
	p.resize(390, 844)
}

// TestGalleryOfLateGames shows the fullest screens with the hardest words of the longest language, Japanese and Arabic.
func TestGalleryOfLateGames(t *testing.T) {
	browserTest(t)
	for _, language := range []string{"de", "ja", "ar"} {
		t.Run(language, func(t *testing.T) {
			b := start(t, dealing(hardestWords(t, language)))
			p := b.tab("the gallery")
			p.cookie("hushword_language", language)
			look := func(phone *hushtest.Phone) *tab { return p.become(phone).open(phone.Room()) }
			lateSecretCodes(b.Site, language, look)
			lateDecrypt(b.Site, language, look)
		})
	}
}

func lateSecretCodes(site *hushtest.Site, language string, look func(*hushtest.Phone) *tab) {
	name, party := "late-"+language, site.Lobby("secret-codes", 2)
	robin, wren := party[0], party[1]
	robin.Do("options", "timer", "120", "language", language)
	robin.Do("start")
	for i := range 6 {
		agentTurn(party[i%2], party[1-i%2], "bystander")
	}
	look(robin).fits(name+"-sc-clue", "[data-card]", form("clue")+" button")
	agentTurn(robin, wren, "")
	wren.Do("pencil", "on", robin.View().Cards("agent")[0])
	look(wren).fits(name+"-sc-guess", "[data-card]", "#clue", form("guess")+" button", form("stop"))
}

func lateDecrypt(site *hushtest.Site, language string, look func(*hushtest.Phone) *tab) {
	name, party := "late-"+language, site.Lobby("decrypt", 6)
	party[2].Do("rename", "name", "Elizabeth")
	party[5].Do("rename", "name", "Lapwing")
	party[0].Do("options", "timer", "120", "language", language)
	look(party[0]).fits(name+"-dc-lobby", form("start"))
	party[0].Do("start")
	playTurns(party, "--m--i----")
	party[1].Do("note", "column", "1", "note", "something cold?")
	p := look(party.Who("clues"))
	p.tap("[data-code] summary")
	p.fits(name+"-dc-writing", "#progress")
	look(party[1]).fits(name+"-dc-waiting", "#progress", ".theirs .head")

	code := writeClues(party)
	pick(party[1], "digit1", code[:1], "digit2", code[2:])
	pick(party[3], hushtest.Digits(code)...)
	pick(party[5], "digit1", code[:1], "digit2", code[1:2])
	party[3].Do("chat", "text", "The first one has to be the same as before")
	answering := []string{"#progress", ".score", ".digits", ".digits .slip", ".confirm summary", ".clue-sheet:has(.answer) :is(.head, .columns)"}
	look(party[1]).fits(name+"-dc-intercept", answering...)
	party[1].Do("answer", hushtest.Digits(hushtest.Wrong(code))...)
	look(party[0]).fits(name+"-dc-decode", answering...)
}

// pick shows a player's picks to their team.
func pick(phone *hushtest.Phone, digits ...string) {
	phone.Post(&hushtest.Form{Action: phone.Room() + "/draft", Hidden: phone.Form("answer").Hidden}, digits...)
}

func TestTheCheckForBrokenWordsCanFail(t *testing.T) {
	b := start(t, dealing(strings.Fields(hushtest.WordList("Mmmmmmmmmmmmmm", 25))))
	p := b.tabs(b.Game("secret-codes", 2)[0])[0]
	eval[bool](p, `document.querySelectorAll('[data-card] bdi').forEach(e => e.textContent = e.textContent.replaceAll('\u00ad', '')), true`)
	hushtest.Equal(t, "broken words", len(eval[[]string](p, brokenWords)), 25)
}
