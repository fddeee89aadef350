package decrypt_test

import (
	"strconv"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestTheEncryptorsRowsPairEachDigitWithItsKeyword(t *testing.T) {
	table := sit(t)
	view := table.robin.View()
	code, keywords := view.Values("data-code")[0], view.Values("data-keyword")
	var rows []string
	for _, digit := range code {
		rows = append(rows, string(digit)+" "+keywords[digit-'1'])
	}
	table.reads(table.robin, "#act .covered", rows...)
	table.reads(table.robin, ".keywords li:nth-child(2)", "2 "+keywords[1])

	table.write("first", "cold  treat ", "third")
	table.reads(table.jay, "#heard2", "cold treat")
	table.reads(table.lark, "#heard li", "first", "cold treat", "third")
	for _, phone := range table.party.Without(table.robin) {
		table.reads(phone, "[data-code], #act [checked]")
	}
}

func TestOnlyATeamsOwnColumnsAreHeadedByKeywordsUntilTheEnd(t *testing.T) {
	table := sit(t)
	sun, moon := table.jay.View().Values("data-keyword"), table.lark.View().Values("data-keyword")
	table.reads(table.jay, ".columns h3 bdi", sun...)
	table.reads(table.lark, ".columns h3 bdi", moon...)
	table.play("M.M")
	table.reads(table.lark, ".columns h3 bdi", append(sun, moon...)...)
}

func TestCluesAreFiledUnderWhatTheyMeantNotWhatWasAnswered(t *testing.T) {
	table := sit(t)
	given := []string{"first", "second", "third"}
	table.write(given...)
	table.answer(false)
	for _, phone := range []*hushtest.Phone{table.jay, table.lark} {
		for place, clue := range given {
			table.reads(phone, "#col1"+table.code[place:place+1]+" li:not([hidden])", clue)
		}
		table.reads(phone, "#reveal li b", table.code[:1], table.code[1:2], table.code[2:])
	}
}

func TestAnEncryptorWhoLeftIsStillCredited(t *testing.T) {
	table := sit(t)
	table.reads(table.lark, ".next", "Next: Jay", "Next: Wren")
	table.write()
	table.robin.Do("leave")
	table.answer(true)
	table.reads(table.lark, "#turn0 .by", "Round 1: Robin for Team Sun")
}

func TestTeammatesSeeTheDraftTheChatAndTheNotes(t *testing.T) {
	table := sit(t)
	table.write()
	table.draft(table.jay, "digit1", "3")
	table.draft(table.finch, "digit3", "4")
	hushtest.Equal(t, "draft", table.jay.View().Values("data-draft")[0], "304")

	table.lark.Do("chat", "text", "is it  water?")
	table.lark.Do("note", "column", "2", "note", "something cold?")
	table.reads(table.wren, "#chat p", "Lark is it water?")
	table.reads(table.wren, "#head12 em", "something cold?")
	table.reads(table.jay, "#chat p, .columns em")
	table.wren.Do("note", "column", "2", "note", "")
	table.reads(table.lark, ".columns em", "something cold?")
	table.wren.Do("erase")
	table.reads(table.lark, ".columns em")
}

func TestTheChatShowsItsLatestThirtyLines(t *testing.T) {
	table := sit(t)
	var lines []string
	for line := range 35 {
		table.lark.Do("chat", "text", strconv.Itoa(line))
		table.site.Advance(time.Second)
		lines = append(lines, "Lark "+strconv.Itoa(line))
	}
	table.reads(table.wren, "#chat p", lines[5:]...)
}
