package e2e

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// stageFaults lists text that is off the screen, leaves its panel or is too small. Only earlier clues may be under 1 rem.
const stageFaults = `(() => {
	const faults = [], rem = parseFloat(getComputedStyle(document.documentElement).fontSize), range = document.createRange();
	const outside = (a, b, slack) => a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - slack || a.bottom > b.bottom + slack;
	const texts = document.createTreeWalker(document.querySelector('#live'), NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const node = texts.currentNode, e = node.parentElement;
		// Lists that show only their first entries, and names that end in an ellipsis, are cut on purpose.
		if (!node.data.trim() || !e.checkVisibility() || e.closest('.sr, .log li, #waiting li, .chip')) continue;
		range.selectNodeContents(node);
		const cut = e.closest('th') ?? e.closest('bdi'), text = (cut && getComputedStyle(cut).textOverflow == 'ellipsis' ? cut : range).getBoundingClientRect();
		const size = parseFloat(getComputedStyle(e).fontSize), panel = e.closest('li, .panel, .ticket, .writer, .bench, .reveal, #top, #wall');
		if (outside(text, new DOMRect(0, 0, innerWidth, innerHeight), 1)) faults.push('off the screen: ' + node.data);
		else if (panel && outside(text, panel.getBoundingClientRect(), size / 4)) faults.push('leaves its panel: ' + node.data);
		if (size < rem * (e.closest('#wall, .reveal') ? 0.85 : 0.99)) faults.push('too small: ' + node.data);
	}
	for (const e of document.querySelectorAll('#stage > *, #ending > *, .dc > *, .limelight > *, #wall > *')) {
		if (e.checkVisibility() && !e.matches('.sr') && e.scrollHeight > e.clientHeight + rem / 2) faults.push('overfull: ' + e.outerHTML.slice(0, 60));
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
	for _, phone := range party[:2] {
		phone.Do("name", "keyword1", longest("a", 40), "keyword2", longest("b", 40), "keyword4", longest("d", 40))
	}
	look("named")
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
	const inTheLog = `(b => document.elementFromPoint(b.x + 9, b.y + 9)?.closest('.log li')?.id ?? '')`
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
	found := strings.Join(eval[[]string](p, stageFaults), "\n")
	for _, fault := range []string{"off the screen", "too small", "overfull"} {
		hushtest.Equal(t, fault, strings.Contains(found, fault), true)
	}
}
