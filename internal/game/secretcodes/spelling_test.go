package secretcodes_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

func TestABoardWordIsRefusedHoweverItIsSpelt(t *testing.T) {
	table := sit(t, 9, "APPLE", "ice cream", "Épine", "inek", "狗[dog]", "año", "🍕")
	for _, clue := range []string{"apple.", `"apple"`, "icecream", "ice-cream", "Epine", "İnek", "狗", "AÑO"} {
		hushtest.Refused(t, table.try(wren, secretcodes.GiveClue{Word: clue, Number: 1}), grid.ErrOnBoard)
	}
	table.do(wren, secretcodes.GiveClue{Word: "ano", Number: 1})
}
