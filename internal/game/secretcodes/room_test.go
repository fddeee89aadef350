package secretcodes_test

import (
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

func TestTimeEndsGuessingEvenWithNoGuess(t *testing.T) {
	table := sit(t, 9)
	writing := table.match.Status().Timed
	gametest.Equal(t, "events when a clue is late", len(table.match.Expire()), 0)
	table.clue(wren, 2)
	guessing := table.match.Status().Timed
	table.apply(table.match.Expire())
	table.expect("clue", robin)
	gametest.Equal(t, "news", table.view(wren).News.ID, "sc.news.time")
	if next := table.match.Status().Timed; writing == 0 || guessing == writing || next == guessing {
		t.Fatalf("the clocks were %d, %d and %d, and each step needs its own", writing, guessing, next)
	}
}

func TestOneClockCoversAllOfATurnsGuesses(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	clock := table.match.Status().Timed
	table.tap(robin, shared)
	gametest.Equal(t, "clock", table.match.Status().Timed, clock)
}

func TestSuddenDeathIsUntimed(t *testing.T) {
	table := hunting(t)
	gametest.Equal(t, "clock", table.match.Status().Timed, 0)
	gametest.Equal(t, "events", len(table.match.Expire()), 0)
}

func TestANewcomerTakesAnAbandonedSeat(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	table.apply(table.match.Leave(robin, nil))
	gametest.Equal(t, "need", table.view(wren).Need, game.Message{ID: "sc.need.partner", Name: "Robin"})
	gametest.Equal(t, "clock", table.match.Status().Timed, 0)
	gametest.Equal(t, "Robin is seated", table.board(robin).Seated, false)

	table.apply(table.match.Join(game.Member{Seat: lark, Side: 2}, nil))
	gametest.Equal(t, "Lark's key", table.key(lark), robinKey)
	gametest.Refused(t, table.try(robin, "guess", "card", "0"), "refuse.not-playing")
	table.tap(lark, shared)
}

func TestANewcomerIsNotCreditedWithEarlierMoves(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	step := table.step()
	table.apply(table.match.Leave(wren, nil))
	table.apply(table.match.Join(game.Member{Seat: lark, Side: 1}, nil))
	gametest.Equal(t, "the giver in the news", table.view(robin).News.Name, "Wren")
	gametest.Equal(t, "the giver in the log", table.board(robin).Log[0].Giver, "Wren")
	gametest.Equal(t, "Robin's half-made move", table.tryAt(step, robin, "guess", "card", "0"), nil)

	table.do(robin, "stop")
	table.apply(table.match.Leave(robin, nil))
	table.apply(table.match.Join(game.Member{Seat: "p4", Side: 2}, nil))
	gametest.Equal(t, "who stopped", table.view(lark).News.Name, "Robin")
}

func TestAGameCutShortIsNeitherWonNorLost(t *testing.T) {
	table := sit(t, 9)
	step := table.step()
	table.apply(table.match.End())
	gametest.Equal(t, "outcome", table.match.Status().For(1), game.Ended)
	gametest.Refused(t, table.tryAt(step, wren, "clue", "word", "hint", "number", "1"), "refuse.stale")
}
