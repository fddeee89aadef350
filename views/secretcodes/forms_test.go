package secretcodes_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	"hushword/views/secretcodes"
)

func TestAClueIsRefusedBesideItsWord(t *testing.T) {
	table := sit(t)
	words := table.robin.View().Values("data-word")
	onBoard := words[slices.IndexFunc(words, func(word string) bool { return !strings.Contains(word, " ") })]
	for word, want := range map[string]string{
		strings.Repeat("x", 41):  "That’s too long. Use at most 40 characters.",
		"two words":              "A clue is one word, with no spaces.",
		"--":                     "Type a clue with at least one letter or digit.",
		strings.ToUpper(onBoard): "“" + onBoard + "” is on the board. Try another word.",
	} {
		table.refused(table.robin.Try("clue", "word", word, "number", "1"), "word", want)
	}
}

func TestThePostedNumberIsFromZeroToNine(t *testing.T) {
	table := sit(t)
	for _, number := range []string{"", "-1", "10", "two", "1.5", "١٠", "99999999999999999999"} {
		table.refused(table.robin.Try("clue", "word", "hint1", "number", number), "number", "Pick a number from 0 to 9.")
	}
	for _, three := range []string{"  3 ", "٣", "３"} {
		move := secretcodes.Game.Moves["clue"](url.Values{"word": {"tide"}, "number": {three}})
		hushtest.Equal(t, "the number "+three, move, game.Move(rules.GiveClue{Word: "tide", Number: 3}))
	}
}

func TestAGuessIsRefusedBesideTheCards(t *testing.T) {
	table := sit(t)
	agent, bystander := table.robin.View().Cards("agent")[0], table.robin.View().Cards("bystander")[0]
	table.clue(table.robin, 1)
	table.tap(table.wren, agent, bystander)
	table.clue(table.wren, 1)
	table.tap(table.robin, table.wren.View().Cards("bystander")[1])
	table.clue(table.robin, 1)
	for card, want := range map[string]string{
		agent:     "“" + table.word(agent) + "” is already found. Pick another card.",
		bystander: "“" + table.word(bystander) + "” is a known bystander on this key. Pick another card.",
	} {
		table.refused(table.wren.Try("guess", "card", card), "card", want)
		hushtest.Equal(t, "its button is off", table.wren.View().Find("#card"+card).Is("[disabled]"), true)
	}
	for _, card := range []string{"", "-1", "25", "٢٥"} {
		table.refused(table.wren.Try("guess", "card", card), "card", "Tap a card first.")
	}
	table.reads(table.wren, "#clue small", "2 guesses left")
}

func TestEachRefusalOfAMoveHasItsOwnSentence(t *testing.T) {
	wordings, err := views.NewWordings(hushtest.Games, nil)
	hushtest.Must(t, err)
	for refusal, want := range map[*game.Refusal]string{grid.ErrGuessFirst: "grid.refuse.guess-first", rules.ErrHuntStays: "sc.refuse.hunt-stays"} {
		hushtest.Equal(t, refusal.Reason, wordings.Complain(refusal).Message.ID, want)
	}
}
