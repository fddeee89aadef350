package handlers_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hushword/handlers/hushtest"
)

// maxUpdate is the most bytes that a move may push to one screen, unless it deals or ends a game.
const maxUpdate = 12_000

// scale weighs each push on its own: it takes one from every stream after each move.
type scale struct {
	t       *testing.T
	streams []*hushtest.Stream
	largest int
}

func newScale(t *testing.T, site *hushtest.Site, party hushtest.Party) *scale {
	s := &scale{t: t, streams: []*hushtest.Stream{television(site, party[0].Code)}}
	for _, p := range party {
		s.streams = append(s.streams, listen(p))
	}
	t.Cleanup(func() { t.Logf("the largest push was %d bytes", s.largest) })
	return s
}

func (s *scale) weigh(move string, streams ...*hushtest.Stream) {
	s.t.Helper()
	const framing = len("id: 1000\ndata: \n\n")
	for _, stream := range streams {
		push := stream.Next()
		if size := len(push.Source) + framing; push.State("phase") != "over" {
			if size > maxUpdate {
				s.t.Errorf("%s pushed %d bytes, in the regions %q", move, size, push.Find("[hx-swap-oob]").Map(id))
			}
			s.largest = max(s.largest, size)
		}
	}
}

func id(_ int, s *goquery.Selection) string { return s.AttrOr("id", "") }

// padded fills text up to n characters.
func padded(text, filler string, n int) string { return text + strings.Repeat(filler, n-len(text)) }

func longNames(party hushtest.Party, filler string) {
	for _, p := range party {
		p.Do("rename", "name", padded(p.Name, filler, 20))
	}
}

func TestNoDecryptMovePushesMoreThan12KB(t *testing.T) {
	hushtest.Slow(t, "twelve phones play eight rounds")
	for _, pace := range []string{"turns", "together"} {
		t.Run(pace, func(t *testing.T) { weighDecrypt(t, pace) })
	}
}

func weighDecrypt(t *testing.T, pace string) {
	const filler = "語" // three bytes
	site := open(t)
	party := site.Lobby(decrypt, 12)
	longNames(party, "n")
	party[0].Do("options", "timer", "60", "pace", pace)
	party[0].Do("start")
	s := newScale(t, site, party)
	for n := 0; ; n++ {
		move, ok := party.NextMove(party.Views())
		if !ok {
			break
		}
		if move.Fields[0] == "clue1" {
			for i := 1; i < len(move.Fields); i += 2 {
				move.Fields[i] = padded(move.Fields[i], filler, 60)
			}
		}
		hushtest.Accepted(t, move.Phone.Post(move.Form, move.Fields...))
		s.weigh("move "+strconv.Itoa(n), s.streams...)
	}
	hushtest.Equal(t, "outcome after eight rounds", party[0].View().State("outcome"), "draw")
}

func TestNoLineOfChatPushesMoreThan12KB(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	longNames(party, "n")
	s := newScale(t, site, party)
	fillers := []string{"", "x", "語", "&"} // Short lines fill the chat, and then come the heaviest.
	for n := range 30 * len(fillers) {
		site.Advance(second, party...)
		party[1].Do("chat", "text", padded(strconv.Itoa(n), fillers[n/30], 200))
		s.weigh("line "+strconv.Itoa(n), s.streams[2], s.streams[4])
	}
}

func TestNoSecretCodesMovePushesMoreThan12KB(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	longNames(party, "語")
	party[0].Do("words", "words", hushtest.WordList(strings.Repeat("語", 24), 25))
	party[0].Do("options", "tokens", "11", "timer", "60")
	party[0].Do("start")
	s := newScale(t, site, party)
	play := func(p *phone, action string, fields ...string) {
		p.Do(action, fields...)
		s.weigh(action, s.streams...)
	}
	for turn := range 11 {
		giver, guesser := party[turn%2], party[1-turn%2]
		play(giver, "clue", "word", padded("", "語", 40), "number", "0")
		for range map[int]int{0: 5, 1: 4}[turn] {
			play(guesser, "guess", "card", giver.View().Cards("agent")[0])
		}
		play(guesser, "guess", "card", giver.View().Find(`[data-key="bystander"]:not([data-found]):not(:has(.m`+strconv.Itoa(1+turn%2)+`))`).AttrOr("data-card", ""))
	}
	hushtest.Equal(t, "phase", party[0].View().State("phase"), "sudden-death")
	play(party[0], "handover")
	for party.Step() {
		s.weigh("a hunt", s.streams...)
	}
	hushtest.Equal(t, "outcome", party[0].View().State("outcome"), "won")
}
