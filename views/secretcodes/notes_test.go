package secretcodes_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// marking posts a form with several agents marked, as a browser does.
func (t *table) marking(phone *hushtest.Phone, action string, cards []string, pairs ...string) *hushtest.Page {
	form := phone.Form(action)
	fields := form.With(pairs...)
	fields["meant"] = cards
	answer, err := phone.Send(phone.Request("POST", form.Action, strings.NewReader(fields.Encode())))
	hushtest.Must(t, err)
	return answer
}

func TestMarkedAgentsGiveTheNumberAndStaySecretUntilTheEnd(t *testing.T) {
	table := sit(t)
	agents := table.robin.View().Cards("agent")[:3]
	for _, bad := range []string{table.robin.View().Cards("assassin")[0], "25", "-1", "x"} {
		refused := table.marking(table.robin, "clue", []string{agents[0], bad}, "word", "hint1", "number", "2")
		table.refused(refused, "word", "Mark only your own agents that are not found yet.")
		hushtest.Equal(t, "the mark that is kept", refused.Find(`[name="meant"][checked]`).AttrOr("value", ""), agents[0])
	}
	hushtest.Accepted(t, table.marking(table.robin, "clue", agents, "word", "hint1", "number", "marked"))
	hushtest.Equal(t, "number", table.wren.View().Values("data-number")[0], "3")
	hushtest.Hides(t, table.wren.View(), "Meant")
	table.robin.Do("end")
	table.reads(table.wren, ".log .meant", "Meant: "+table.word(agents[0])+", "+table.word(agents[1])+", "+table.word(agents[2]))
}

func TestPencilMarksAndAPreparedClueArePrivateAndMoveWithTheSeat(t *testing.T) {
	table := sit(t)
	robin, wren := table.robin, table.wren
	table.clue(robin, 1)
	agents := robin.View().Cards("agent")
	hushtest.ChangesNothing(t, hushtest.Party{wren}, func() {
		robin.Do("pencil", "on", "3")
		robin.Do("pencil", "on", "4")
		robin.Do("pencil", "off", "3")
		table.refused(robin.Try("prepare", "word", "two words", "number", "1"), "word", "A clue is one word, with no spaces.")
		hushtest.Accepted(t, table.marking(robin, "prepare", agents[:2], "word", "later", "number", "4"))
	})
	table.tap(wren, agents[0])
	wren.Do("stop")
	table.clue(wren, 1)
	table.site.Restart()

	robin.Do("transfer")
	link := robin.View().Find("#transfer [data-link]").Text()
	tablet := table.site.Phone("Robin")
	tablet.Enter(tablet.Get(link).Form("move"))
	hushtest.Equal(t, "circled", tablet.View().Find("[data-card]:has(.pencilled)").AttrOr("data-card", ""), "4")
	table.tap(tablet, wren.View().Cards("bystander")[0])
	form := tablet.View().Find(`[data-action="clue"]`)
	hushtest.Equal(t, "the word", form.Find(`[name="word"]`).AttrOr("value", ""), "later")
	hushtest.Equal(t, "the number", form.Find("[selected]").Text(), "4")
	hushtest.Equal(t, "the mark that is not found", form.Find("[checked]").AttrOr("value", ""), agents[1])
	table.clue(tablet, 1)
	hushtest.Hides(t, tablet.View(), "later")
}

func TestEarlierCluesSayHowManyAreStillOpen(t *testing.T) {
	table := sit(t)
	robin, wren := table.robin, table.wren
	find := func(guesser, giver *hushtest.Phone) { table.tap(guesser, giver.View().Cards("agent")[0]) }
	table.clue(robin, 3)
	find(wren, robin)
	wren.Do("stop")
	table.reads(wren, "#log0 .open", "2 still open")
	table.clue(wren, 1)
	find(robin, wren)
	robin.Do("stop")
	table.clue(robin, 1)
	find(wren, robin)
	find(wren, robin) // The one beyond the number goes to the earlier clue.
	table.reads(wren, ".log .open", "1 still open")
}
