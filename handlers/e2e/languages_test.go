package e2e

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// inOrder lists the parts that must run from left to right, and do not.
const inOrder = `['.grid > li', '.picks > input', '.columns > div', '.feet > span', '[data-code] .token', '.answer-key b', '.heard.team1 > li, .heard.team2 > li',
	'.digits > div > label:not(.place)', '.digits .lift'].filter(selector => {
	const boxes = [...document.querySelectorAll(selector)].filter(e => e.checkVisibility()).slice(0, 3).map(e => e.getBoundingClientRect());
	return boxes.some((box, i) => i > 0 && box.top < boxes[i - 1].bottom - 1 && box.left < boxes[i - 1].left);
}).map(selector => 'mirrored: ' + selector)`

// drawnDigits returns the digits of an element's text, in the order in which they stand on the screen from the left.
const drawnDigits = `(e => {
	const texts = document.createTreeWalker(e, NodeFilter.SHOW_TEXT), range = document.createRange(), digits = [];
	while (texts.nextNode()) {
		for (const {0: digit, index} of texts.currentNode.data.matchAll(/\d/g)) {
			range.setStart(texts.currentNode, index), range.setEnd(texts.currentNode, index + 1);
			digits.push({digit, box: range.getBoundingClientRect()});
		}
	}
	return digits.sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left).map(d => d.digit).join('');
})(document.querySelector(%s))`

const cardPlaces = `[...document.querySelectorAll('[data-card]')].map(e => Math.round(e.getBoundingClientRect().left)).join()`

func TestARoomThatReadsArabicJapaneseAndPolishFinishesEachGame(t *testing.T) {
	browserTest(t)
	for game, c := range map[string]struct {
		languages []string // the host's gives the room its words
		outcomes  string
	}{
		"secret-codes": {[]string{"ar", "ja"}, "won won"},
		"decrypt":      {[]string{"ja", "pl", "ar", "ar"}, "lost won lost won"},
		"rival-agents": {[]string{"pl", "ja", "ar", "ja"}, "won lost won lost"},
	} {
		t.Run(game, func(t *testing.T) {
			b := start(t)
			all := b.gather(game, len(c.languages), func(p *tab) {
				p.cookie("hushword_language", c.languages[slices.Index(hushtest.Names, p.name)])
			})
			all[0].submit("start")
			all[0].waitGone("#lobby")
			all.settle(all[0])
			all.steps(1, byTouch)
			const word = `document.querySelector('[data-card] bdi, [data-keyword] bdi')`
			for i, p := range all {
				direction := map[bool]string{true: "rtl", false: "ltr"}[c.languages[i] == "ar"]
				hushtest.Equal(t, "the page", eval[string](p, `document.documentElement.lang + ' ' + document.dir`), c.languages[i]+" "+direction)
				hushtest.Equal(t, "the words' language", eval[string](p, word+`.closest('[lang]').lang`), c.languages[0])
				listed := slices.Contains(b.Rooms.Library.Words(c.languages[0]), eval[string](p, word+`.textContent.replaceAll('\u00ad', '')`))
				hushtest.Equal(t, "the first word is on the host's list", listed, true)
				hushtest.Equal(t, "the places of "+p.name+"'s cards", eval[string](p, cardPlaces), eval[string](all[0], cardPlaces))
				p.report(p.name, eval[[]string](p, inOrder))
			}
			all.finish(byTouch)
			hushtest.Equal(t, "outcomes", all.outcomes(), c.outcomes)
		})
	}
}

func TestACodeReadsFromLeftToRightInArabic(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 4)
	code := party.Code()
	p := b.tabs(party.Who("clues"))[0]
	p.cookie("hushword_language", "ar")
	p.reload()
	p.tap("[data-code] summary")
	hushtest.Equal(t, "the Encryptor's code", eval[string](p, drawnDigits, "[data-code] .tokens"), code)
	party.Steps(2)
	p.tap("#rounds summary")
	p.wait("#turn0 > p:last-of-type")
	hushtest.Equal(t, "the revealed code", eval[string](p, drawnDigits, ".answer-key"), code)
	hushtest.Equal(t, "the code in a sentence", eval[string](p, drawnDigits, "#turn0 > p:last-of-type"), code)

	eval[bool](p, `document.querySelector('main').innerHTML = '<ul class="grid"><li>1<li>2</ul>', document.querySelector('.grid').style.direction = 'rtl', true`)
	hushtest.Equal(t, "faults in a mirrored grid", len(eval[[]string](p, inOrder)), 1)
}

// TestGalleryOfScripts shows a room whose names, words and clues are all in one script, on a phone and on the television.
func TestGalleryOfScripts(t *testing.T) {
	browserTest(t)
	for language, names := range map[string][]string{"ar": {"هدهد", "Wren", "عصفور", "يمامة"}, "ja": {"つばめ", "Wren", "白鳥", "カナリア"}} {
		t.Run(language, func(t *testing.T) {
			b := start(t, dealing(hardestWords(t, language)))
			p, party := b.tab("the gallery"), b.Lobby("decrypt", 4)
			p.cookie("hushword_language", language)
			for i, phone := range party {
				phone.Do("rename", "name", names[i])
			}
			host, clues := party[0], slices.DeleteFunc(b.Rooms.Library.Words(language), func(word string) bool { return strings.Contains(word, " ") })
			look := func(name string, phone *hushtest.Phone) {
				name = language + "-" + name
				p.become(phone).open(phone.Room()).fits(name)
				p.report(name, eval[[]string](p, inOrder))
				p.open(phone.Room() + "/tv").staged(name)
				p.report(name, eval[[]string](p, inOrder))
			}
			// give sends the next of the list's words that the rules accept.
			give := func(phone *hushtest.Phone, action string, fields func(clues []string) []string) {
				for phone.Try(action, fields(clues)...).Alert() != "" {
					clues = clues[1:]
				}
				clues = clues[6:]
			}
			phrases := func(clues []string) (fields []string) {
				for i := range 3 {
					fields = append(fields, "clue"+strconv.Itoa(i+1), strings.Join(clues[2*i:2*i+1+i%2], " "))
				}
				return fields
			}
			host.Do("options", "language", language, "timer", "120")
			host.Do("start")
			for i, turn := range "--m-i-i" {
				encryptor := encryptorOf(party)
				code := encryptor.View().Values("data-code")[0]
				if give(encryptor, "clues", phrases); i == 6 {
					look("dc-intercept", party.Who("answer"))
				}
				answerTurn(party, code, turn)
			}
			look("dc-over", host)

			host.Do("lobby")
			host.Do("game", "game", "rival-agents")
			host.Do("start")
			giver := party.Who("clue")
			give(giver, "clue", func(clues []string) []string { return []string{"word", clues[0], "number", "2"} })
			party.Step()
			look("ra-guess", party.Who("guess"))
		})
	}
}

func TestEveryListsHardestWordsFitTheirCards(t *testing.T) {
	browserTest(t)
	for _, list := range hushtest.Resources(t).Library.Entries() {
		t.Run(list.ID, func(t *testing.T) {
			b := start(t, dealing(hardestWords(t, list.ID)))
			host := b.Lobby("secret-codes", 2)[0]
			host.Do("options", "language", list.ID)
			host.Do("start")
			p := b.tabs(host)[0]
			p.resize(320, 568)
			eval[bool](p, `document.fonts.ready.then(() => true)`)
			p.checkLayout(list.ID)
			p.report(list.ID, eval[[]string](p, brokenWords))
		})
	}
}
