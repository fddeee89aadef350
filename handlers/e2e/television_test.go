package e2e

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// stageFaults lists text that is off the screen, leaves its panel, is covered by another or is too small, and names that
// are broken. Only earlier clues may be under 1 rem. It also lists a flex box with a gap, or aligned to start or end.
// Old televisions ignore those, and the linter misses them when two rules make them.
const stageFaults = `(() => {
	const faults = [], rem = parseFloat(getComputedStyle(document.documentElement).fontSize), range = document.createRange();
	const outside = (a, b, slack) => a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - slack || a.bottom > b.bottom + slack;
	const shown = e => e.checkVisibility({visibilityProperty: true, opacityProperty: true}) && !e.closest('.sr');
	const panels = '.slip, .card, .paper, .panel, .mat, .writer, .counts, .legend, #top';
	const texts = document.createTreeWalker(document.querySelector('#live'), NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const node = texts.currentNode, e = node.parentElement;
		// The log shows only its latest turns, and the count of those who point hangs over its card's edge.
		if (!node.data.trim() || !shown(e) || e.closest('.log li, .pointers')) continue;
		range.selectNodeContents(node);
		const text = range.getBoundingClientRect(), size = parseFloat(getComputedStyle(e).fontSize), panel = e.closest(panels);
		if (outside(text, new DOMRect(0, 0, innerWidth, innerHeight), 1)) faults.push('off the screen: ' + node.data);
		else if (panel && outside(text, panel.getBoundingClientRect(), size / 4)) faults.push('leaves its panel: ' + node.data);
		if (size < rem * (e.closest('.wall, .reveal') ? 0.85 : 0.99)) faults.push('too small: ' + node.data);
		if (e.closest('.players') && range.getClientRects().length > 1) faults.push('broken name: ' + node.data);
	}
	const parts = [...document.querySelectorAll('#awaited > *, #status, #dials > *, #invite > *, #talk-news a, #alerts p, #verdict h2, .winners, #honours li, #results, ' +
		'#ticket, #pitch > *, #sideline > *, #given, .counts, .grid, .log, .limelight > * > *, .wall, .mat:not(.counts *, .bench *)')].filter(shown);
	parts.forEach((a, i) => parts.slice(i + 1).forEach(b => {
		const [p, q] = [a, b].map(e => e.getBoundingClientRect());
		const overlap = Math.min(p.right - q.left, q.right - p.left, p.bottom - q.top, q.bottom - p.top);
		// An alert takes the place of the written link, and leaves the QR code.
		if (overlap > rem / 4 && !a.contains(b) && !(a.matches('#invite p') && b.matches('#alerts p'))) faults.push('covered: ' + (a.id || a.className) + ' and ' + (b.id || b.className));
	}));
	for (const e of [...document.querySelectorAll('#stage > *, .limelight > *')].filter(shown)) {
		if (e.scrollHeight > e.clientHeight + rem) faults.push('overfull: ' + e.outerHTML.slice(0, 60));
	}
	for (const e of document.querySelectorAll('body *')) {
		const {display, rowGap, columnGap, alignItems, alignContent, justifyContent} = getComputedStyle(e);
		if (display.endsWith('flex') && (parseFloat(rowGap) || parseFloat(columnGap))) faults.push('flex gap: ' + e.outerHTML.slice(0, 60));
		if (display.endsWith('flex') && [alignItems, alignContent, justifyContent].some(v => /^(start|end)$/.test(v))) faults.push('flex start: ' + e.className);
	}
	return faults;
})()`

// staged checks the television at both sizes.
func (p *tab) staged(name string) {
	p.t.Helper()
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	for _, size := range [][2]int64{{1920, 1080}, {1280, 720}} {
		p.resize(size[0], size[1])
		p.name = fmt.Sprintf("stage-%s-%d", name, size[0])
		eval[bool](p, `Promise.all(document.getAnimations().filter(a => a.effect.getTiming().iterations == 1).map(a => a.finished)).then(() => true)`)
		if *galleryDir != "" {
			p.screenshot(filepath.Join(*galleryDir, p.name+".png"))
		}
		p.report(p.name, eval[[]string](p, stageFaults))
	}
}

// longest fills a text up to n characters.
func longest(start string, n int) string {
	return string([]rune(start + strings.Repeat(" comme une promenade extraordinairement mouvementée", 2))[:n-1]) + "x"
}

const cluesOnTheWalls = `[...document.querySelectorAll('.wall li')].filter(e => e.checkVisibility({visibilityProperty: true})).length`

