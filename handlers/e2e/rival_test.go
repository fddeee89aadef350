package e2e

import (
	"testing"

	"hushword/handlers/hushtest"
)

func TestFourteenPlayRivalAgentsBesideATelevisionThroughARestart(t *testing.T) {
	b := start(t)
	party := b.Game("rival-agents", 14)
	all := table(b.tabs(party[0], party[2], party[4]))
	giver, jay, finch := all[0], all[1], all[2]
	tv := b.tab("the television").open(party[0].Room() + "/tv")
	agents := party[0].View().Cards("team1")
	first, second := `[data-card="`+agents[0]+`"]`, `[data-card="`+agents[1]+`"]`

	byTouch(giver, "clue", []string{"word", "hint", "number", "any"})
	tv.wait(`[data-clue="hint"][data-number="any"]`)
	jay.wait(form("guess"))
	jay.tap(second)
	tv.wait(second + " .pointers")
	jay.tap(first) // The pointer moves with the choice.
	tv.wait(first + " .pointers")
	tv.waitGone(second + " .pointers")
	finch.tap(second)
	tv.wait(second + " .pointers")
	finch.tap(second) // A second tap takes both back.
	tv.waitGone(second + " .pointers")
	hushtest.Equal(t, "a card is still chosen", finch.has("[name=card]:checked"), false)

	append(all, tv).outage()
	tv.wait(first + " .pointers")
	hushtest.Equal(t, "a tap alone has guessed", tv.has("[data-shown]"), false)
	jay.submit("guess")
	tv.wait(first + `[data-shown="team1"]`)
	hushtest.Equal(t, "the television has the key", tv.has("[data-card][data-key]"), false)

	party.Finish()
	tv.wait(`[data-key="assassin"]`)
	for _, p := range all {
		p.wait(`#state[data-outcome="won"]`)
	}
}

func TestOnePersonPlaysRivalAgentsAlone(t *testing.T) {
	b := start(t, dealingSamples())
	phone := b.Phone("Teal").Alone("rival-agents")
	p := b.tabs(phone)[0]
	for turn := 0; phone.View().State("phase") != "over"; turn++ {
		if turn == len(sampleWords) {
			t.Fatal("the game does not end")
		}
		view := phone.View()
		agent := view.Find(`[data-card="`+view.Cards("team1")[0]+`"]`).AttrOr("data-word", "")
		step := form("clue") + `:has([name="step"][value="` + view.Form("clue").Hidden.Get("step") + `"])`
		p.wait(step)
		for _, row := range sampleWords {
			if row[0] == agent {
				byTouch(p, "clue", []string{"word", row[1], "number", "1"})
			}
		}
		p.waitGone(step)
		b.Think(phone)
	}
	p.wait("#verdict")
	p.wait(".log .team1, .log .team2")
}
