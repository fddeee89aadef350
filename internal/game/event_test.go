package game_test

import (
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
)

func TestADamagedMoveIsAnErrorThatQuotesNoSecret(t *testing.T) {
	for _, data := range []string{
		`ocean`, `{"kind":"ocean"}`, `[{"kind":"ocean","data":{}}]`, `[{"kind":"dealt","data":{"keywords":"ocean"}}]`, `[{"kind":"dealt"}]`,
	} {
		if events, err := decrypt.Game.Decode(data); err == nil || strings.Contains(err.Error(), "ocean") {
			t.Errorf("%s gave %v, %v", data, events, err)
		}
	}
}

func TestARefusalIsLoggedWithoutItsWords(t *testing.T) {
	err := game.Reject("clue1", game.Message{ID: "dc.refuse.keyword", Word: "ocean"})
	gametest.Equal(t, "error", err.Error(), "refused: dc.refuse.keyword")
}
