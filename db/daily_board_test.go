package db_test

import (
	"fmt"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
)

// Each frozen board was dealt by a computer with fewer words than today's.
func TestADailyBoardKeepsItsDealAcrossAnUpgradeAndCanBeFinished(t *testing.T) {
	for _, version := range []int{3, 4, 5} {
		t.Run(fmt.Sprint("format ", version), func(t *testing.T) {
			t.Parallel()
			site, rooms := thaw(t, version, copyOfFixture(t, version))
			robin := rooms["daily"][0].Daily()
			before, after := shown(robin.View()), shown(site.Phone("Teal").Daily().View())
			hushtest.Equal(t, "the words of a try begun after the upgrade", after["word"], before["word"])
			hushtest.Equal(t, "its key", after["key"], before["key"])
			site.PlayDaily(robin)
			hushtest.Equal(t, "the old try is won or lost", slices.Contains([]string{"won", "lost"}, robin.View().State("outcome")), true)
		})
	}
}
