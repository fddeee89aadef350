package words

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/text"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func listOf(prefix string, n int) *List { return NewList(numberedWords(prefix, n)) }

func countPrefix(words []string, prefix string) (n int) {
	for _, word := range words {
		if strings.HasPrefix(word, prefix) {
			n++
		}
	}
	return n
}

func TestNoWordRepeatsUntilTheListIsUsedUp(t *testing.T) {
	// Twenty words are in both lists, spelled differently.
	src := Source{Main: NewList(append(numberedWords("Own", 10), numberedWords("WORD", 20)...)), Mix: listOf("Word", 200)}
	rng := seeded()
	var seen []string
	for range 8 {
		seen = append(seen, Draw(src, seen, 25, 25, rng)...)
	}
	if n := NewList(seen).Len(); n != 200 {
		t.Fatalf("%d different words in 8 boards", n)
	}
	if n := NewList(append(seen, Draw(src, seen, 25, 25, rng)...)).Len(); n != 210 {
		t.Errorf("the ninth board left %d words unseen", 210-n)
	}
}

func TestThirdGameOfTheNightHasNoWordFromTheFirstTwo(t *testing.T) {
	src, rng := Source{Main: listOf("Word", 75)}, seeded()
	seen := Draw(src, nil, 25, 25, rng)
	seen = append(seen, Draw(src, seen, 8, 40, rng)...)
	seen = append(seen, Draw(src, seen, 25, 25, rng)...)
	if n := NewList(seen).Len(); n != 58 {
		t.Errorf("%d different words, want 58", n)
	}
}

func TestShortListDoesNotRepeatItsBoards(t *testing.T) {
	src, rng := Source{Main: listOf("Word", 50)}, seeded()
	var seen []string
	boards := map[string]bool{}
	for range 20 {
		board := Draw(src, seen, 25, 25, rng)
		if len(seen) > 0 && slices.Contains(board, seen[len(seen)-1]) {
			t.Fatal("the newest word was recycled")
		}
		seen = append(seen, board...)
		boards[strings.Join(slices.Sorted(slices.Values(board)), " ")] = true
	}
	if len(boards) != 20 {
		t.Errorf("%d different boards in 20 deals", len(boards))
	}
}

func TestKeywordsComeEvenlyFromFortyCandidates(t *testing.T) {
	w, own := numberedWords("Word", 60), numberedWords("Own", 10)
	for name, c := range map[string]struct {
		src        Source
		seen, want []string
	}{
		"unseen":               {Source{Main: NewList(w)}, w[:10], w[10:]},
		"oldest recycled":      {Source{Main: NewList(w)}, w[:50], slices.Concat(w[:30], w[50:])},
		"last sighting":        {Source{Main: NewList(w[:41])}, append(w[:41:41], "WORD0", "Other"), w[1:41]},
		"topped up":            {Source{Main: NewList(own), Fill: NewList(w)}, slices.Concat(own, w[:30]), slices.Concat(own, w[30:])},
		"top-up used up":       {Source{Main: NewList(own), Fill: NewList(w)}, w, slices.Concat(own, w[:30])},
		"top-up overlaps":      {Source{Main: NewList(w[:10]), Fill: NewList(w[:40])}, nil, w[:40]},
		"few own words, mixed": {Source{Main: NewList(own[:3]), Mix: NewList(w[:37])}, nil, slices.Concat(own[:3], w[:37])},
	} {
		const deals = 4000
		rng, times := seeded(), map[string]int{}
		for range deals {
			for _, word := range Draw(c.src, c.seen, 8, 40, rng) {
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

func TestOwnWordsAreHalfOfAMixedDeal(t *testing.T) {
	src, rng := Source{Main: listOf("Own", 30), Mix: listOf("Word", 1300)}, seeded()
	keywords, firsts := 0, 0
	for range 1000 {
		board := Draw(src, nil, 25, 25, rng)
		if n := countPrefix(board, "Own"); n != 13 {
			t.Fatalf("%d own words on the board", n)
		}
		firsts += countPrefix(board[:1], "Own")
		keywords += countPrefix(Draw(src, nil, 8, 40, rng), "Own")
	}
	if keywords < 3800 || keywords > 4200 || firsts < 450 || firsts > 590 {
		t.Errorf("own words were %d of 8000 keywords, and first on %d of 1000 boards", keywords, firsts)
	}
}

func TestEveryDealIsFullAndDistinct(t *testing.T) {
	rng := seeded()
	for range 200 {
		src := Source{Main: listOf("WORD", 1+rng.IntN(60)), Mix: listOf("Word", 25+rng.IntN(60)), Fill: listOf("word", 100)}
		var seen []string
		for range 10 {
			size := [][2]int{{25, 25}, {8, 40}}[rng.IntN(2)]
			deal := Draw(src, seen, size[0], size[1], rng)
			keys := map[string]bool{}
			for _, word := range deal {
				keys[text.Key(word)] = true
			}
			if len(deal) != size[0] || len(keys) != size[0] {
				t.Fatalf("deal of %d = %q", size[0], deal)
			}
			seen = append(seen, deal...)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	src, rng := Source{Main: listOf("Word", 1300)}, seeded()
	seen := src.Main.Words()[:300]
	b.ReportAllocs()
	for b.Loop() {
		Draw(src, seen, 25, 25, rng)
	}
}
