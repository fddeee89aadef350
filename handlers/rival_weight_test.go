package handlers_test

import (
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestNoMoveAmongFortyRivalAgentsPushesMoreThan12KB(t *testing.T) {
	const filler = "語" // three bytes
	site := open(t)
	party := site.Lobby("rival-agents", 40)
	longNames(party, filler)
	party[0].Do("words", "words", hushtest.WordList(strings.Repeat(filler, 24), 25))
	party[0].Do("options", "timer", "60")
	party[0].Do("start")
	s := newScale(t, site, party[:4]) // both givers, a guesser of each team, and the television
	play := func(p *phone, action string, fields ...string) {
		p.Do(action, fields...)
		s.weigh(action, s.streams...)
	}
	for team := range 2 {
		giver, guesser := party[team], party[2+team]
		play(giver, "clue", "word", padded("", filler, 40), "number", "any")
		for i := range 25 { // Each card with a pointer is pushed when the turn ends.
			if giver.View().Find("#c"+strconv.Itoa(i)+"[data-shown]").Length() == 0 {
				play(party[2+team+2*(i%19)], "point", "on", strconv.Itoa(i))
			}
		}
		for range 7 {
			play(guesser, "guess", "card", giver.View().Cards("team" + strconv.Itoa(1+team))[0])
		}
		play(guesser, "guess", "card", giver.View().Cards("bystander")[0])
	}
}
