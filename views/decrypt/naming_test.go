package decrypt_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestATeamConfersUntilItHasNamedTheKeywords(t *testing.T) {
	table := sit(t)
	table.lark.Do("chat", "text", "from the game")
	table.play("M.M")
	table.lark.Do("chat", "text", "two is water")
	table.site.Restart()
	table.reads(table.wren, "#chat p", "Lark from the game", "Lark two is water")
	table.reads(table.wren, "#peek .secret", "Lark two is water")

	table.robin.Do("share")
	stranger, late := table.site.Phone("Teal"), table.site.Phone("Kite").Join(table.robin.Code)
	for _, page := range []*hushtest.Page{
		table.jay.View(), late.View(), table.wren.Get(table.wren.Room() + "/tv"),
		stranger.Get(table.robin.View().Find("[data-recap]").AttrOr("href", "")),
	} {
		hushtest.Hides(t, page, "two is water")
	}
	hushtest.Equal(t, "a newcomer may chat", late.Can("chat"), false)

	moons, suns := table.lark.Form("chat"), table.jay.Form("chat")
	table.wren.Do("name")
	hushtest.Equal(t, "a line after the try", table.lark.Post(moons, "text", "too late").Status, http.StatusConflict)
	hushtest.Equal(t, "the other team may still chat", table.jay.Can("chat"), true)
	table.robin.Do("lobby")
	hushtest.Equal(t, "a line in the lobby", table.jay.Post(suns, "text", "too late").Status, http.StatusConflict)
}

func TestEachGuessHangsUnderAllItsCluesAndTheTryIsConfirmed(t *testing.T) {
	table := sit(t)
	var given []string
	for _, letter := range "abcdefghijklmnopqrstuvwx" {
		given = append(given, strings.Repeat(string(letter), 6)+strings.Repeat(" la", 17))
	}
	for turn := range 8 {
		table.write(given[3*turn : 3*turn+3]...)
		if table.open {
			table.answer(false)
		}
		table.answer(true)
		table.play(".")
	}
	form := table.lark.View().Find(`form[data-action="name"]`)
	shown := strings.ReplaceAll(form.Find("label .earlier").Text(), "\u00ad", "")
	for _, clue := range given {
		hushtest.Equal(t, clue+" is shown whole", strings.Contains(shown, clue), true)
	}
	hushtest.Equal(t, "buttons, and those behind the confirmation",
		[2]int{form.Find("button").Length(), form.Find("details:not([open]) button").Length()}, [2]int{1, 1})
}
