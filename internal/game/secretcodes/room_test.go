package secretcodes_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
)

func TestTimeEndsGuessingEvenWithNoGuess(t *testing.T) {
	table := sit(t, 9)
	writing := table.match.Status().Timed
	hushtest.Equal(t, "events when a clue is late", len(table.match.Expire()), 0)
	table.clue(wren, 2)
	guessing := table.match.Status().Timed
	table.apply(table.match.Expire())
	table.expect(secretcodes.PhaseClue, robin)
	hushtest.Equal(t, "what happened", table.seenBy(wren).Last, game.Event(secretcodes.TurnEnded{Why: secretcodes.TimeUp, Giver: 2}))
	if next := table.match.Status().Timed; writing == 0 || guessing == writing || next == guessing {
		t.Fatalf("the clocks were %d, %d and %d, and each step needs its own", writing, guessing, next)
	}
}

func TestOneClockCoversAllOfATurnsGuesses(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	clock := table.match.Status().Timed
	table.tap(robin, shared)
	hushtest.Equal(t, "clock", table.match.Status().Timed, clock)
}

func TestSuddenDeathIsUntimed(t *testing.T) {
	table := hunting(t)
	hushtest.Equal(t, "clock", table.match.Status().Timed, 0)
	hushtest.Equal(t, "events", len(table.match.Expire()), 0)
}

func TestANewcomerTakesAnAbandonedSeat(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	table.apply(table.match.Leave(robin, nil))
	hushtest.Equal(t, "who is missed", table.seenBy(wren).Holders[1], secretcodes.Holder{Seat: robin, Gone: true})
	hushtest.Equal(t, "short-handed", table.match.ShortHanded(game.Table{}), true)
	hushtest.Equal(t, "clock", table.match.Status().Timed, 0)
	hushtest.Equal(t, "Robin's side", table.seenBy(robin).Side, 0)

	table.apply(table.match.Join(game.Member{Seat: lark, Side: 2}, nil))
	hushtest.Equal(t, "Lark's keys", table.keys(lark), [2]string{hidden, robinKey})
	hushtest.Refused(t, table.try(robin, secretcodes.Guess{Card: shared}), game.ErrNotPlaying)
	table.tap(lark, shared)
}

func TestANewcomerIsNotCreditedWithEarlierMoves(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	step := table.step()
	table.apply(table.match.Leave(wren, nil))
	table.apply(table.match.Join(game.Member{Seat: lark, Side: 1}, nil))
	hushtest.Equal(t, "the latest giver", table.seenBy(robin).LastBy.Seat, wren)
	hushtest.Equal(t, "the giver in the log", table.seenBy(robin).Turns[0].By.Seat, wren)
	hushtest.Equal(t, "Robin's half-made move", table.tryAt(step, robin, secretcodes.Guess{Card: shared}), nil)

	table.do(robin, secretcodes.Stop{})
	table.apply(table.match.Leave(robin, nil))
	table.apply(table.match.Join(game.Member{Seat: "Swift", Side: 2}, nil))
	hushtest.Equal(t, "who stopped", table.seenBy(lark).LastBy.Seat, robin)
}

func TestAGameCutShortIsNeitherWonNorLost(t *testing.T) {
	table := sit(t, 9)
	step := table.step()
	table.apply(table.match.End())
	hushtest.Equal(t, "outcome", table.match.Status().For(1), game.Ended)
	hushtest.Refused(t, table.tryAt(step, wren, secretcodes.GiveClue{Word: "hint", Number: 1}), game.ErrStale)
}
