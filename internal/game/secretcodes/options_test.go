package secretcodes_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
)

func TestAGameHasNineTokensUnlessTheHostChoosesMore(t *testing.T) {
	hushtest.Equal(t, "defaults", secretcodes.Game.Options, game.Options(secretcodes.Options{Tokens: 9}))
	for _, tokens := range secretcodes.TokenChoices {
		options, err := secretcodes.Game.Options.With(secretcodes.Options{Tokens: tokens})
		hushtest.Must(t, err)
		hushtest.Equal(t, "options", options, game.Options(secretcodes.Options{Tokens: tokens}))
	}
}

func TestAnOptionThatIsNotSetStaysAsItWas(t *testing.T) {
	options, err := secretcodes.Options{Tokens: 11}.With(secretcodes.Options{})
	hushtest.Must(t, err)
	hushtest.Equal(t, "options", options, game.Options(secretcodes.Options{Tokens: 11}))
}

type anotherGamesOptions struct{ game.Options }

func TestOnlyTheOfferedOptionsMayBeChosen(t *testing.T) {
	for _, change := range []game.Options{
		secretcodes.Options{Tokens: 5}, secretcodes.Options{Tokens: 12}, secretcodes.Options{Tokens: -1}, anotherGamesOptions{}, nil,
	} {
		_, err := secretcodes.Game.Options.With(change)
		hushtest.Refused(t, err, game.ErrNoSuchOption)
	}
}
