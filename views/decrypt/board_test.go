package decrypt_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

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
	table.reads(table.robin, "#head12", "2 "+keywords[1])

	table.write("first", "cold  treat ", "third")
	table.reads(table.jay, "#heard2", "B cold treat")
	table.reads(table.lark, ".heard li", "A first", "B cold treat", "C third")
	for _, phone := range table.party.Without(table.robin) {
		table.reads(phone, "[data-code], .answering [checked]")
	}
}

func TestOnlyATeamsOwnColumnsAreHeadedByKeywordsUntilTheEnd(t *testing.T) {
	table := sit(t)
	sun, moon := table.jay.View().Values("data-keyword"), table.lark.View().Values("data-keyword")
	table.reads(table.jay, ".columns h3 bdi", sun...)
	table.reads(table.lark, ".columns h3 bdi", moon...)
	table.play("M.M")
	table.lark.Do("name")
	table.reads(table.lark, ".columns h3 bdi", append(sun, moon...)...)
}

func TestCluesAreFiledUnderWhatTheyMeantNotWhatWasAnswered(t *testing.T) {
	table := sit(t)
	given := []string{"first", "second", "third"}
	table.write(given...)
	table.answer(false)
	for _, phone := range []*hushtest.Phone{table.jay, table.lark} {
		for position, clue := range given {
			table.reads(phone, "#col1"+table.code[position:position+1]+" li:not([hidden])", clue)
		}
		table.reads(phone, "#reveal .answer-key b", table.code[:1], table.code[1:2], table.code[2:])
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
	table.wren.Do("note", "column", "2", "note", "", "seen", "something cold?")
	table.reads(table.lark, ".columns em")
}

func TestTheWholeChatIsShownAndOnlyNewLinesArePushed(t *testing.T) {
	table := sit(t)
	var lines []string
	for line := range 35 {
		table.lark.Do("chat", "text", strconv.Itoa(line))
		table.site.Advance(time.Second)
		lines = append(lines, "Lark "+strconv.Itoa(line))
	}
	table.reads(table.wren, "#chat p", lines...)
	stream := table.wren.Listen()
	stream.Next()
	table.lark.Do("chat", "text", "one more")
	hushtest.Equal(t, "pushed", plain(stream.Next().Find(`#lines[hx-swap-oob="beforeend"]`).Text()), "Lark one more")
	table.lark.Do("rename", "name", "Linnet")
	hushtest.Equal(t, "lines after a new name", stream.Next().Find(`#lines[hx-swap-oob="outerMorph"] p`).Length(), 36)
}

func TestEachFieldHasTheTeamsEarlierCluesForItsKeyword(t *testing.T) {
	table := sit(t)
	table.write("first", "second", "third")
	filed := map[rune]string{}
	for position, clue := range []string{"first", "second", "third"} {
		filed[rune(table.code[position])] = clue
	}
	table.answer(true)
	table.play(".")
	for position, digit := range table.jay.View().Values("data-code")[0] {
		earlier := table.jay.View().Find(".write label").Eq(position).Find(".earlier").Text()
		hushtest.Equal(t, "earlier clues", strings.TrimPrefix(earlier, "Earlier clues: "), filed[digit])
	}
}

func TestTheirSheetComesFirstInEveryPhase(t *testing.T) {
	table := sit(t)
	for range 4 {
		table.reads(table.jay, ".score h2", "Moon them", "Sun us")
		table.reads(table.lark, ".score h2", "Sun them", "Moon us")
		table.party.Steps(1)
	}
	table.reads(table.jay, "#progress", "Round 2 of 8")
}

func TestPicksShowWhoThinksWhatAndWhereAllAgree(t *testing.T) {
	table := sit(t)
	table.finch.Do("rename", "name", "Jackdaw")
	table.write()
	table.draft(table.jay, "digit1", "3", "digit2", "1")
	table.draft(table.finch, "digit1", "3", "digit2", "4")
	table.reads(table.jay, ".vote b", "B", "A", "B")
	animal := func(phone *hushtest.Phone) string { return phone.View().Find("#awaited .face").AttrOr("class", "") }
	hushtest.Equal(t, "animals", strings.Join(table.jay.View().Find(".vote i").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("class", "")
	}), ", "), strings.Join([]string{animal(table.jay), animal(table.jay), animal(table.finch), animal(table.finch)}, ", "))
	hushtest.Equal(t, "spoken", strings.Join(table.jay.View().Find(".vote").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("aria-label", "")
	}), "; "), "B on 1: picked by Jay; A on 3: agreed by Jay, Jackdaw; B on 4: picked by Jackdaw")
	table.reads(table.jay, "#draft", "")
	table.draft(table.finch, "digit3", "2")
	table.reads(table.jay, "#draft", "Team’s draft: 3·4·2")
	table.reads(table.lark, ".vote")
	table.reads(table.robin, ".vote")
}

func TestAnOldLineOfChatTakesNoRoom(t *testing.T) {
	table := sit(t)
	table.lark.Do("chat", "text", "hmm")
	table.reads(table.wren, "#peek .secret", "Lark hmm")
	table.reads(table.jay, "#peek .secret")
	table.play(".")
	table.reads(table.wren, "#peek .secret")
}

func TestSealedCluesAreTheWritersAloneUntilTheRevealReadsThemOut(t *testing.T) {
	table := sit(t, "pace", "together")
	early := table.wren.Form("clues")
	table.write()
	hushtest.Accepted(t, table.wren.Post(early, clues("secret one", "secret two", "secret three")...))
	table.wren.Do("unseal")
	table.site.Restart()
	hushtest.Equal(t, "taken back", table.wren.View().Find(`[name="clue2"]`).AttrOr("value", ""), "secret two")
	table.wren.Do("clues", clues("secret one", "secret 2", "secret three")...)
	for _, phone := range table.party.Without(table.wren) {
		hushtest.Hides(t, phone.View(), "secret one")
	}
	table.reads(table.jay, "#score2 .next", "Wren is ready")
	table.answer(true)
	table.reads(table.lark, "[data-clue]", "secret one", "secret 2", "secret three")
	table.reads(table.lark, "#news", "The code was "+dotted(table.code)+". Team Sun got it.")
}

func TestSomeoneWhoMissedTurnsIsToldHowManyAndWhatTheyBrought(t *testing.T) {
	table := sit(t)
	table.finch.View()
	table.site.Advance(time.Minute, table.party.Without(table.finch)...)
	table.play("M.")
	table.reads(table.finch, "#news", "Since you left: 2 turns played. New tokens: 1.")
	table.write()
	table.reads(table.finch, "#news", "")
}
