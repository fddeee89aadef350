package decrypt_test

import (
	"reflect"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func TestOnlyTheEncryptorSeesTheCodeAndWritesClues(t *testing.T) {
	table := sit(t)
	hushtest.Equal(t, "Wren has a code", table.seenBy(wren).Now.Code.Complete(), true)
	hushtest.Refused(t, table.try(robin, clues("a", "b", "c")), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(heron, clues("a", "b", "c")), game.ErrNotPlaying)
	table.write("salt", "cold  treat ", "purr")
	for _, seat := range []game.Seat{robin, lark, spectator} {
		now := table.seenBy(seat).Now
		hushtest.Equal(t, "code", now.Code, decrypt.Code{})
		hushtest.Equal(t, "second clue", now.Clues[1], "cold treat")
	}
}

func TestNobodyInterceptsInTheFirstRound(t *testing.T) {
	table := sit(t)
	table.write()
	table.expect(decrypt.PhaseDecode, robin, finch)
	hushtest.Refused(t, table.try(lark, decrypt.Answer{Code: table.code}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(wren, decrypt.Answer{Code: table.code}), decrypt.ErrKnowsCode)
	table.answer(true)
	table.write()
	table.expect(decrypt.PhaseDecode, swift)
}

func TestFromRoundTwoTheOtherTeamAnswersFirstAndInPublic(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	table.expect(decrypt.PhaseIntercept, lark, swift)
	hushtest.Refused(t, table.try(finch, decrypt.Answer{Code: decrypt.Code{1, 2, 3}}), game.ErrNotYourMove)
	table.do(swift, decrypt.Answer{Code: decrypt.Code{3, 1, 4}})
	table.expect(decrypt.PhaseDecode, wren, finch)
	hushtest.Equal(t, "what Finch hears", table.seenBy(finch).Now.Intercept, decrypt.Code{3, 1, 4})
}

func TestARightInterceptionIsHiddenUntilTheReveal(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	table.answer(true)
	table.tokens(2, 0, 0)
	hushtest.Equal(t, "turns revealed", len(table.seenBy(lark).Past), 2)
	table.answer(false)
	table.tokens(2, 1, 0)
	table.tokens(1, 0, 1) // One turn brings both.
	hushtest.Equal(t, "the reveal", table.seenBy(spectator).Past[2].Revealed, decrypt.Revealed{Answer: table.wrong(), Interception: true, Miscommunication: true, By: finch})
}

func TestTheFirstAnswerSentCounts(t *testing.T) {
	table := sit(t)
	table.write()
	step := table.step()
	table.do(finch, decrypt.Answer{Code: table.wrong()})
	hushtest.Refused(t, table.tryAt(step, robin, decrypt.Answer{Code: table.code}), decrypt.ErrAlreadyAnswered)
	table.tokens(1, 0, 1)
}

func TestAnAnswerIsThreeDifferentDigitsFromOneToFour(t *testing.T) {
	table := sit(t)
	table.write()
	for _, answer := range []decrypt.Code{{1, 1, 2}, {1, 2, 1}, {0, 1, 2}, {1, 2, 5}, {1, 2, 0}, {1, 2, 34}, {1, 0, 2}, {1, 2, -1}, {}} {
		hushtest.Refused(t, table.try(robin, decrypt.Answer{Code: answer}), decrypt.ErrBadDigits)
	}
	table.expect(decrypt.PhaseDecode, robin, finch)
	table.tokens(1, 0, 0)
}

func TestTheRevealPairsCluesWithWhatTheyMeantNotWhatWasAnswered(t *testing.T) {
	table := sit(t)
	table.write("first", "second", "third")
	table.answer(false)
	for _, seat := range []game.Seat{robin, lark, spectator} {
		turn := table.seenBy(seat).Past[0]
		hushtest.Equal(t, "clues", turn.Clues, [3]string{"first", "second", "third"})
		hushtest.Equal(t, "revealed", turn.Code, table.code)
		hushtest.Equal(t, "answered", turn.Answer, table.wrong())
	}
}

func TestWhichCluesAreAllowed(t *testing.T) {
	keyword, used, empty, tooLong := decrypt.ErrClueHasKeyword, decrypt.ErrClueUsed, decrypt.ErrNoClue, decrypt.ErrClueTooLong
	for clue, want := range map[string]*game.Refusal{
		"x": nil, "a whole phrase": nil, "🌊": nil, "oceanic": nil, "ice": nil, "cream ice": nil, "nice creamy": nil, "мореход": nil, "犬": nil,
		"Piano": nil, "tiger stripes": nil, // the other team's keywords
		"theirs": nil, "salt water": nil,
		strings.Repeat("x", 60): nil, strings.Repeat("👩‍👩‍👧", 60): nil,
		strings.Repeat("x", 61): tooLong, "": empty, " \t": empty, "\u200b": empty,
		"ocean": keyword, "the OCEAN floor": keyword, "ocean's": keyword, "mid-ocean": keyword, "ｏｃｅａｎ": keyword, "oceanic ocean": keyword,
		"ICE   CREAM van": keyword, "ice\u00a0cream": keyword, "Чёрное МОРЕ": keyword, "黒猫です": keyword,
		"salt": used, " SALT ": used, "cafe\u0301  noir": used, "Opener": used,
	} {
		t.Run(clue, func(t *testing.T) {
			table := sit(t)
			table.write("salt", "Café noir")
			table.answer(true)
			table.write("theirs")
			table.answer(true)
			before := table.seenBy(finch)
			err := table.try(robin, clues("opener", clue, "closer"))
			if want == nil {
				hushtest.Must(t, err)
				return
			}
			hushtest.Equal(t, "the clue at fault", hushtest.Refused(t, err, want).Place, 2)
			hushtest.Equal(t, "a teammate notices nothing", reflect.DeepEqual(table.seenBy(finch), before), true)
		})
	}
}

// ending says what decided a finished game.
func (t *table) ending() string {
	switch o := t.seenBy(spectator); {
	case o.Outcome == game.Draw:
		return "draw"
	case o.Teams[o.Winner-1].Interceptions == decrypt.TokensToEnd:
		return "intercepted"
	case o.Teams[o.Winner.Other()-1].Miscommunications == decrypt.TokensToEnd:
		return "missed"
	}
	return "points"
}

func TestHowAGameEnds(t *testing.T) {
	for _, c := range []struct {
		story, turns string
		winner       game.Side
		ending       string
	}{
		{"a second interception", "..I.I", 2, "intercepted"},
		{"a second miscommunication", ".M.M", 1, "missed"},
		{"a second interception comes before decoding", "..B.B", 2, "intercepted"},
		{"a second interception on the last turn", "...I...........I", 1, "intercepted"},
		{"a second miscommunication beats the count", ".MI............M", 1, "missed"},
		{"more interceptions, despite a miscommunication", "M..I............", 1, "points"},
		{"more interceptions for the second team", "..I.............", 2, "points"},
		{"level interceptions, fewer miscommunications", "M.II............", 2, "points"},
		{"all level", "MMII............", 0, "draw"},
	} {
		t.Run(c.story, func(t *testing.T) {
			table := sit(t)
			last := len(c.turns) - 1
			table.play(c.turns[:last])
			hushtest.Equal(t, "over a turn early", table.match.Status().Over(), false)
			table.play(c.turns[last:])
			table.expect(game.PhaseOver)
			hushtest.Equal(t, "winner", table.match.Status().Winner, c.winner)
			hushtest.Equal(t, "ending", table.ending(), c.ending)
			hushtest.Equal(t, "decoding was skipped", table.seenBy(spectator).Past[last].Answer == decrypt.Code{}, c.ending == "intercepted")
		})
	}
}
