package decrypt_test

import (
	"reflect"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

func TestOnlyTheEncryptorSeesTheCodeAndWritesClues(t *testing.T) {
	table := sit(t)
	act := table.board(wren).Act
	for i, row := range act.Rows {
		gametest.Equal(t, "digit", row.Digit, int(act.Code[i]-'0'))
		gametest.Equal(t, "keyword", row.Keyword, table.board(wren).Keywords[row.Digit-1].Word)
	}
	gametest.Refused(t, table.try(robin, "clues", clues("a", "b", "c")...), "refuse.not-your-move")
	gametest.Refused(t, table.try(heron, "clues", clues("a", "b", "c")...), "refuse.not-playing")
	table.write("salt", "cold  treat ", "purr")
	for _, seat := range []game.Seat{robin, lark, ""} {
		act := table.board(seat).Act
		gametest.Equal(t, "code", act.Code, "")
		gametest.Equal(t, "second clue", act.Rows[1].Clue, "cold treat")
		gametest.Equal(t, "its digit", act.Rows[1].Digit, 0)
	}
}

func TestNobodyInterceptsInTheFirstRound(t *testing.T) {
	table := sit(t)
	table.write()
	table.expect("decode", robin, finch)
	gametest.Refused(t, table.try(lark, "answer", digits(table.code)...), "refuse.not-your-move")
	gametest.Refused(t, table.try(wren, "answer", digits(table.code)...), "dc.refuse.knows")
	table.answer(true)
	table.write()
	table.expect("decode", swift)
}

func TestFromRoundTwoTheOtherTeamAnswersFirstAndInPublic(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	table.expect("intercept", lark, swift)
	gametest.Refused(t, table.try(finch, "answer", digits("123")...), "refuse.not-your-move")
	table.do(swift, "answer", digits("314")...)
	table.expect("decode", wren, finch)
	gametest.Equal(t, "news", table.view(finch).News, game.Message{ID: "dc.news.attempt", Team: 2, Word: "3·1·4"})
}

func TestARightInterceptionIsHiddenUntilTheReveal(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	table.answer(true)
	table.tokens(2, 0, 0)
	gametest.Equal(t, "moment", table.view(lark).Moment.Kind, "plain")
	table.answer(false)
	table.tokens(2, 1, 0)
	table.tokens(1, 0, 1) // One turn brings both.
	gametest.Equal(t, "news", table.view("").News.ID, "dc.news.both")
}

func TestTheFirstAnswerSentCounts(t *testing.T) {
	table := sit(t)
	table.write()
	step := table.step()
	table.do(finch, "answer", digits(table.wrong())...)
	gametest.Refused(t, table.tryAt(step, robin, "answer", digits(table.code)...), "dc.refuse.answered")
	table.tokens(1, 0, 1)
}

func TestAnAnswerIsThreeDifferentDigitsFromOneToFour(t *testing.T) {
	table := sit(t)
	table.write()
	for _, answer := range []string{"112", "121", "012", "125", "12", "1234", "1 2", "abc", "12٣", "12-"} {
		gametest.Refused(t, table.try(robin, "answer", digits(answer)...), "dc.refuse.digits")
	}
	table.expect("decode", robin, finch)
	table.tokens(1, 0, 0)
}

func TestCluesAreFiledUnderWhatTheyMeantNotWhatWasAnswered(t *testing.T) {
	table := sit(t)
	given := []string{"first", "second", "third"}
	table.write(given...)
	table.answer(false)
	for _, seat := range []game.Seat{robin, lark, ""} {
		for place, clue := range given {
			if filed := table.board(seat).Sheets[0].Columns[table.code[place]-'1'].Clues; filed[0].Clue != clue || filed[1].Clue != "" {
				t.Errorf("%q finds %v where %q belongs", seat, filed, clue)
			}
		}
		gametest.Equal(t, "revealed", strings.ReplaceAll(table.board(seat).Reveal.Turn.Code, "·", ""), table.code)
	}
}

func TestWhichCluesAreAllowed(t *testing.T) {
	const keyword, used, empty, tooLong = "dc.refuse.keyword", "dc.refuse.used", "dc.refuse.empty", "refuse.too-long"
	for clue, want := range map[string]string{
		"x": "", "a whole phrase": "", "🌊": "", "oceanic": "", "ice": "", "cream ice": "", "nice creamy": "", "мореход": "", "犬": "",
		"Piano": "", "tiger stripes": "", // the other team's keywords
		"theirs": "", "salt water": "",
		strings.Repeat("x", 60): "", strings.Repeat("👩‍👩‍👧", 60): "",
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
			before := table.view(finch)
			err := table.try(robin, "clues", clues("opener", clue, "closer")...)
			if want == "" {
				gametest.Equal(t, "refusal", err, nil)
				return
			}
			gametest.Equal(t, "field", gametest.Refused(t, err, want), "clue2")
			gametest.Equal(t, "a teammate notices nothing", reflect.DeepEqual(table.view(finch), before), true)
		})
	}
}

func TestHowAGameEnds(t *testing.T) {
	for _, c := range []struct {
		story, turns string
		winner       game.Side
		verdict      string
	}{
		{"a second interception", "..I.I", 2, "dc.over.intercepted"},
		{"a second miscommunication", ".M.M", 1, "dc.over.missed"},
		{"a second interception comes before decoding", "..B.B", 2, "dc.over.intercepted"},
		{"a second interception on the last turn", "...I...........I", 1, "dc.over.intercepted"},
		{"a second miscommunication beats the count", ".MI............M", 1, "dc.over.missed"},
		{"more interceptions, despite a miscommunication", "M..I............", 1, "dc.over.points"},
		{"more interceptions for the second team", "..I.............", 2, "dc.over.points"},
		{"level interceptions, fewer miscommunications", "M.II............", 2, "dc.over.points"},
		{"all level", "MMII............", 0, "dc.over.draw"},
	} {
		t.Run(c.story, func(t *testing.T) {
			table := sit(t)
			last := len(c.turns) - 1
			table.play(c.turns[:last])
			gametest.Equal(t, "over a turn early", table.match.Status().Over(), false)
			table.play(c.turns[last:])
			table.expect("over")
			gametest.Equal(t, "winner", table.match.Status().Winner, c.winner)
			gametest.Equal(t, "verdict", table.view("").Prompt.ID, c.verdict)
			gametest.Equal(t, "decoding was skipped", table.board("").Rounds[last].Answer == "", c.verdict == "dc.over.intercepted")
		})
	}
}
