package room_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

// renamed is a version of some rules that differs in the name of its phases.
type renamed struct{ game.Match }

func (r renamed) Apply(e game.Event) game.Match { return renamed{r.Match.Apply(e)} }

func (r renamed) Status() game.Status {
	status := r.Match.Status()
	if !status.Over() {
		status.Phase = "new " + status.Phase
	}
	return status
}

func TestAStoredMatchGoesOnUnderTheRulesThatDealtIt(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Start{})
	upgraded := *secretcodes.Game
	upgraded.Rules = []game.Match{upgraded.Rules[0], renamed{upgraded.Rules[0]}}
	p.resources = hushtest.Resources(t, &upgraded)
	p.restart(0)
	p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
	hushtest.Equal(t, "the old match", p.sees("Wren").Status.Phase, "guess")

	p.do("Wren", room.End{})
	p.do("Wren", room.Rematch{})
	hushtest.Equal(t, "the stored version", p.record.Deal.Rules, 2)
	p.restart(0)
	hushtest.Equal(t, "the new match", p.sees("Wren").Status.Phase, "new clue")
}

func TestADamagedRecordIsAnErrorThatQuotesNoSecret(t *testing.T) {
	for damage, do := range map[string]func(*room.Record){
		"an unknown game":  func(r *room.Record) { r.Settings.Game = "chess" },
		"later rules":      func(r *room.Record) { r.Deal.Rules++ },
		"no moves":         func(r *room.Record) { r.Moves = nil },
		"a missing move":   func(r *room.Record) { r.Moves = r.Moves[1:] },
		"a truncated move": func(r *room.Record) { r.Moves[0].Events = strings.TrimSuffix(r.Moves[0].Events, "]") },
	} {
		p := pair(t)
		p.do("Wren", room.Start{})
		p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
		do(&p.record)
		_, err := room.Restore(p.record, &p.resources, p.now, p.heard)
		if err == nil || strings.Contains(err.Error(), string(secretcodes.Assassin)) {
			t.Errorf("%s gives %v", damage, err)
		}
	}
}
