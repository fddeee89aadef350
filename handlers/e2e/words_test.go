package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"hushword/handlers/hushtest"
)

func narrow(p *tab) { p.resize(320, 568) }

// unclipped is byTouch, with a look at the layout before each move.
func unclipped(p *tab, action string, fields []string) {
	p.checkLayout(p.name + " before " + action)
	byTouch(p, action, fields)
}

func (all table) playOut() {
	all[0].submit("start")
	all[0].waitGone("#lobby")
	all.settle(all[0])
	all.finish(unclipped)
	all[0].checkLayout("the end")
}

func TestBothGamesInGermanAt320Pixels(t *testing.T) {
	browserTest(t)
	for game, n := range players {
		t.Run(game, func(t *testing.T) {
			all := start(t).gather(game, n, narrow, func(p *tab) {
				p.open("/").tap(`[name="locale"][value="de"]`)
				p.wait(`html[lang="de"]`)
			})
			if got := all[0].value("#option-language"); got != "de" {
				t.Errorf("a German host's words are %q", got)
			}
			all[0].wait(form("start"))
			all[0].checkLayout("the lobby")
			all.playOut()
			if got := all.outcomes(); !strings.Contains(got, "won") {
				t.Errorf("outcomes are %q", got)
			}
		})
	}
}

var mixedList = []string{
	"東京", "さくら", "富士山", "コンピューター", "新幹線", "アイスクリーム", "猫", "お正月の飾りつけ",
	"قمر", "شجرة", "مستشفى", "كرة القدم", "الإسكندرية", "نجمة البحر", "مكتبة",
	"Donaudampfschiff", "Weltmeisterwurm", "Responsibility", "WWWWWWWWWWWWWW", "New York", "The Hanging Gardens of Babylon",
	"Pneumonoultramicroscopicsilico", "Rock 'n' roll", "Ёлка", "Ελέφαντας",
}

func TestAPastedListOfJapaneseArabicAndLongEntries(t *testing.T) {
	all := start(t).gather("secret-codes", 2, narrow)
	host := all[0]
	host.tap("#setup > summary")
	host.tap("#own-words summary")
	host.fill("words", "words", strings.Join(mixedList[:5], "\n"))
	host.submit("words")
	host.sees("has 5 words and this game needs 25")
	host.fill("words", "words", strings.Join(mixedList, "\n"))
	host.submit("words")
	all[1].sees("25 own words")
	all.playOut()

	dealt := host.page().Values("data-word")
	if slices.Sort(dealt); !slices.Equal(dealt, slices.Sorted(slices.Values(mixedList))) {
		t.Errorf("the board is %q", dealt)
	}
	if *galleryDir != "" {
		host.resize(320, 900)
		host.screenshot(filepath.Join(*galleryDir, "mixed-scripts-320-light.png"))
	}
	host.textSize(32)
	host.checkLayout("at 200% text")
}

func TestLongAndForeignKeywordsAndCluesFit(t *testing.T) {
	b := start(t, dealing([]string{mixedList[3], mixedList[12], mixedList[18], mixedList[20], "a", "b", "c", "d"}))
	party := b.Game("decrypt", 4)
	party[2].Do("rename", "name", strings.Repeat("W", 20))
	all := b.tabs(party[0], party[2])
	check := func() {
		for _, p := range all {
			narrow(p)
			for _, size := range []int64{32, 16} {
				p.textSize(size)
				p.checkLayout(p.name)
			}
		}
	}
	all[0].tap("[data-code] summary")
	check()
	party[0].Do("clues", "clue1", strings.Repeat("W", 60), "clue2", "<b>x</b> {{.}} 🦉", "clue3", "مرحبا\nبالعالم")
	all[1].sees("<b>x</b> {{.}} 🦉")
	check()
	party.Steps(1)
	all[1].wait(".reveal")
	check()
}

func TestUploadingAList(t *testing.T) {
	b := start(t)
	p := b.tabs(b.Lobby("decrypt", 1)[0])[0]
	p.tap("#setup > summary")
	p.tap("#own-words summary")
	for _, upload := range []struct{ content, want string }{
		{strings.Repeat("word\n", 1<<20), "larger than 1 MB"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "not plain text"},
		{"Caf\xe9;Oak;Elm;Ash;Yew;Fir;Pine;Palm;oak\r\n", "8 words are too few to play on their own"},
	} {
		path := filepath.Join(t.TempDir(), "list.csv")
		hushtest.Must(t, os.WriteFile(path, []byte(upload.content), 0o600))
		p.do(chromedp.SetUploadFiles(chromedp.CSS(`[type="file"]`), []string{path}))
		p.submit("words")
		p.sees(upload.want)
	}
	p.sees("Dropped 1 duplicate")
}

func TestARefusedFileStaysChosenUntilItIsRemoved(t *testing.T) {
	b := start(t)
	p := b.tabs(b.Lobby("secret-codes", 1)[0])[0]
	narrow(p)
	path := filepath.Join(t.TempDir(), "list.txt")
	hushtest.Must(t, os.WriteFile(path, []byte("the oak\nthe elm\nM\x9awe"), 0o600))
	refuseFile := func() {
		p.do(chromedp.SetUploadFiles(chromedp.CSS(`[type="file"]`), []string{path}))
		p.submit("words")
		p.waitGone("[data-busy]")
		p.sees("has 3 words and this game needs 25")
	}
	p.tap("#setup > summary")
	p.tap("#own-words summary")
	refuseFile()
	p.tap("[data-forget-file]")
	if p.value(`[type="file"]`) != "" {
		t.Error("the file is still chosen")
	}
	refuseFile()
	p.fill("words", "words", "Yew")
	p.tap(`[name="mix"]`)
	p.submit("words")
	p.sees("4 words are mixed in")
	p.tap("#which-encoding")
	p.checkLayout("the choice of encodings")
	p.tap(`button[value="macintosh"]`)
	p.sees("Yew · the oak · the elm · Möwe")
}

func TestAGuestTypesOneWordAfterAnother(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	party[0].Do("guests", "on", "1")
	p := b.tabs(party[1])[0]
	p.fill("contribute", "entry", "otter")
	eval[bool](p, `document.activeElement.form.requestSubmit(), true`)
	p.wait(form("retract"))
	p.until(`document.activeElement.name === 'entry' && document.activeElement.value === ''`)
}
