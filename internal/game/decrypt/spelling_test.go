package decrypt_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game/decrypt"
)

func TestAKeywordIsRefusedHoweverItIsSpelt(t *testing.T) {
	table := sit(t)
	for _, clue := range []string{"the icecream van", "ice-cream", "İCE CREAM", "l’océan", "o.c.e.a.n.", "мо\u0301ре"} {
		hushtest.Refused(t, table.try(wren, clues("first", clue, "third")), decrypt.ErrClueHasKeyword)
	}
	table.write("nice cream", "icecreams", "oceañ")
}
