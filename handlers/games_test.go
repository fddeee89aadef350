package handlers_test

import (
	"testing"

	"hushword/handlers/hushtest"
)

func TestWholeGamesThroughThePublicInterface(t *testing.T) {
	t.Parallel()
	for game, want := range map[string]struct {
		players int
		outcome string
	}{"secret-codes": {2, "won"}, "decrypt": {5, "draw"}} {
		party := hushtest.Start(t).Game(game, want.players)
		party.Finish()
		for _, view := range party.Views() {
			if view.State("phase") != "over" || view.State("outcome") != want.outcome {
				t.Errorf("%s ended in phase %q with outcome %q", game, view.State("phase"), view.State("outcome"))
			}
		}
	}
}
