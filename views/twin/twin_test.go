package twin_test

import (
	"fmt"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/views"
	"hushword/views/decrypt"
	"hushword/views/secretcodes"
)

const (
	seed = 2
	// An evening goes on until it has shown everything asked of it, and fails if that takes this long.
	mostSteps = 5000
)

var everyViewer = []string{
	"side 1", "side 2", "spectator", television,
	string(hushtest.Stranger), string(hushtest.Joined), string(hushtest.Latecomer), string(hushtest.Claimed), string(hushtest.MovedIn),
	string(hushtest.Left), string(hushtest.Removed), string(hushtest.Displaced), string(hushtest.MovedOut),
}

func TestNobodyCanTellTwinGamesApart(t *testing.T) {
	for _, c := range []struct {
		game      *views.Game
		computers bool
		wanted    []string // viewers, moments, secrets and computers' moves
	}{
		{secretcodes.Game, false, slices.Concat(everyViewer, []string{"clue", "guess", "sudden-death", "over", "key", "agents left", "meant", "pencilled", "prepared"})},
		{decrypt.Game, false, slices.Concat(everyViewer, []string{
			"clues", "intercept", "decode", "over", "Encryptor", "keywords", "code", "withdrawn code", "interception", "drafted", "said", "noted",
			"code ahead", "sealed", "keywords to name",
		})},
		{secretcodes.Game, true, []string{"over", "spectator", "meant", "secretcodes.GiveClue", "secretcodes.Guess"}},
		{decrypt.Game, true, []string{"over", "spectator", "suggested", "asked for picks", "decrypt.GiveClues", "decrypt.Answer", "decrypt.Suggest"}},
	} {
		t.Run(fmt.Sprint(c.game.Rules.ID, ", computers ", c.computers), func(t *testing.T) {
			t.Parallel()
			tr := begin(t, c.game.Rules, c.game)
			tr.Computers = c.computers
			tr.runUntilShown(c.wanted)
		})
	}
}

func (tr *trial) runUntilShown(wanted []string) {
	missing := func() []string {
		return slices.DeleteFunc(slices.Clone(wanted), func(what string) bool { return tr.covered[what]+tr.changed[what] >= 10 })
	}
	for len(missing()) > 0 {
		if len(tr.Diary) > mostSteps {
			tr.t.Fatalf("the evening never showed %q", missing())
		}
		if err := tr.step(); err != nil {
			tr.t.Fatalf("after step %d, %v: %v", len(tr.Diary), tr.Last(), err)
		}
	}
	tr.t.Logf("%d steps\ncompared: %v\nrewritten: %v", len(tr.Diary), tr.covered, tr.changed)
}
