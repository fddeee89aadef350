package handlers_test

import (
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestNoMoveInSidesOfSixPushesMoreThan12KB(t *testing.T) {
	hushtest.Slow(t, "twelve phones play eleven turns")
	site := open(t)
	party := site.Lobby(codes, 12).InSides()
	longNames(party, "語")
	party[0].Do("words", "words", hushtest.WordList(strings.Repeat("語", 24), 25))
	party[0].Do("options", "tokens", "11", "timer", "120")
	party[0].Do("start")
	s := newScale(t, site, party)
	var sides [2]hushtest.Party
	var sideStreams [2][]*hushtest.Stream
	for i, p := range party {
		sides[i%2], sideStreams[i%2] = append(sides[i%2], p), append(sideStreams[i%2], s.streams[1+i])
	}
	play := func(p *phone, action string, fields ...string) {
		p.Do(action, fields...)
		s.weigh(action, s.streams...)
	}
	// More than a card can show point at every card, which the end of their turn clears in one update.
	pointEverywhere := func(side int) {
		cards := sides[side][0].View().Find("[data-card]:not([data-found])")
		for _, p := range sides[side][:4] {
			form := p.Form("point")
			for n := range cards.Length() {
				site.Advance(second, party...)
				hushtest.Accepted(t, p.Post(form, "on", cards.Eq(n).AttrOr("data-card", "")))
				s.weigh("point", sideStreams[side]...)
			}
		}
	}
	for turn := range 11 {
		giver, guessers := sides[turn%2][turn/2], sides[1-turn%2]
		play(giver, "clue", "word", padded("", "語", 40), "number", "0")
		for i := range map[int]int{0: 5, 1: 4}[turn] {
			play(guessers[i], "guess", "card", giver.View().Cards("agent")[0])
		}
		if turn == 0 {
			pointEverywhere(1)
		}
		play(guessers[5], "guess", "card", giver.View().Find(`[data-key="bystander"]:not([data-found]):not(:has(.m`+strconv.Itoa(1+turn%2)+`))`).AttrOr("data-card", ""))
	}
	play(party[2], "handover")
	for party.Step() {
		s.weigh("a hunt", s.streams...)
	}
	hushtest.Equal(t, "outcome", party[0].View().State("outcome"), "won")
}
