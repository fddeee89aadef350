package grid_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

func TestAClueIsOneWordThatIsOnNoOpenCard(t *testing.T) {
	board, covered := [grid.Cards]string{"Ice cream", "Ocean"}, [grid.Cards]bool{1: true}
	for word, want := range map[string]*game.Refusal{
		"ICE-CREAM": grid.ErrOnBoard, "two words": grid.ErrNotOneWord, "?!": grid.ErrNoLetter, strings.Repeat("é", 41): grid.ErrClueTooLong,
	} {
		hushtest.Refused(t, grid.CheckClue(word, 1, board, covered, "en"), want)
	}
	hushtest.Refused(t, grid.CheckClue("sea", 10, board, covered, "en"), grid.ErrBadNumber)
	for _, word := range []string{"ocean", "cream", "o'clock"} {
		hushtest.Must(t, grid.CheckClue(word, 0, board, covered, "en"))
	}
	hushtest.Must(t, grid.CheckDraft("", 9))
}
