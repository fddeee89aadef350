package decrypt_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

func TestTeammatesBuildOneDraft(t *testing.T) {
	table := sit(t)
	table.write()
	table.do(robin, "draft", "digit1", "3")
	table.do(finch, "draft", "digit3", "4")
	gametest.Equal(t, "draft", table.board(robin).Act.Draft, "304")
	table.do(finch, "draft", "digit2", "3") // A digit can be in one place only.
	gametest.Equal(t, "draft", table.board(robin).Act.Draft, "034")
	gametest.Refused(t, table.try(robin, "draft", "digit1", "5"), "dc.refuse.digits")
	table.expect("decode", robin, finch)

	table.answer(true)
	table.play(".")
	table.write()
	gametest.Equal(t, "the next turn's draft", table.board(finch).Act.Draft, "000")
}

func TestTheDecodersDraftWhileTheOpponentsAnswer(t *testing.T) {
	table := sit(t)
	table.play("..")
	gametest.Refused(t, table.try(finch, "draft", "digit1", "2"), "refuse.stale")
	table.write()
	step := table.step()
	table.do(finch, "draft", "digit1", "2")
	table.answer(false)
	gametest.Equal(t, "a pick that crossed with their answer", table.tryAt(step, wren, "draft", "digit2", "1"), nil)
	gametest.Equal(t, "draft", table.board(finch).Act.Draft, "210")
	gametest.Refused(t, table.tryAt(step, lark, "draft", "digit1", "1"), "refuse.stale")
}

func TestTheEncryptorIsSilentFromTheCodeToTheReveal(t *testing.T) {
	table := sit(t)
	table.play("..")
	for _, next := range []func(){func() { table.write() }, func() { table.answer(false) }, func() { table.answer(true) }} {
		for _, action := range []string{"draft", "chat", "note"} {
			gametest.Refused(t, table.try(robin, action, "digit1", "1", "text", "psst", "column", "1", "note", "psst"), "dc.refuse.knows")
		}
		next()
	}
	table.do(robin, "chat", "text", "phew")
}

func TestTheHuddleStaysInTheTeamAndMakesNoFormStale(t *testing.T) {
	table := sit(t)
	table.play("..")
	table.write()
	opponent, spectator, step := table.view(finch), table.view(""), table.step()
	table.do(lark, "chat", "text", "is it  water?")
	table.do(lark, "note", "column", "2", "note", "something cold?")
	table.do(lark, "draft", "digit1", "2")
	gametest.Equal(t, "an opponent sees no change", reflect.DeepEqual(table.view(finch), opponent), true)
	gametest.Equal(t, "a spectator sees no change", reflect.DeepEqual(table.view(""), spectator), true)
	gametest.Equal(t, "step", table.step(), step)

	board := table.board(swift)
	gametest.Equal(t, "chat", board.Huddle.Chat.Lines[0].Name+": "+board.Huddle.Chat.Lines[0].Text, "Lark: is it water?")
	gametest.Equal(t, "note", board.Sheets[0].Columns[1].Note, "something cold?")
	table.do(swift, "note", "column", "2", "note", "")
	gametest.Equal(t, "a cleared note", table.board(lark).Sheets[0].Columns[1].Note, "")
}

func TestALineSentTwiceAppearsOnceUnlessItIsTypedAgain(t *testing.T) {
	table := sit(t)
	for lines := 1; lines <= 2; lines++ {
		step := table.board(lark).Huddle.Talk.Say.Step
		for range 2 {
			gametest.Equal(t, "refusal", table.tryAt(step, lark, "chat", "text", "yes"), nil)
		}
		gametest.Equal(t, "lines", len(table.board(swift).Huddle.Chat.Lines), lines)
	}
}

func TestTheHuddlesLimits(t *testing.T) {
	table := sit(t)
	gametest.Refused(t, table.try(lark, "chat", "text", " "), "dc.refuse.say-something")
	gametest.Refused(t, table.try(lark, "chat", "text", strings.Repeat("é", 201)), "refuse.too-long")
	gametest.Refused(t, table.try(lark, "note", "column", "1", "note", strings.Repeat("é", 41)), "refuse.too-long")
	for _, column := range []string{"", "0", "5"} {
		gametest.Refused(t, table.try(lark, "note", "column", column, "note", "cold"), "dc.refuse.column")
	}
	table.do(lark, "note", "column", "4", "note", strings.Repeat("é", 40))
	table.do(lark, "chat", "text", strings.Repeat("é", 200))
	for line := 2; line <= 1000; line++ {
		gametest.Equal(t, "refusal", table.tryAt(line, lark, "chat", "text", strconv.Itoa(line)), nil)
	}
	gametest.Refused(t, table.try(swift, "chat", "text", "one more"), "dc.refuse.chat-full")
	lines := table.board(swift).Huddle.Chat.Lines
	gametest.Equal(t, "lines shown", lines[0].Text+" to "+lines[len(lines)-1].Text, "971 to 1000")
	table.do(robin, "chat", "text", "the other team still may")

	table.apply(table.match.End())
	gametest.Equal(t, "outcome", table.match.Status().For(1), game.Ended)
	gametest.Refused(t, table.try(robin, "chat", "text", "too late"), "refuse.stale")
}
