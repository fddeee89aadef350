package secretcodes_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
)

// hunting spends both of two tokens. Robin gives the last clue, and so hunts first.
func hunting(t *testing.T) *table {
	table := sit(t, 2)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	table.clue(robin, 2)
	table.tap(wren, onlyRobins, onlyRobins+1)
	table.expect(secretcodes.PhaseGuess, wren) // The last clue gets its full turn.
	table.tap(wren, onlyRobins+2)
	table.expect(secretcodes.PhaseHunt, robin)
	return table
}

func TestInSuddenDeathThePartnersKeyDecidesAndThereAreNoClues(t *testing.T) {
	table := hunting(t)
	hushtest.Refused(t, table.try(wren, secretcodes.GiveClue{Word: "hint", Number: 1}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(wren, secretcodes.Guess{Card: shared + 1}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(robin, secretcodes.Stop{}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(robin, secretcodes.Guess{Card: shared}), secretcodes.ErrAlreadyFound)
	hushtest.Refused(t, table.try(robin, secretcodes.Guess{Card: nobody}), secretcodes.ErrKnownBystander)
	table.tap(robin, wrensTrap, onlyWrens)
	table.expect(secretcodes.PhaseHunt, robin)
	table.score(6, 0)
}

func TestInSuddenDeathAnythingButAnAgentLoses(t *testing.T) {
	for _, card := range []int{nobody + 1, onlyRobins + 3, deadly} {
		table := hunting(t)
		table.tap(robin, card)
		hushtest.Equal(t, "outcome", table.match.Status().Outcome, game.Lost)
	}
}

func TestEitherPlayerGivesOrTakesTheHunt(t *testing.T) {
	table := hunting(t)
	for _, mover := range []game.Seat{robin, wren, wren} {
		table.do(mover, secretcodes.HandOver{})
		table.expect(secretcodes.PhaseHunt, wren)
		table.do(mover, secretcodes.HandOver{})
		table.expect(secretcodes.PhaseHunt, robin)
	}
}

func TestTheHuntPassesWhenThePartnersKeyIsDone(t *testing.T) {
	table := hunting(t)
	table.tap(robin, wrensAgents[1:]...)
	table.expect(secretcodes.PhaseHunt, wren)
	hushtest.Refused(t, table.try(wren, secretcodes.HandOver{}), secretcodes.ErrHuntStays)
	hushtest.Refused(t, table.try(robin, secretcodes.HandOver{}), secretcodes.ErrHuntStays)
	table.tap(wren, robinsOthers[3:]...)
	hushtest.Equal(t, "outcome", table.match.Status().Outcome, game.Won)
}

func TestTheLastGiverDoesNotHuntAKeyThatIsDone(t *testing.T) {
	table := sit(t, 2)
	table.clue(wren, 0)
	table.tap(robin, wrensAgents...)
	table.clue(robin, 1)
	table.tap(wren, nobody)
	table.expect(secretcodes.PhaseHunt, wren)
}
