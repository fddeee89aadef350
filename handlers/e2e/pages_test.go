package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"hushword/handlers/hushtest"
)

// seesRefusal waits until all of a refusal with this text is on the screen, with nothing over it.
func (p *tab) seesRefusal(text string) {
	p.t.Helper()
	p.until(`(e => {
		const box = e?.getBoundingClientRect();
		return e?.textContent.includes(%s) && box.top >= 0 && box.bottom <= innerHeight &&
			[box.top + 2, box.bottom - 2].every(y => e.contains(document.elementFromPoint(box.x + box.width/2, y)));
	})(document.querySelector('[role="alert"]'))`, text)
}

// withAndWithoutScript runs a test in a short phone's tab, twice.
func withAndWithoutScript(t *testing.T, test func(b *browser, p *tab)) {
	browserTest(t)
	for name, prepare := range map[string]func(*tab){"script": func(*tab) {}, "no script": withoutScript} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			p := b.tab("Wren")
			p.resize(320, 568)
			prepare(p)
			test(b, p)
		})
	}
}

func TestARefusalOnAWholePageIsInView(t *testing.T) {
	withAndWithoutScript(t, func(b *browser, p *tab) {
		robin := b.Lobby("secret-codes", 1)[0]
		// At some heights the field is in view already, and only the reason is not.
		for _, height := range []int64{400, 480, 568, 640, 720, 844} {
			p.resize(320, height)
			p.open("/").fill("join", "code", "BBBB")
			p.submit("join")
			p.seesRefusal("no room")
			p.open("/").submit("create")
			p.seesRefusal("name")
		}
		p.resize(320, 400)
		p.open("/r/BBBB").seesRefusal("no room")
		p.open("/tv/BBBB").seesRefusal("no room")
		p.open("/").fill("join", "code", robin.Code)
		p.submit("join")
		p.wait("#door")
		p.fill("join", "name", "Robin")
		p.submit("join")
		p.seesRefusal("already in this room")
		p.takeErrors() // The console has logged each 404.

		robin.Do("words", "words", hushtest.WordList("fern", 30))
		p.become(robin).open(robin.Room() + "/list")
		eval[bool](p, `(field => (field.value = 'one', field.form.submit(), true))(document.querySelector('textarea'))`)
		p.seesRefusal("word")
	})
}

func TestABrowserThatBlocksCookiesIsToldSo(t *testing.T) {
	withAndWithoutScript(t, func(b *browser, p *tab) {
		robin, l := b.Lobby("decrypt", 1)[0], b.link()
		l.set(func(r *http.Request) fate {
			r.Header.Del("Cookie")
			return fate{}
		})
		for _, entry := range [][2]string{{"/", "alone"}, {"/how/decrypt", "learn"}, {"/daily", "daily"}, {robin.Room(), "join"}, {"/", "create"}} {
			path, action := entry[0], entry[1]
			p.do(chromedp.Navigate(l.URL + path))
			if action == "join" || action == "create" {
				p.fill(action, "name", "Wren")
			}
			p.submit(action)
			p.seesRefusal("blocks cookies")
		}
		hushtest.Hides(b.t, robin.View(), "Wren")

		l.mend()
		p.submit("create") // The name is still in its field.
		p.wait("#lobby")
		p.sees("Wren")
	})
}

func TestPastGamesShowTheViewersOwnTime(t *testing.T) {
	b := start(t)
	robin := b.Game("secret-codes", 2)[0]
	robin.Do("end") // on 1 January 2027, at 20:00 UTC
	p := b.tab("Robin").become(robin)
	for _, viewer := range [][3]string{{"America/Los_Angeles", "en", "Jan 1, 2027, 12:00 PM"}, {"Asia/Tokyo", "de", "2. Jan. 2027, 5:00"}} {
		call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: viewer[0]})
		p.cookie("hushword_language", viewer[1])
		for _, path := range []string{"/games", "/games/1"} {
			shown := p.open(robin.Room() + path).text("time")
			hushtest.Equal(t, path+" in "+viewer[0], strings.Join(strings.Fields(shown), " "), viewer[2])
		}
	}
}
