package secretcodes_test

import (
	"strconv"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestBothAreToldWhatToDoThroughATurn(t *testing.T) {
	table := sit(t)
	table.reads(table.wren, "#prompt", "Either of you can give the first clue.")
	table.reads(table.site.Phone("Lark").Join(table.robin.Code), "#prompt", "Waiting for the first clue.")
	table.clue(table.robin, 2)
	table.reads(table.wren, "#status p", "Robin says “hint1”, 2.", "Your move: tap a card, then confirm.")
	table.reads(table.robin, "#prompt", "Wren is guessing. Keep a straight face.")
	table.tap(table.wren, table.robin.View().Cards("agent")[0])
	table.wren.Do("stop")
	table.reads(table.robin, "#status p", "Wren ended the turn.", "Wait while Wren thinks of a clue.")
	table.reads(table.wren, "#prompt", "Your move: give Robin a clue.")
}

func TestTurnsThatRunOutOfTimeEndInSuddenDeath(t *testing.T) {
	for _, tokens := range []int{9, 10, 11} {
		t.Run(strconv.Itoa(tokens), func(t *testing.T) {
			table := sit(t, "timer", "60", "tokens", strconv.Itoa(tokens))
			both := hushtest.Party{table.robin, table.wren}
			for turn := range tokens {
				table.clue(both[turn%2], 1)
				table.site.Advance(61*time.Second, both...)
				table.reads(table.robin, "#news", "Time ran out."+map[int]string{tokens - 1: " The clues are used up."}[turn])
			}
			hunter, partner := both[(tokens-1)%2], both[tokens%2]
			table.reads(hunter, "#log"+strconv.Itoa(tokens), "Sudden death")
			table.reads(hunter, "#prompt", "Your hunt: find an agent on "+partner.Name+"’s key.")
			table.reads(partner, "#prompt", hunter.Name+" holds the hunt. Not a word!")
		})
	}
}

// replace has a newcomer take the key of one who has left, with the partner's consent.
func (t *table) replace(name, key string, partner *hushtest.Phone) *hushtest.Phone {
	t.Helper()
	newcomer := t.site.Phone(name).Join(partner.Code)
	newcomer.Do("new")
	newcomer.Do("enter", "team", key)
	partner.Do("approve")
	return newcomer
}

func TestWhoeverLeftIsMissedAndKeepsTheCreditForTheirMoves(t *testing.T) {
	table := sit(t)
	agent := table.robin.View().Cards("agent")[0]
	table.clue(table.robin, 2)
	table.robin.Do("leave")
	table.reads(table.wren, "#need", "Robin has left. The game needs someone to join and take the empty seat.")
	lark := table.replace("Lark", "1", table.wren)
	table.reads(table.wren, "#need")
	table.reads(table.wren, "#news, #log0 small", "Robin says “hint1”, 2.", "Robin")

	table.tap(table.wren, agent)
	table.wren.Do("stop")
	table.wren.Do("leave")
	table.replace("Swift", "2", lark)
	table.reads(lark, "#news", "Wren ended the turn.")
}
