package decrypt_test

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestTheRevealSetsBothAnswersAgainstTheCode(t *testing.T) {
	table := sit(t)
	table.play("..B")
	code, wrong := strings.Split(table.code, ""), strings.Split(hushtest.Wrong(table.code), "")
	table.reads(table.lark, ".attempt th", "Moon", "Sun")
	table.reads(table.lark, ".attempt b", code...)
	table.reads(table.lark, ".attempt s", wrong...)
	hushtest.Equal(t, "tokens", table.lark.View().Find(".attempt .a-intercept, .attempt .a-miss").Length(), 2)
}

func TestNamingStartsFromTheNotesAndNeverHoldsUpARematch(t *testing.T) {
	table := sit(t)
	sun := table.jay.View().Values("data-keyword")
	table.lark.Do("note", "column", "2", "note", sun[1])
	table.play("M.M")
	hushtest.Equal(t, "the second guess", table.wren.View().Find(`[name="keyword2"]`).AttrOr("value", ""), sun[1])
	table.reads(table.wren, "#naming1 strong, .theirs .head bdi, #turn0 li small")
	hushtest.Equal(t, "a rematch is offered", table.robin.Can("rematch"), true)

	refused := table.wren.Try("name", "keyword1", "kept", "keyword3", strings.Repeat("x", 200))
	hushtest.Equal(t, "the field at fault", refused.Find(`[role="alert"]`).AttrOr("data-field", ""), "keyword3")
	hushtest.Equal(t, "what was typed", refused.Find(`[name="keyword1"]`).AttrOr("value", ""), "kept")

	table.wren.Do("name", "keyword1", "<b>no</b>", "keyword2", sun[1])
	table.site.Restart()
	table.reads(table.jay, "#news", "Team Moon named 1 of the 4 keywords.")
	table.reads(table.jay, "#naming1 s", "<b>no</b>")
	table.reads(table.lark, "#naming1 strong", sun...)
	hushtest.Equal(t, "Lark may try again", table.lark.Can("name"), false)
	hushtest.Equal(t, "wins", strings.Contains(table.lark.View().Find("#results").Text(), "Sun 0, Moon 1"), true)
	table.robin.Do("rematch")
}

func TestTheRecapSaysWhoDidWhatAndWhatDecidedIt(t *testing.T) {
	table := sit(t)
	sun := table.jay.View().Values("data-keyword")
	table.play("M")
	taken := hushtest.Wrong(table.code)
	table.play(".I.I")
	table.reads(table.jay, "#turn0 li .bad", "taken for "+sun[taken[0]-'1'], "taken for "+sun[taken[1]-'1'], "taken for "+sun[taken[2]-'1'])
	table.reads(table.jay, "#turn2 .sender", "sent by Wren", "sent by Finch")
	table.reads(table.jay, ".turn:has(.decisive) .by", "Round 3: Finch for Team Sun")
	table.reads(table.jay, "#honours li",
		"Codebreaker Wren: 2 interceptions sent",
		"Under their noses Lark: 1 code slipped past the other team",
		"Too clever by half Robin’s “hint0” baffled their own team")
}

func TestAGameOnPointsIsDecidedByTheWinnersLastToken(t *testing.T) {
	table := sit(t)
	table.play(".MI..I..........")
	table.reads(table.jay, ".turn:has(.decisive) .by", "Round 3: Wren for Team Moon")
}

func TestTheSecondWriterIsToldWhoseClockItIs(t *testing.T) {
	table := sit(t, "pace", "together", "timer", "60")
	table.write()
	table.reads(table.wren, "#news", "This clock is Team Sun’s.")
}

func TestAnAnswerThatBeginsBehindARevealGetsThatTimeBack(t *testing.T) {
	table := sit(t, "pace", "together", "timer", "60")
	table.play("..")
	table.write()
	table.reads(table.jay, `[role="timer"]`, "1:00")
	table.lark.Do("clues", clues("one", "two", "three")...)
	table.answer(false)
	table.answer(true)
	table.reads(table.jay, `[role="timer"]`, "1:06")
	table.site.Advance(65*time.Second, table.party...)
	hushtest.Equal(t, "phase a second before the end", table.jay.View().State("phase"), "intercept")
	table.jay.Do("answer", hushtest.Digits("123")...)
	table.reads(table.jay, `[role="timer"]`, "1:00")
}
