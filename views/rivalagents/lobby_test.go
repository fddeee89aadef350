package rivalagents_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func seesKey(p *hushtest.Phone) bool { return p.View().Find("[data-key]").Length() > 0 }

func TestAVolunteerAndWhoeverTheHostNamesGetTheKey(t *testing.T) {
	party := hushtest.Start(t).Lobby(id, 6)
	party[2].Do("giver")
	party[0].Do("giver", "player", "p4")
	party[0].Do("start")
	for i, p := range party {
		hushtest.Equal(t, p.Name+" sees the key", seesKey(p), i == 2 || i == 3)
	}
}

func TestALatecomerGuessesWithNobodysApproval(t *testing.T) {
	tb := sit(t)
	tb.robin.Do("clue", "word", "hint", "number", "2")
	late := tb.site.Phone("Teal").Join(tb.robin.Code)
	late.Do("new")
	late.Do("enter", "team", "1")
	hushtest.Equal(t, "the latecomer sees the key", seesKey(late), false)
	_, word := tb.card("team1")
	tb.guess(late, "team1")
	hushtest.Equal(t, "what was turned over", tb.lark.View().Find(`[data-shown="team1"]`).AttrOr("data-word", ""), word)
}

func TestTheClockEndsATurnOfGuessing(t *testing.T) {
	site := hushtest.Start(t)
	party := site.Lobby(id, 4)
	party[0].Do("options", "answering", "30")
	party[0].Do("start")
	party[0].Do("clue", "word", "hint", "number", "2")
	for _, turn := range []string{"1", "2"} {
		site.Advance(16 * time.Second)
		hushtest.Equal(t, "whose turn it is", party.Views()[0].State("turn"), turn)
	}
}

func TestASharedRecapHoldsNoTalk(t *testing.T) {
	tb := sit(t)
	tb.jay.Do("say", "text", "said-to-all")
	tb.jay.Do("chat", "text", "said-to-team")
	tb.robin.Do("clue", "word", "hint", "number", "2")
	tb.guess(tb.jay, "assassin")
	tb.jay.Do("share")
	hushtest.Shows(t, tb.jay.View(), "said-to-all")
	recap := tb.jay.Get(tb.jay.View().Find("[data-recap]").AttrOr("href", ""))
	hushtest.Shows(t, recap, "hint")
	hushtest.Hides(t, recap, "said-to-all", "said-to-team")
}
