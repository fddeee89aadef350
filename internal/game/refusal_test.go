package game_test

import (
	"errors"
	"fmt"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func TestARefusalIsLoggedWithoutItsWords(t *testing.T) {
	err := decrypt.ErrClueHasKeyword.With(game.Details{Place: 1, Word: "ocean"})
	hushtest.Equal(t, "error", err.Error(), "refused: a clue contains a keyword")
}

func TestARefusalIsKnownWhateverItsDetailsOrWrapping(t *testing.T) {
	err := fmt.Errorf("a move: %w", decrypt.ErrClueUsed.With(game.Details{Word: "salt"}))
	hushtest.Equal(t, "itself", errors.Is(err, decrypt.ErrClueUsed), true)
	hushtest.Equal(t, "itself with other details", errors.Is(err, decrypt.ErrClueUsed.With(game.Details{Word: "sand"})), true)
	hushtest.Equal(t, "another of its kind", errors.Is(err, decrypt.ErrNoClue), false)
	hushtest.Equal(t, "a plain error that reads the same", errors.Is(err, errors.New(decrypt.ErrClueUsed.Error())), false)
}

func TestDetailsGoOnACopyOfTheRefusal(t *testing.T) {
	detailed := game.ErrStale.With(game.Details{N: 3})
	hushtest.Equal(t, "the copy", *detailed, game.Refusal{Kind: game.Stale, Reason: game.ErrStale.Reason, Details: game.Details{N: 3}})
	hushtest.Equal(t, "the declared one", game.ErrStale.Details, game.Details{})
}
