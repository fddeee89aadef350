package decrypt_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

func TestTeammatesPassAnAbsentEncryptorsTurnOn(t *testing.T) {
	table := sit(t)
	hushtest.Refused(t, table.try(finch, decrypt.Pass{}), decrypt.ErrCannotPass)
	old, step := table.match.Secret(wren), table.step()
	table.away(wren)
	hushtest.Refused(t, table.try(lark, decrypt.Pass{}), decrypt.ErrCannotPass)
	hushtest.Refused(t, table.try(wren, decrypt.Pass{}), decrypt.ErrCannotPass)
	table.do(finch, decrypt.Pass{})
	table.expect(decrypt.PhaseClues, robin)
	hushtest.Equal(t, "Robin's code is a new draw", table.match.Secret(robin), old+1)

	table.away()
	hushtest.Equal(t, "Wren's code", table.seenBy(wren).Now.Code, decrypt.Code{})
	hushtest.Refused(t, table.tryAt(step, wren, clues("a", "b", "c")), game.ErrStale)
	table.write()
	table.expect(decrypt.PhaseDecode, wren, finch) // The code that Wren saw is no longer this turn's.
}

func TestATurnIsNotPassedToSomeoneWithNobodyToDecode(t *testing.T) {
	table := sit(t)
	table.away(wren, finch)
	hushtest.Refused(t, table.try(robin, decrypt.Pass{}), decrypt.ErrCannotPass)
	hushtest.Equal(t, "need", table.seenBy(lark).Need, decrypt.Need{Team: 1, Players: 1})
}

func TestAnEncryptorWhoLeavesTakesTheCodeAway(t *testing.T) {
	table := sit(t)
	before, old, same := table.match, table.seenBy(wren).Now.Code, 0
	for range 240 {
		table.match = before
		table.leave(wren)
		table.expect(decrypt.PhaseClues, robin)
		if table.seenBy(robin).Now.Code == old {
			same++
		}
	}
	if same == 0 || same > 30 {
		t.Fatalf("the successor got the same code %d times in 240, and chance gives about 10", same)
	}
}

func TestOnceCluesAreSentTheTurnGoesOnWithoutTheEncryptor(t *testing.T) {
	table := sit(t)
	table.write()
	table.leave(wren)
	table.answer(true)
	table.tokens(1, 0, 0)
	hushtest.Equal(t, "credit", table.seenBy(spectator).Past[0].Encryptor.Seat, wren)
}

func TestWhoeverSawTheCodeNeverAnswersItInAnySeat(t *testing.T) {
	table := sit(t)
	table.play(".")
	table.write()
	step := table.step()
	table.room.Seen[heron] = table.match.Secret(lark)
	table.leave(lark)
	table.heronJoins(2)
	table.expect(decrypt.PhaseDecode, swift)
	hushtest.Refused(t, table.try(heron, decrypt.Answer{Code: table.code}), decrypt.ErrKnowsCode)
	for _, move := range talk {
		hushtest.Refused(t, table.try(heron, move), decrypt.ErrKnowsCode)
	}

	table.room.Seen[swift] = table.room.Seen[heron]
	hushtest.Equal(t, "need", table.seenBy(spectator).Need, decrypt.Need{Team: 2})
	delete(table.room.Seen, swift)
	hushtest.Equal(t, "Swift's answer", table.tryAt(step, swift, decrypt.Answer{Code: table.code}), nil)
	table.write()
	table.expect(decrypt.PhaseIntercept, swift, heron)
}

func TestATeamOfOneHoldsTheGameUntilSomeoneJoins(t *testing.T) {
	table := sit(t)
	step := table.step()
	table.leave(swift)
	table.expect(decrypt.PhaseClues)
	hushtest.Equal(t, "need", table.seenBy(wren).Need, decrypt.Need{Team: 2, Players: 1})
	hushtest.Equal(t, "clock", table.match.Status().Timed, 0)
	hushtest.Refused(t, table.tryAt(step, wren, clues("a", "b", "c")), decrypt.ErrHeld)

	table.heronJoins(2)
	hushtest.Equal(t, "Heron sees", table.keywords(heron), ",,,,Piano,Tiger,Cloud,Anchor")
	hushtest.Equal(t, "Wren's half-written clues", table.tryAt(step, wren, clues("a", "b", "c")), nil)
}

func TestAnEmptiedTeamGetsAnEncryptorWhenSomeoneJoins(t *testing.T) {
	table := sit(t)
	for _, seat := range []game.Seat{wren, robin, finch} {
		table.leave(seat)
	}
	hushtest.Equal(t, "need", table.seenBy(lark).Need, decrypt.Need{Team: 1, Players: 2})
	table.heronJoins(1)
	table.apply(table.match.Join(game.Member{Seat: "p7", Side: 1, Joined: 7}, table.rng))
	table.expect(decrypt.PhaseClues, heron)
	table.play(".")
}

func TestWhenTimeRunsOutOnAnInterception(t *testing.T) {
	for _, picked := range []int{0, 2, 3} {
		table := sit(t)
		table.play("..")
		table.write()
		var draft decrypt.Draft
		copy(draft.Picks[:], table.code[:picked])
		table.do(lark, draft)
		table.apply(table.match.Expire())
		table.expect(decrypt.PhaseDecode, wren, finch)
		hushtest.Equal(t, "an attempt was made", table.seenBy(spectator).Now.Intercept != decrypt.Code{}, picked == 3)
		table.answer(true)
		table.tokens(2, picked/3, 0)
	}
}

func TestPlayWaitsForLateCluesAndLateDecoding(t *testing.T) {
	table := sit(t)
	writing := table.match.Status().Timed
	hushtest.Equal(t, "events", len(table.match.Expire()), 0)
	table.write()
	decoding := table.match.Status().Timed
	table.do(robin, decrypt.Draft{Picks: table.wrong()})
	hushtest.Equal(t, "events", len(table.match.Expire()), 0)
	hushtest.Equal(t, "the clock after a draft", table.match.Status().Timed, decoding)
	if writing == 0 || decoding == writing {
		t.Fatalf("the clocks were %d and %d, and each step needs its own", writing, decoding)
	}
}
