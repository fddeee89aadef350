package words

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/text"
	"hushword/internal/words/importer"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func countPrefix(words []string, prefix string) (n int) {
	for _, word := range words {
		if strings.HasPrefix(word, prefix) {
			n++
		}
	}
	return n
}

func (h *History) deal(rng *rand.Rand, shares ...Share) []string {
	deal := Draw(shares, *h, rng)
	*h = slices.Insert(*h, 0, Remember(deal))
	return deal
}

func (h History) different() int {
	keys := map[string]bool{}
	for _, word := range slices.Concat(h...) {
		keys[text.Key(word)] = true
	}
	return len(keys)
}

// oneByOne is a history in which each of these words had a deal to itself, the first longest ago.
func oneByOne(words ...string) (h History) {
	for _, word := range slices.Backward(words) {
		h = append(h, []string{word})
	}
	return h
}

func TestNoWordRepeatsUntilTheListIsUsedUp(t *testing.T) {
	for _, size := range []int{25, 8} {
		share, rng := Share{Words: numberedWords("Word", 205), Count: size, Loose: true}, seeded()
		var h History
		for range 200 / size {
			h.deal(rng, share)
		}
		if n := h.different(); n != 200 {
			t.Fatalf("%d different words in deals of %d", n, size)
		}
		h.deal(rng, share)
		if n := h.different(); n != 205 {
			t.Errorf("the next deal left %d words unseen", 205-n)
		}
	}
}

func TestThirdGameOfTheNightHasNoWordFromTheFirstTwo(t *testing.T) {
	words, rng := numberedWords("Word", 75), seeded()
	var h History
	for _, share := range []Share{{Words: words, Count: 25}, {Words: words, Count: 8, Among: 40}, {Words: words, Count: 25}} {
		h.deal(rng, share)
	}
	if n := h.different(); n != 58 {
		t.Errorf("%d different words, want 58", n)
	}
}

func TestShortListDoesNotRepeatItsBoards(t *testing.T) {
	share, rng := Share{Words: numberedWords("Word", 50), Count: 25, Loose: true}, seeded()
	var h History
	boards := map[string]bool{}
	for range 20 {
		board := h.deal(rng, share)
		if len(h) > 1 && h[:2].different() < 38 {
			t.Fatal("more than half of the last board was recycled")
		}
		boards[strings.Join(slices.Sorted(slices.Values(board)), " ")] = true
	}
	if len(boards) != 20 {
		t.Errorf("%d different boards in 20 deals", len(boards))
	}
}

func TestKeywordsComeEvenlyFromFortyCandidates(t *testing.T) {
	w := numberedWords("Word", 60)
	for name, c := range map[string]struct {
		words []string
		seen  History
		want  []string
	}{
		"unseen":          {w, oneByOne(w[:10]...), w[10:]},
		"oldest recycled": {w, oneByOne(w[:50]...), slices.Concat(w[:30], w[50:])},
		"last sighting":   {w[:41], oneByOne(append(w[:41:41], w[0], "Other")...), w[1:41]},
		"a short list":    {w[:20], oneByOne(w[:10]...), w[:20]},
	} {
		const deals = 4000
		rng, times := seeded(), map[string]int{}
		for range deals {
			for _, word := range Draw([]Share{{Words: c.words, Count: 8, Among: 40}}, c.seen, rng) {
				times[word]++
			}
		}
		if len(times) != len(c.want) {
			t.Errorf("%s: %d candidates, want %d", name, len(times), len(c.want))
		}
		mean := deals * 8 / len(c.want)
		for _, word := range c.want {
			if n := times[word]; n < mean*8/10 || n > mean*12/10 {
				t.Errorf("%s: %s dealt %d times, want about %d", name, word, n, mean)
			}
		}
	}
}

func TestAShareIsInEveryDealLeastRecentlySeenFirstAndAnywhereInIt(t *testing.T) {
	own, rng, firsts := numberedWords("Own", 12), seeded(), 0
	var h History
	for range 300 {
		rested := slices.DeleteFunc(slices.Clone(own), func(word string) bool { return len(h) == 0 || slices.Contains(h[0], word) })
		board := h.deal(rng, Share{Words: own, Count: 8}, Share{Words: numberedWords("Word", 300), Count: 17})
		if countPrefix(board, "Own") != 8 || slices.ContainsFunc(rested, func(word string) bool { return !slices.Contains(board, word) }) {
			t.Fatalf("%q rested, and the board is %q", rested, board)
		}
		firsts += countPrefix(board[:1], "Own")
	}
	if firsts < 70 || firsts > 125 {
		t.Errorf("own words were first on %d of 300 boards, and chance gives 96", firsts)
	}
}

func TestEveryDealIsFullAndDistinct(t *testing.T) {
	rng := seeded()
	for range 200 {
		own, rest := numberedWords("WORD", 1+rng.IntN(60)), numberedWords("Word", 25+rng.IntN(60))
		var h History
		for range 10 {
			size := []int{25, 8}[rng.IntN(2)]
			deal := h.deal(rng, Share{Words: own, Count: size / 3}, Share{Words: rest, Count: size - size/3, Among: rng.IntN(41), Loose: true})
			if len(deal) != size || (History{deal}).different() != size {
				t.Fatalf("deal of %d = %q", size, deal)
			}
		}
	}
}

func TestAVeryLongEntryIsRememberedByItsStart(t *testing.T) {
	long := "a" + strings.Repeat("👨‍👩‍👧‍👦", 29)
	h, rng := History{Remember([]string{long})}, seeded()
	if len(h[0][0]) > rememberedBytes {
		t.Errorf("%d bytes are kept", len(h[0][0]))
	}
	for range 20 {
		if got := Draw([]Share{{Words: []string{long, "Fern"}, Count: 1}}, h, rng); got[0] != "Fern" {
			t.Fatal("it was dealt again")
		}
	}
}

// BenchmarkDraw deals from the longest list, in a room with the longest history.
func BenchmarkDraw(b *testing.B) {
	share, rng := Share{Words: numberedWords("Word", importer.MaxEntries), Count: 25, Loose: true}, seeded()
	var h History
	for range 400 {
		h.deal(rng, share)
	}
	for b.Loop() {
		Draw([]Share{share}, h, rng)
	}
}