func TestGalleryOfTheFullestTelevision(t *testing.T) {
	b := start(t, dealing(hardestWords(t, "fr")))
	party, p := b.Lobby("decrypt", 12), b.tab("the television")
	p.cookie("hushword_language", "fr")
	look := func(name string) { t.Helper(); p.open(party[0].Room() + "/tv").staged(name) }
	for _, phone := range party {
		phone.Do("rename", "name", longest(phone.Name, 20))
	}
	party[0].Do("options", "timer", "120", "pace", "together")
	look("lobby")
	party[0].Do("start")
	look("writing")
	for turn, result := range "--m--i---------i" {
		code := writeLongest(party, turn)
		if turn >= 14 {
			look("clues-" + strconv.Itoa(turn))
		}
		answerTurn(party, code, result)
		if turn == 13 {
			look("reveal")
			eval[bool](p, `document.documentElement.dataset.playing = 'reveal', true`)
			p.staged("reveal-playing")
		}
	}
	look("ending")
	hushtest.Equal(t, "clues in view while the keywords are named", eval[int](p, cluesOnTheWalls), 48)
	for _, phone := range party[:2] {
		phone.Do("name", "keyword1", longest("a", 40), "keyword2", longest("b", 40), "keyword4", longest("d", 40))
	}
	look("named")
	hushtest.Equal(t, "clues in view at the end", eval[int](p, cluesOnTheWalls), 48)
	party[0].Do("lobby")
	look("tally")

	party[0].Do("game", "game", "secret-codes")
	look("sc-lobby")
	party[0].Do("start")
	giver := party.Who("clue")
	giver.Do("clue", "word", strings.Repeat("Anticonstitutionnel", 2), "number", "0")
	guesser := party.Who("guess")
	for _, card := range giver.View().Cards("agent")[:8] {
		guesser.Do("guess", "card", card)
	}
	look("sc-guess")
	guesser.Do("stop")
	for turn := range 6 {
		giver, guesser = guesser, giver
		giver.Do("clue", "word", "Indice"+strconv.Itoa(turn), "number", "1")
		guesser.Do("guess", "card", giver.View().Find(`[data-key="bystander"]:not([data-found], :has(.mark))`).AttrOr("data-card", ""))
	}
	look("sc-late")
	const inTheLog = `(b => document.elementFromPoint(b.x + 20, b.y + 9)?.closest('.log li')?.id ?? '')`
	hushtest.Equal(t, "the turn at the top", eval[string](p, inTheLog+`(document.querySelector('.log').getBoundingClientRect())`), "log6")
	party.Finish()
	look("sc-won")
}

func writeLongest(party hushtest.Party, turn int) (code string) {
	encryptor := encryptorOf(party)
	code = encryptor.View().Values("data-code")[0]
	encryptor.Do("clues", "clue1", longest(fmt.Sprint("Un", turn), 60), "clue2", longest(fmt.Sprint("Deux", turn), 60), "clue3", longest(fmt.Sprint("Trois", turn), 60))
	return code
}

func TestTheCheckOfTheTelevisionCanFail(t *testing.T) {
	b := start(t)
	p := b.tab("the television").open(b.Game("decrypt", 4)[0].Room() + "/tv")
	p.resize(1280, 720)
	eval[bool](p, `document.querySelector('#invite').style.right = '-900px', true`)
	eval[bool](p, `document.querySelector('#prompt').textContent = 'long '.repeat(900), document.querySelector('.writer').style.fontSize = '9px', true`)
	eval[bool](p, `Object.assign(document.querySelector('.players bdi').style, {width: '1em', position: 'relative', top: '-9rem'}), true`)
	eval[bool](p, `document.querySelector('.players').style.gap = '1px', true`)
	found := strings.Join(eval[[]string](p, stageFaults), "\n")
	for _, fault := range []string{"off the screen", "leaves its panel", "too small", "overfull", "covered", "broken name", "flex gap"} {
		hushtest.Equal(t, fault, strings.Contains(found, fault), true)
	}
}

func TestGalleryOfNamesCardsAndReactionsOnTheTelevision(t *testing.T) {
	entries := []string{"Statue of Liberty", "Leaning Tower of Pisa", "Once upon a time in Rome"}
	for i := len(entries); i < 25; i++ {
		entries = append(entries, fmt.Sprintf("word%c", 'a'+i))
	}
	b := start(t)
	party, p := b.Lobby("rival-agents", 14), b.tab("the television")
	party[0].Do("words", "words", strings.Join(entries, "\n"))
	party[0].Do("rename", "name", "Alexandria")
	party[0].Post(&hushtest.Form{Action: party[0].Room() + "/team-name"}, "team", "1", "team-name", "Night Owls X")
	p.open(party[0].Room() + "/tv").staged("names-lobby")
	p.tunedIn()
	party[0].Do("start")
	party.Who("clue").Do("clue", "word", "monument", "number", "2")
	for _, phone := range party {
		if phone.Can("point") {
			phone.Do("point", "on", "7")
		}
	}
	p.wait(".pointers b")
	// The reactions stay while the stage is measured.
	eval[bool](p, `setTimeout = () => 0, true`)
	for _, phone := range party[2:5] {
		phone.Do("say", "reaction", "clap")
	}
	p.wait(`#talk-news a:nth-child(3) [class^="a-player"]`)
	p.staged("names")
	for _, whole := range append(entries[:3], "Alexandria", "Night Owls") {
		hushtest.Equal(t, whole, strings.Contains(strings.ReplaceAll(p.text("#live"), "\u00ad", ""), whole), true)
	}
	hushtest.Equal(t, "those awaited", eval[int](p, `document.querySelectorAll('.players .up').length`), 6)
}

func TestGalleryOfANamedRoomsTelevision(t *testing.T) {
	b := start(t)
	party, p := b.Lobby("decrypt", 4), b.tab("the television")
	party[0].Do("keep", "title", "Thursday Club")
	party[0].Do("tv-invitation", "on", "1")
	path := party[0].Room() + "/tv"
	p.open(path).submit("televise")
	p.wait("[data-check]")
	p.staged("door")

	// An invitation makes the link long, and an absent player brings an alert.
	p.become(party[1]).open(path).staged("invitation")
	p.sees("Thursday Club")
	party[0].Do("start")
	p.inPhase("clues")
	party[0].Beat()
	b.Advance(time.Minute, party[1:]...)
	p.wait("#need")
	p.staged("alert")
}
