package e2e

import (
	"strings"
	"testing"
)

func TestAPageThatWasLeftForAMomentSaysOnlyWhatItHadNotShown(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	robin, wren := party[0], party[1]
	agents := robin.View().Cards("agent")
	robin.Do("clue", "word", "hint", "number", "3")
	p := b.tabs(robin)[0]
	p.connected()
	wren.Do("guess", "card", agents[0])
	p.wait(`#state[data-found="1"]`)

	p.open("/")
	wren.Do("guess", "card", agents[1])
	p.open(robin.Room())
	p.connected()
	want := "Since you left, Wren found " + wren.View().Find("#c"+agents[1]).AttrOr("data-word", "") + "."
	if got := strings.TrimSpace(p.text("#news")); got != want {
		t.Errorf("the news is %q, want %q", got, want)
	}
	wren.Do("stop")
	p.until(`!document.querySelector('#news').textContent.includes('Since you left')`)
}
