package words

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/text"
)

func survivesText(t *testing.T, list *List) {
	t.Helper()
	again, remarks, err := parse([]byte(list.Text()))
	if !slices.Equal(again.Words(), list.Words()) || remarks != nil {
		t.Fatalf("%q became %q, %v, %v", list.Text(), again.Words(), remarks, err)
	}
}

func TestTextQuotesOnlyWhereItMust(t *testing.T) {
	list := NewList([]string{"Word", "Ice cream", "Paris, Texas", `12" single`, "1. FC Köln", "🍕", "R&D"})
	if got, want := list.Text(), "\"Word\"\nIce cream\n\"Paris, Texas\"\n\"12\"\" single\"\n\"1. FC Köln\"\n🍕\nR&D\n"; got != want {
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
		list := NewList(nil)
		for range 1 + rng.IntN(8) {
			var word string
			for range 1 + rng.IntN(4) {
				word += pieces[rng.IntN(len(pieces))]
			}
			word = text.Clean(word)
			if fits(word) && (text.HasLetterOrDigit(word) || isSymbol(word)) {
				list.add(word)
			}
		}
		if list.Len() == 0 {
			continue
		}
		survivesText(t, list)
		longer := list.Text() + strings.Repeat("\n", rng.IntN(2)) + strings.Join(added, "\r\n")
		if got, _ := mustParse(t, longer); !slices.Equal(got.Words(), slices.Concat(list.Words(), added)) {
			t.Fatalf("%q became %q", longer, got.Words())
		}
	}
}
