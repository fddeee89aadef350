package decrypt_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func together(t *testing.T) *table {
	return sit(t, func(setup *game.Setup) { setup.Options = decrypt.Options{Pace: decrypt.Together} })
}

// writes makes one of the moves whose step is the team's own.
func (t *table) writes(seat game.Seat, move game.Move) error {
	return t.tryAt(t.seenBy(seat).Writing.Step, seat, move)
}

// firstTurn plays a round's first turn, up to its own team's answer.
func (t *table) firstTurn(intercepted bool, given ...string) {
	t.code = t.seenBy(t.up()).Now.Code
	hushtest.Must(t, t.writes(t.up(), clues(given[0], given[1], given[2])))
	if t.match.Status().Phase == decrypt.PhaseIntercept {
		t.answer(intercepted)
	}
}

func TestNeitherEncryptorsCluesMakeTheOthersFormStale(t *testing.T) {
	for _, order := range [][]game.Seat{{wren, lark}, {lark, wren}} {
		table := together(t)
		steps := map[game.Seat]int{wren: table.seenBy(wren).Writing.Step, lark: table.seenBy(lark).Writing.Step}
		for _, seat := range order {
			hushtest.Must(t, table.tryAt(steps[seat], seat, clues("a", "b", "c")))
			hushtest.Refused(t, table.tryAt(steps[seat], seat, clues("d", "e", "f")), game.ErrStale)
		}
		table.expect(decrypt.PhaseDecode, robin, finch)
	}
}

func TestAFormBegunAheadIsStillGoodWhenItsTurnComes(t *testing.T) {
	table := together(t)
	before := table.seenBy(lark).Writing
	table.firstTurn(false, "a", "b", "c")
	table.answer(true)
	table.expect(decrypt.PhaseClues, lark)
	hushtest.Equal(t, "the code", table.seenBy(lark).Now.Code, before.Code)
	hushtest.Must(t, table.tryAt(before.Step, lark, clues("a", "b", "c")))
	table.expect(decrypt.PhaseDecode, swift)
}

func TestSealedCluesCanBeTakenBackUntilTheRevealAndLeaveTheClockAlone(t *testing.T) {
	table := together(t)
	timed, first := table.match.Status().Timed, table.seenBy(lark).Writing.Step
	hushtest.Refused(t, table.writes(lark, clues("piano", "b", "c")), decrypt.ErrClueHasKeyword)
	hushtest.Must(t, table.writes(lark, clues("x", "y", "z")))
	hushtest.Equal(t, "what a teammate has of them", table.seenBy(swift).Writing.Kept, [3]string{})
	hushtest.Refused(t, table.writes(swift, decrypt.Unseal{}), game.ErrStale)
	hushtest.Must(t, table.writes(lark, decrypt.Unseal{}))
	hushtest.Refused(t, table.tryAt(first, lark, clues("x", "y", "z")), game.ErrStale) // a repeat that came late
	hushtest.Must(t, table.writes(lark, clues("x", "y", "zz")))
	hushtest.Equal(t, "the clock", table.match.Status().Timed, timed)

	table.firstTurn(false, "a", "b", "c")
	table.answer(true)
	table.expect(decrypt.PhaseDecode, swift)
	hushtest.Equal(t, "read out", table.seenBy(spectator).Now.Clues, [3]string{"x", "y", "zz"})
	hushtest.Refused(t, table.writes(lark, decrypt.Unseal{}), game.ErrStale)
}

func TestAnEncryptorIsOutOfTheHuddleOnlyFromTheirReadingToTheirReveal(t *testing.T) {
	table := together(t)
	talking := func() [2]bool { return [2]bool{table.seenBy(wren).May.Note, table.seenBy(lark).May.Note} }
	hushtest.Must(t, table.writes(lark, clues("x", "y", "z")))
	hushtest.Equal(t, "while writing", talking(), [2]bool{true, true})
	table.firstTurn(false, "a", "b", "c")
	hushtest.Equal(t, "in the first turn", talking(), [2]bool{false, true})
	table.answer(true)
	hushtest.Equal(t, "in the second turn", talking(), [2]bool{true, false})
}

func TestTheSecondEncryptorInterceptsAndTheirSealedCluesOutlastTheEnd(t *testing.T) {
	table := together(t)
	for round, given := range [][]string{{"a", "b", "c"}, {"d", "e", "f"}, {"g", "h", "i"}} {
		second := table.seenBy(spectator).Ahead.Encryptor
		hushtest.Must(t, table.writes(second, clues(given[0], given[1], given[2])))
		table.code = table.seenBy(table.up()).Now.Code
		hushtest.Must(t, table.writes(table.up(), clues(given[0], given[1], given[2])))
		if round > 0 {
			table.do(second, decrypt.Answer{Code: table.code})
		}
		if round == 2 {
			break
		}
		table.answer(true)
		table.code = table.seenBy(second).Now.Code
		if round > 0 {
			table.answer(false)
		}
		table.answer(true)
	}
	o := table.seenBy(spectator)
	hushtest.Equal(t, "the winner", o.Winner, 2)
	hushtest.Equal(t, "turns that count", len(o.Past), 5)
	hushtest.Equal(t, "unread", o.Unread.Clues, [3]string{"g", "h", "i"})
}

func TestTheSecondEncryptorIsReplacedOnlyUntilTheirCluesAreSealed(t *testing.T) {
	table := together(t)
	table.heronJoins(2)
	old := table.match.Secret(lark)
	table.away(lark)
	hushtest.Must(t, table.writes(heron, decrypt.Pass{}))
	hushtest.Equal(t, "Lark's code", table.seenBy(lark).Writing.Code, decrypt.Code{})
	hushtest.Equal(t, "Swift's code is a new draw", table.match.Secret(swift), old+1)
	table.away()
	table.leave(swift)
	hushtest.Must(t, table.writes(lark, clues("x", "y", "z")))
	table.room.Seen[heron] = table.match.Secret(lark) // Lark's browser takes Heron's seat.
	table.firstTurn(false, "a", "b", "c")
	table.leave(lark)
	table.answer(true)
	hushtest.Equal(t, "credit", table.seenBy(spectator).Now.Encryptor, lark)
	hushtest.Refused(t, table.try(heron, decrypt.Answer{Code: decrypt.Code{1, 2, 3}}), decrypt.ErrKnowsCode)
}

func TestTheDraftIsWhatMostHavePickedAndTheLatestBreaksATie(t *testing.T) {
	table := sit(t)
	table.heronJoins(1)
	table.write()
	draft := func() decrypt.Code { return table.seenBy(robin).Huddle.Draft }
	table.do(robin, picks(1, 2, 3))
	table.do(finch, picks(2, 0, 0))
	hushtest.Equal(t, "a tie", draft(), decrypt.Code{2, 0, 3})
	table.do(heron, picks(1, 0, 4))
	hushtest.Equal(t, "a majority", draft(), decrypt.Code{1, 2, 4})
	hushtest.Equal(t, "Finch's own", decrypt.PicksOf(table.seenBy(robin).Huddle.Picks, finch), decrypt.Code{2, 0, 0})
}
