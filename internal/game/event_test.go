package game_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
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

func TestStoredOptionsAreReadBackOrRefused(t *testing.T) {
	for data, tokens := range map[string]int{`{"tokens":11}`: 11, `{}`: 9, `null`: 9, `{"tokens":10,"colour":"red"}`: 10} {
		options, err := secretcodes.Game.DecodeOptions([]byte(data))
		hushtest.Must(t, err)
		hushtest.Equal(t, data, options, game.Options(secretcodes.Options{Tokens: tokens}))
	}
	_, err := secretcodes.Game.DecodeOptions([]byte(`{"tokens":12}`))
	hushtest.Refused(t, err, game.ErrNoSuchOption)
	for _, data := range []string{``, `ocean`, `["ocean"]`, `{"tokens":"ocean"}`} {
		if options, err := secretcodes.Game.DecodeOptions([]byte(data)); err == nil || strings.Contains(err.Error(), "ocean") {
			t.Errorf("%s gave %v, %v", data, options, err)
		}
	}
}

func TestWithNothingStoredAGameHasItsDefaults(t *testing.T) {
	options, err := secretcodes.Game.DecodeOptions(nil)
	hushtest.Must(t, err)
	hushtest.Equal(t, "options", options, secretcodes.Game.Options)
}

func TestAGameWithoutOptionsIgnoresStoredOnes(t *testing.T) {
	options, err := new(game.Game).DecodeOptions([]byte(`{"tokens":11}`))
	hushtest.Must(t, err)
	hushtest.Equal(t, "options", options, nil)
}
