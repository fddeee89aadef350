package secretcodes_test

import (
	"slices"
	"strconv"
	"testing"

	"hushword/handlers/hushtest"
)

func TestTheClueAndTheScoreAreShownToBoth(t *testing.T) {
	table := sit(t)
	table.robin.Do("clue", "word", "  hint1 ", "number", "9")
	table.reads(table.wren, "#clue bdi, #clue .token, #clue small", "hint1", "9", "Robin", "10 guesses left")
	table.tap(table.wren, table.robin.View().Cards("agent")[:2]...)
	for _, phone := range []*hushtest.Phone{table.robin, table.wren} {
		table.reads(phone, "#meter span", "2 of 15 found", "8 clues left")
		hushtest.Equal(t, "cards found", phone.View().Find(".grid [data-found]").Length(), 2)
	}
}

func TestABystanderIsMarkedWithTheNameOfEachKeyThatSaidSo(t *testing.T) {
	table := sit(t)
	robins, wrens := table.robin.View().Cards("bystander"), table.wren.View().Cards("bystander")
	card := robins[slices.IndexFunc(robins, func(card string) bool { return slices.Contains(wrens, card) })]
	table.clue(table.robin, 1)
	table.tap(table.wren, card)
	table.reads(table.robin, "#c"+card+" .mark + .sr", ", Bystander on Robin’s key")
	table.clue(table.wren, 1)
	table.tap(table.robin, card)
	for key, animal := range []string{".m1.a-player0", ".m2.a-player1"} {
		hushtest.Equal(t, "marks of key "+strconv.Itoa(key+1), table.wren.View().Find("#c"+card+" .mark"+animal).Length(), 1)
	}
}

func TestBothAreToldWhoseKeyIsDone(t *testing.T) {
	table := sit(t)
	agents := table.robin.View().Cards("agent")
	table.clue(table.robin, 0)
	table.tap(table.wren, agents[:8]...)
	table.reads(table.wren, "#key-done", "")
	table.tap(table.wren, agents[8])
	table.reads(table.robin, "#key-done", "Every agent on your key is found.")
	table.reads(table.wren, "#key-done", "Every agent on Robin’s key is found.")
}

func TestTheEndShowsBothKeysAndTheFatalCard(t *testing.T) {
	table := sit(t)
	keys := [][]string{table.robin.View().Values("data-key"), table.wren.View().Values("data-key")}
	assassin := table.robin.View().Cards("assassin")[0]
	table.clue(table.robin, 1)
	table.reads(table.wren, ".grid .end, .fatal")
	table.tap(table.wren, assassin)
	for _, phone := range []*hushtest.Phone{table.robin, table.wren} {
		table.reads(phone, ".fatal bdi", table.word(assassin))
		table.reads(phone, "#prompt", "The mission is over, with 0 of 15 found.")
		view := phone.View()
		for k, key := range keys {
			for card, role := range key {
				corner := "#c" + strconv.Itoa(card) + " .end.m" + strconv.Itoa(k+1) + "." + role
				hushtest.Equal(t, corner, view.Find(corner).Length(), 1)
			}
		}
	}
}

func TestAFoundCardKeepsOneCharacterForEveryViewer(t *testing.T) {
	table := sit(t)
	agents := table.robin.View().Cards("agent")
	table.clue(table.robin, 0)
	table.tap(table.wren, agents[4])
	look := func(view *hushtest.Page, card string) string {
		return view.Find("#c"+card+" > .turned").AttrOr("class", "face down")
	}
	first := look(table.wren.View(), agents[4])
	table.tap(table.wren, agents[0])
	for _, view := range []*hushtest.Page{table.robin.View(), table.wren.View(), table.wren.Get(table.wren.Room() + "/tv")} {
		hushtest.Equal(t, "cards face up", view.Find(".grid .turned").Length(), 2)
		hushtest.Equal(t, "the first one found", look(view, agents[4]), first)
		hushtest.Equal(t, "the second looks the same", look(view, agents[0]) == first, false)
	}
}

func TestTheCountsArePieces(t *testing.T) {
	table := sit(t)
	table.clue(table.robin, 2)
	table.tap(table.wren, table.robin.View().Cards("agent")[:2]...)
	meter := table.wren.View().Find("#meter")
	for piece, want := range map[string]int{".pile i:not(.vacant)": 2, ".pile .vacant": 13, ".a-token": 8, ".token.vacant": 1} {
		hushtest.Equal(t, piece, meter.Find(piece).Length(), want)
	}
}

func TestTheNewsOfAClueIsOnlySpoken(t *testing.T) {
	table := sit(t)
	table.clue(table.robin, 2)
	table.reads(table.wren, "#news.sr", "Robin says “hint1”, 2.")
	table.tap(table.wren, table.robin.View().Cards("agent")[0])
	table.reads(table.wren, "#news.sr")
}
