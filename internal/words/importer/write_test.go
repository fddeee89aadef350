package importer

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/text"
)

func survivesText(t *testing.T, list []string) {
	t.Helper()
	for _, written := range []string{Text(list), File(list)} {
		if again, remarks, err := parse([]byte(written)); !slices.Equal(again, list) || remarks != nil {
			t.Fatalf("%q became %q, %v, %v", written, again, remarks, err)
		}
	}
}

func TestTextQuotesOnlyWhereItMust(t *testing.T) {
	list := []string{"Word", "Ice cream", "Paris, Texas", `12" single`, "1. FC Köln", "🍕", "R&D"}
	if got, want := Text(list), "\"Word\"\nIce cream\n\"Paris, Texas\"\n\"12\"\" single\"\n\"1. FC Köln\"\n🍕\nR&D\n"; got != want {
		t.Errorf("text = %q", got)
	}
}

func TestAnyListSurvivesItsTextAndAddedLines(t *testing.T) {
	pieces := strings.Split(`a|é|Ant|猫|🍕|✔|●|1|2|3.|4)|000|,|;|、|•|"|“|”|„|«|»|「|'|‘|’|#|//|-|*|**|[|]|(|)|{|}|:|=|<|>|`+
		"`|```|<b>|&amp;|&|\\| | | |Word|Name|word list|words|sep=|const |return|%PDF-|null|Total|English|Ã©|\u200d|①|–", "|")
	pieces = append(pieces, "|")
	added := []string{"walnut", "hot dog", "ready, go", "pebble"}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var list []string
		for range 1 + rng.IntN(8) {
			var word string
			for range 1 + rng.IntN(4) {
				word += pieces[rng.IntN(len(pieces))]
			}
			word = text.Clean(word)
			repeated := slices.ContainsFunc(list, func(other string) bool { return text.Key(other) == text.Key(word) })
			if !repeated && fits(word) && (text.HasLetterOrDigit(word) || isSymbol(word)) {
				list = append(list, word)
			}
		}
		if len(list) == 0 {
			continue
		}
		survivesText(t, list)
		longer := Text(list) + strings.Repeat("\n", rng.IntN(2)) + strings.Join(added, "\r\n")
		if got, _ := mustParse(t, longer); !slices.Equal(got, slices.Concat(list, added)) {
			t.Fatalf("%q became %q", longer, got)
		}
	}
}

func TestADownloadHoldsNoFormula(t *testing.T) {
	list := []string{"=1+1", "+49", "-40", "@home", "'=A1", "sep=;=1", "1+1=2"}
	want := strings.ReplaceAll(`"'=1+1"/"'+49"/"'-40"/"'@home"/"''=A1"/" sep=;=1"/"1+1=2"/`, "/", "\n")
	if got := File(list); got != want {
		t.Errorf("file = %q", got)
	}
	survivesText(t, list)
}
