package secretcodes_test

import (
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

// hunting spends both of two tokens. Robin gives the last clue, and so hunts first.
func hunting(t *testing.T) *table {
	table := sit(t, 2)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	table.clue(robin, 2)
	table.tap(wren, onlyRobins, onlyRobins+1)
	table.expect("guess", wren) // The last clue gets its full turn.
	table.tap(wren, onlyRobins+2)
	table.expect("sudden-death", robin)
	return table
}

func TestInSuddenDeathThePartnersKeyDecidesAndThereAreNoClues(t *testing.T) {
	table := hunting(t)
	gametest.Refused(t, table.try(wren, "clue", "word", "hint", "number", "1"), "refuse.not-your-move")
	gametest.Refused(t, table.try(wren, "guess", "card", "1"), "refuse.not-your-move")
	gametest.Refused(t, table.try(robin, "stop"), "refuse.not-your-move")
	gametest.Refused(t, table.try(robin, "guess", "card", "0"), "sc.refuse.found")
	gametest.Refused(t, table.try(robin, "guess", "card", "14"), "sc.refuse.marked")
	table.tap(robin, wrensTrap, onlyWrens)
	table.expect("sudden-death", robin)
	table.score(6, 0)
}

func TestInSuddenDeathAnythingButAnAgentLoses(t *testing.T) {
	for _, card := range []int{nobody + 1, onlyRobins + 3, deadly} {
		table := hunting(t)
		table.tap(robin, card)
		gametest.Equal(t, "outcome", table.match.Status().Outcome, game.Lost)
	}
}

func TestEitherPlayerGivesOrTakesTheHunt(t *testing.T) {
	table := hunting(t)
	for _, mover := range []game.Seat{robin, wren, wren} {
		table.do(mover, "handover")
		table.expect("sudden-death", wren)
		table.do(mover, "handover")
		table.expect("sudden-death", robin)
	}
}

func TestTheHuntPassesWhenThePartnersKeyIsDone(t *testing.T) {
	table := hunting(t)
	table.tap(robin, wrensAgents[1:]...)
	table.expect("sudden-death", wren)
	gametest.Refused(t, table.try(wren, "handover"), "sc.refuse.hunt-stays")
	gametest.Refused(t, table.try(robin, "handover"), "sc.refuse.hunt-stays")
	table.tap(wren, robinsOthers[3:]...)
	gametest.Equal(t, "outcome", table.match.Status().Outcome, game.Won)
}

func TestTheLastGiverDoesNotHuntAKeyThatIsDone(t *testing.T) {
	table := sit(t, 2)
	table.clue(wren, 0)
	table.tap(robin, wrensAgents...)
	table.clue(robin, 1)
	table.tap(wren, nobody)
	table.expect("sudden-death", wren)
}
