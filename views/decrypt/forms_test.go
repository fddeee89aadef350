package decrypt_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
	"hushword/views/decrypt"
)

const badDigits = "Place each of the three slips under a different column."

func TestAClueIsRefusedBesideItsOwnField(t *testing.T) {
	table := sit(t)
	keyword := table.robin.View().Values("data-keyword")[0]
	for clue, want := range map[string]string{
		" ":                     "Write a clue here.",
		strings.Repeat("x", 61): "That’s too long. Use at most 60 characters.",
		"the " + keyword:        "That contains your keyword “" + keyword + "”. Try another clue.",
		"Hint1":                 "Your team has already used “Hint1”. Try another clue.",
	} {
		table.refused(table.robin.Try("clues", clues("hint1", clue, "hint3")...), "clue2", want)
	}
}

func TestPostedDigitsAreThreeDifferentOnesFromOneToFour(t *testing.T) {
	table := sit(t)
	table.write()
	for _, answer := range []string{"112", "121", "012", "125", "12", "1234", "1 2", "abc", "12٥", "12-"} {
		table.refused(table.jay.Try("answer", hushtest.Digits(answer)...), "digits", badDigits)
	}
	for _, pick := range []string{"5", "0", "٥"} {
		hushtest.Equal(t, "a draft of "+pick, plain(table.draft(table.jay, "digit1", pick).Alert()), badDigits)
	}
	hushtest.Equal(t, "phase", table.jay.View().State("phase"), "decode")
}

func TestADigitThatIsLeftOutIsNotPicked(t *testing.T) {
	move := decrypt.Game.Moves["draft"](url.Values{"digit1": {""}, "digit2": {"  3 "}})
	hushtest.Equal(t, "move", move, game.Move(rules.Draft{Picks: rules.Code{0, 3, 0}}))
}

func TestTheHuddlesRefusalsNameTheirFields(t *testing.T) {
	table := sit(t)
	table.refused(table.lark.Try("chat", "text", " "), "text", "Type a message first.")
	table.refused(table.lark.Try("chat", "text", strings.Repeat("é", 201)), "text", "That’s too long. Use at most 200 characters.")
	table.refused(table.lark.Try("note", "column", "1", "note", strings.Repeat("é", 41)), "note", "That’s too long. Use at most 40 characters.")
	for _, column := range []string{"", "0", "5"} {
		table.refused(table.lark.Try("note", "column", column, "note", "cold"), "note", "Pick a column from 1 to 4.")
	}
}

func TestTeammatesAreAskedBeforeATurnIsPassedOn(t *testing.T) {
	table := sit(t)
	hushtest.Equal(t, "Finch may pass", table.finch.Can("pass"), false)
	table.robin.Beat()
	table.site.Advance(time.Minute, table.party.Without(table.robin)...)
	table.reads(table.finch, `form[data-action="pass"] button`, "Pass it to Jay")
	table.finch.Do("pass")
	hushtest.Equal(t, "Jay writes", table.jay.Can("clues"), true)
}

func TestEachRefusalOfAMoveHasItsOwnSentence(t *testing.T) {
	wordings, err := views.NewWordings(hushtest.Games, nil)
	hushtest.Must(t, err)
	for refusal, want := range map[*game.Refusal]string{
		game.ErrStale: "refuse.stale", game.ErrNotYourMove: "refuse.not-your-move", game.ErrNotPlaying: "refuse.not-playing",
		rules.ErrHeld: "dc.refuse.held", rules.ErrKnowsCode: "dc.refuse.knows", rules.ErrAlreadyAnswered: "dc.refuse.answered",
		rules.ErrCannotPass: "dc.refuse.pass",
	} {
		hushtest.Equal(t, refusal.Reason, wordings.Complain(refusal).Message.ID, want)
	}
}
