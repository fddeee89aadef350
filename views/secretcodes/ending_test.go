package secretcodes_test

import (
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func (t *table) scene(want string) {
	t.Helper()
	got := ""
	if moment := strings.Fields(t.robin.View().State("moment")); len(moment) > 1 {
		got = moment[1]
	}
	hushtest.Equal(t, "the scene", got, want)
}

// miss has the guesser meet a bystander that they have not met before.
func (t *table) miss(giver, guesser *hushtest.Phone) {
	open := guesser.View().Find(`[name="card"]:not([disabled])`)
	cards := giver.View().Cards("bystander")
	t.tap(guesser, cards[slices.IndexFunc(cards, func(card string) bool { return open.Filter(`[value="`+card+`"]`).Length() > 0 })])
}

func TestEachTurningPointHasItsOwnScene(t *testing.T) {
	table := sit(t, "tokens", "6")
	pair := hushtest.Party{table.robin, table.wren}
	for turn, scene := range []string{"card", "card", "card", "card", "last-token", "sudden-death"} {
		table.clue(pair[turn%2], 1)
		table.scene("")
		table.miss(pair[turn%2], pair[1-turn%2])
		table.scene(scene)
	}
	hunter := pair.Who("guess")
	table.miss(pair.Without(hunter)[0], hunter)
	table.scene("missed")
	hushtest.Equal(t, "the verdict's picture", hunter.View().Find("#verdict h2 i").AttrOr("class", ""), "a-bystander")
	hushtest.Equal(t, "bystanders among the past games", hunter.Get(hunter.Room()+"/games").Find(".a-bystander").Length(), 1)
	table.reads(table.robin, ".log li:has(.decisive) > p > b", "Sudden death")
	table.reads(table.robin, ".log li:has(.decisive) > small", hunter.Name+" guessed:")

	table.robin.Do("rematch")
	table.clue(table.robin, 1)
	table.tap(table.wren, table.robin.View().Cards("assassin")[0])
	table.scene("assassin")
	hushtest.Equal(t, "the verdict's picture", hunter.View().Find("#verdict h2 i").AttrOr("class", ""), "a-assassin")
	table.robin.Do("rematch")
	pair.Finish()
	table.scene("fifteenth")
}

func TestHonoursComeFromWhatHappened(t *testing.T) {
	table := sit(t)
	table.robin.Do("clue", "word", "three", "number", "3")
	table.tap(table.wren, table.robin.View().Cards("agent")[:3]...)
	table.wren.Do("stop")
	meant := table.wren.View().Cards("agent")[:2]
	table.marking(table.wren, "clue", meant, "word", "two", "number", "2")
	table.tap(table.robin, meant...)
	table.robin.Do("end")
	table.reads(table.wren, "#honours li",
		"Best clue Robin’s “three” found 3 agents", "Same wavelength Wren’s “two” found just the 2 that it meant", "Sharpest eye Wren: 3 agents found")
	table.reads(table.wren, ".decisive")
}

func TestAPreparedNumberLeavesOutAMarkedAgentThatIsFoundMeanwhile(t *testing.T) {
	table := sit(t)
	agents := table.robin.View().Cards("agent")
	table.clue(table.robin, 1)
	table.marking(table.robin, "prepare", agents[:3], "word", "later", "number", "3")
	table.tap(table.wren, agents[0])
	table.reads(table.robin, "#kept", "Kept for your turn: “later”, 2.")
	table.reads(table.robin, `[name="number"] [selected]`, "2")
}

func TestNobodyPreparesAClueThatNoTokenIsLeftFor(t *testing.T) {
	table := sit(t, "tokens", "6")
	pair := hushtest.Party{table.robin, table.wren}
	for turn := range 6 {
		giver, guesser := pair[turn%2], pair[1-turn%2]
		hushtest.Equal(t, "waiting for a clue, the guesser may prepare", guesser.Can("prepare"), turn > 0 && turn < 5)
		table.clue(giver, 1)
		hushtest.Equal(t, "waiting for the guesses, the giver may prepare", giver.Can("prepare"), turn < 4)
		table.miss(giver, guesser)
	}
}
