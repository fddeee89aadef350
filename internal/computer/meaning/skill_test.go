package meaning

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

var turnsFile = flag.String("turns", "testdata/en.jsonl", "English turns for BenchmarkFirstGuess, in the format of this file")

// turn is a clue whose meaning is known. Those in testdata are model-written, without sight of the associations.
type turn struct {
	Clue         string
	Words, Meant []string
}

func readTurns(t testing.TB, path string) (turns []turn) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var next turn
		if err := json.Unmarshal([]byte(line), &next); err != nil {
			t.Fatal(err)
		}
		turns = append(turns, next)
	}
	return turns
}

// firstGuesses returns the percentage of turns in which the word that fits best was meant.
func firstGuesses(l *Lexicon, turns []turn, fit func(clue, word Text) float64) float64 {
	right := 0
	for _, turn := range turns {
		clue, guess, highest := l.Read(turn.Clue), "", math.Inf(-1)
		for _, word := range turn.Words {
			if f := fit(clue, l.Read(word)); f > highest {
				guess, highest = word, f
			}
		}
		if slices.Contains(turn.Meant, guess) {
			right++
		}
	}
	return 100 * float64(right) / float64(len(turns))
}

func TestItReadsCluesWrittenWithoutSightOfItsData(t *testing.T) {
	for id, least := range map[string]float64{"en": 85, "de": 75, "fr": 75, "es": 75} {
		if got := firstGuesses(Open(id), readTurns(t, "testdata/"+id+".jsonl"), Fit); got < least {
			t.Errorf("%s: %.0f%% of first guesses were meant", id, got)
		}
	}
}

// BenchmarkFirstGuess measures how often the word that fits best was meant.
func BenchmarkFirstGuess(b *testing.B) {
	for id, path := range map[string]string{"en": *turnsFile, "de": "testdata/de.jsonl", "fr": "testdata/fr.jsonl", "es": "testdata/es.jsonl"} {
		b.Run(id, func(b *testing.B) {
			l, turns := Open(id), readTurns(b, path)
			for b.Loop() {
				b.ReportMetric(firstGuesses(l, turns, Fit), "%meant")
			}
		})
	}
}

// BenchmarkLoad is all that it takes to answer a first question in a language.
func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		Vocabulary{}.Knows("en", "Piano")
	}
}
