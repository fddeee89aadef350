package secretcodes_test

import (
	"fmt"
	"reflect"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

const swift game.Seat = "Swift"

// sitInSides has Lark share Wren's key, and Swift Robin's.
func sitInSides(t *testing.T) *table {
	pair := sit(t, 9)
	deal := secretcodes.Dealt{Seats: [2]game.Seat{wren, robin}, Tokens: 9}
	for i, seat := range []game.Seat{wren, robin, lark, swift} {
		deal.Members = append(deal.Members, game.Member{Seat: seat, Side: game.Sides[i%2]})
	}
	for i, card := range pair.seenBy(wren).Cards {
		deal.Words[i], deal.Keys[0][i], deal.Keys[1][i] = card.Word, card.Keys[0], pair.seenBy(robin).Cards[i].Keys[1]
	}
	return &table{t, secretcodes.Game.Rules[0].Apply(deal)}
}

func TestASideSharesAKeyAndTheFirstOfItsMovesCounts(t *testing.T) {
	table := sitInSides(t)
	hushtest.Equal(t, "Lark's keys", table.keys(lark), [2]string{wrenKey, hidden})
	step := table.step()
	table.clue(lark, 2)
	told := hushtest.Refused(t, table.tryAt(step, wren, secretcodes.GiveClue{Word: "other", Number: 1}), grid.ErrBeatenToClue)
	hushtest.Equal(t, "what Wren is told", told, game.Details{By: lark, Word: "hint"})
	table.expect(secretcodes.PhaseGuess, robin, swift)
	table.tap(swift, shared)
	hushtest.Refused(t, table.tryAt(step+1, robin, secretcodes.Guess{Card: deadly}), grid.ErrBeatenToGuess)
	table.do(robin, secretcodes.Stop{})
	o := table.seenBy(spectator)
	hushtest.Equal(t, "who gave, guessed and stopped", fmt.Sprint(o.Turns[0].By.Seat, o.Turns[0].Guessers[0].Seat, o.LastBy.Seat), "LarkSwiftRobin")
}

func TestASidesPointersAndPreparedClueAreItsOwn(t *testing.T) {
	table := sitInSides(t)
	table.clue(robin, 1)
	other, public := table.seenBy(swift), table.seenBy(spectator)
	table.do(wren, grid.Point{Card: shared, On: true})
	table.do(wren, secretcodes.Prepare{Word: "later", Number: 2})
	hushtest.Equal(t, "the others see no change", reflect.DeepEqual(table.seenBy(swift), other) && reflect.DeepEqual(table.seenBy(spectator), public), true)
	own := table.seenBy(lark)
	hushtest.Equal(t, "what Lark sees", fmt.Sprint(own.Pointers.At(shared), own.Notes.Prepared.Word), "[Wren]later")
	table.tap(lark, nobody)
	hushtest.Equal(t, "pointers once the turn is over", len(table.seenBy(lark).Pointers.All), 0)
	hushtest.Refused(t, sit(t, 9).try(wren, grid.Point{Card: shared, On: true}), game.ErrNotYourMove)
}

func TestASidePlaysOnUntilItsLastMemberLeaves(t *testing.T) {
	table := sitInSides(t)
	table.clue(robin, 1)
	table.apply(table.match.Leave(wren, nil))
	table.expect(secretcodes.PhaseGuess, lark)
	table.apply(table.match.Leave(lark, nil))
	hushtest.Equal(t, "short-handed", table.match.ShortHanded(game.Table{}), true)
	table.apply(table.match.Join(game.Member{Seat: "Teal", Side: 1}, nil))
	table.tap("Teal", shared)
}
