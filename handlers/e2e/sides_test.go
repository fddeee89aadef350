package e2e

import (
	"testing"

	"hushword/handlers/hushtest"
)

func TestFiveWinSecretCodesTogether(t *testing.T) {
	b := start(t)
	all := b.gather("secret-codes", 5)
	all[0].tap("#advice button")
	all[0].wait(form("place"))
	all[0].submit("start")
	for _, p := range all {
		p.inPhase("clue")
	}
	// The latest to join make the first two moves.
	byTouch(all[4], "clue", []string{"word", "hint", "number", "2"})
	all[3].inPhase("guess")
	byTouch(all[3], "guess", []string{"card", all[4].page().Cards("agent")[0]})
	all[1].sees("Lark guessed")
	all.settle(all[1])
	all.finish(byTouch)
	hushtest.Equal(t, "outcomes", all.outcomes(), "won won won won won")
}

func TestATeammatesClueIsSharedButNeverWipesOneBeingTyped(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 3).InSides()
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("start")
	p, agents := b.tabs(robin)[0], robin.View().Cards("agent")
	p.connected()
	const word = `[name="word"]`

	p.fill("clue", "word", "halfw")
	jay.Do("clue", "word", "first", "number", "1")
	p.wait(form("prepare"))
	p.write("ay")
	hushtest.Equal(t, "after a teammate's clue", p.value(word), "halfway")
	jay.Do("prepare", "word", "theirs", "number", "2", "meant", agents[0])
	p.sees("“theirs”, 2")
	hushtest.Equal(t, "after a teammate's draft", p.value(word), "halfway")

	p.tap("#meant1-" + agents[1])
	p.sees("“halfway”, 1")
	p.waitGone("[data-busy]")
	jay.Do("prepare", "word", "better", "number", "3", "meant", agents[2])
	p.sees("“better”, 3")
	wren.Do("guess", "card", robin.View().Cards("bystander")[0])
	p.inPhase("clue")
	hushtest.Equal(t, "a draft after the player's own", p.value(word)+p.value(`[name="number"]`)+" "+p.value("[name=meant]:checked"), "better3 "+agents[2])
}

func TestAWordLeftOverFromAnEarlierClueGivesWayToTheSides(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 3).InSides()
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("start")
	p := b.tabs(robin)[0]
	p.connected()
	p.fill("clue", "word", "halfway")
	jay.Do("clue", "word", "first", "number", "1")
	p.wait(form("prepare"))
	jay.Do("prepare", "word", "theirs", "number", "2")
	p.sees("“theirs”, 2")
	hushtest.Equal(t, "while waiting", p.value(`[name="word"]`), "theirs")
	wren.Do("guess", "card", robin.View().Cards("bystander")[0])
	p.inPhase("clue")
	hushtest.Equal(t, "afterwards", p.value(`[name="word"]`), "theirs")
}

func sidesScenes(site *hushtest.Site, show show) {
	party := site.Lobby("secret-codes", 12).InSides()
	robin, wren, jay, lark, room := party[0], party[1], party[2], party[3], party[0].Room()
	show("sides-lobby", robin, room)
	robin.Do("start")
	agentTurn(jay, lark, "bystander")
	agentTurn(wren, robin, "bystander")
	card := giveClue(robin)
	for _, p := range []*hushtest.Phone{wren, lark, party[5]} {
		p.Do("point", "on", card)
	}
	lark.Do("chat", "text", "It has to be that one")
	show("sides-guess", wren, room)
	jay.Do("prepare", "word", "ocean", "number", "1")
	show("sides-waiting", robin, room)
	show("sides-tv", robin, room+"/tv")
	lark.Do("guess", "card", card)
	wren.Do("guess", "card", robin.View().Cards("assassin")[0])
	show("sides-lost", jay, room)
}
