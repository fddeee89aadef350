package decrypt_test

import (
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

func TestTeammatesPassAnAbsentEncryptorsTurnOn(t *testing.T) {
	table := sit(t)
	gametest.Refused(t, table.try(finch, "pass"), "dc.refuse.pass")
	old, step := table.match.Secret(wren), table.step()
	table.person(wren).Away = true
	gametest.Refused(t, table.try(lark, "pass"), "dc.refuse.pass")
	gametest.Refused(t, table.try(wren, "pass"), "dc.refuse.pass")
	table.do(finch, "pass")
	table.expect("clues", robin)
	gametest.Equal(t, "Robin's code is a new draw", table.match.Secret(robin), old+1)

	table.person(wren).Away = false
	gametest.Equal(t, "Wren's code", table.board(wren).Act.Code, "")
	gametest.Refused(t, table.tryAt(step, wren, "clues", clues("a", "b", "c")...), "refuse.stale")
	table.write()
	table.expect("decode", wren, finch) // The code that Wren saw is no longer this turn's.
}

func TestATurnIsNotPassedToSomeoneWithNobodyToDecode(t *testing.T) {
	table := sit(t)
	table.person(wren).Away, table.person(finch).Away = true, true
	gametest.Refused(t, table.try(robin, "pass"), "dc.refuse.pass")
	gametest.Equal(t, "need", table.view(lark).Need, game.Message{ID: "dc.need.players", Team: 1, N: 1})
}

func TestAnEncryptorWhoLeavesTakesTheCodeAway(t *testing.T) {
	table := sit(t)
	before, old, same := table.match, table.board(wren).Act.Code, 0
	for range 240 {
		table.match = before
		table.leave(wren)
		table.expect("clues", robin)
		if table.board(robin).Act.Code == old {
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
	gametest.Equal(t, "credit", table.board("").Rounds[0].Encryptor, "Wren")
}

func TestWhoeverSawTheCodeNeverAnswersItInAnySeat(t *testing.T) {
	table := sit(t)
	table.play(".")
	table.write()
	step := table.step()
	table.person(heron).Seen = table.match.Secret(lark)
	table.leave(lark)
	table.heronJoins(2)
	table.expect("decode", swift)
	for _, action := range []string{"answer", "draft", "chat", "note"} {
		gametest.Refused(t, table.try(heron, action, digits(table.code)...), "dc.refuse.knows")
	}

	table.person(swift).Seen = table.person(heron).Seen
	gametest.Equal(t, "need", table.view("").Need, game.Message{ID: "dc.need.decoder", Team: 2})
	table.person(swift).Seen = 0
	gametest.Equal(t, "Swift's answer", table.tryAt(step, swift, "answer", digits(table.code)...), nil)
	table.write()
	table.expect("intercept", swift, heron)
}

func TestATeamOfOneHoldsTheGameUntilSomeoneJoins(t *testing.T) {
	table := sit(t)
	step := table.step()
	table.leave(swift)
	table.expect("clues")
	gametest.Equal(t, "need", table.view(wren).Need, game.Message{ID: "dc.need.players", Team: 2, N: 1})
	gametest.Equal(t, "clock", table.match.Status().Timed, 0)
	gametest.Refused(t, table.tryAt(step, wren, "clues", clues("a", "b", "c")...), "dc.refuse.held")

	table.heronJoins(2)
	gametest.Equal(t, "Heron sees", table.keywords(heron), ",,,,Piano,Tiger,Cloud,Anchor")
	gametest.Equal(t, "Wren's half-written clues", table.tryAt(step, wren, "clues", clues("a", "b", "c")...), nil)
}

func TestAnEmptiedTeamGetsAnEncryptorWhenSomeoneJoins(t *testing.T) {
	table := sit(t)
	for _, seat := range []game.Seat{wren, robin, finch} {
		table.leave(seat)
	}
	gametest.Equal(t, "need", table.view(lark).Need, game.Message{ID: "dc.need.players", Team: 1, N: 2})
	table.heronJoins(1)
	table.apply(table.match.Join(game.Member{Seat: "p7", Side: 1, Joined: 7}, table.rng))
	table.expect("clues", heron)
	table.play(".")
}

func TestWhenTimeRunsOutOnAnInterception(t *testing.T) {
	for _, picks := range []int{0, 2, 3} {
		table := sit(t)
		table.play("..")
		table.write()
		table.do(lark, "draft", digits(table.code)[:2*picks]...)
		table.apply(table.match.Expire())
		table.expect("decode", wren, finch)
		gametest.Equal(t, "an attempt was made", table.view("").News.ID == "dc.news.attempt", picks == 3)
		table.answer(true)
		table.tokens(2, picks/3, 0)
	}
}

func TestPlayWaitsForLateCluesAndLateDecoding(t *testing.T) {
	table := sit(t)
	writing := table.match.Status().Timed
	gametest.Equal(t, "events", len(table.match.Expire()), 0)
	table.write()
	decoding := table.match.Status().Timed
	table.do(robin, "draft", digits(table.wrong())...)
	gametest.Equal(t, "events", len(table.match.Expire()), 0)
	gametest.Equal(t, "the clock after a draft", table.match.Status().Timed, decoding)
	if writing == 0 || decoding == writing {
		t.Fatalf("the clocks were %d and %d, and each step needs its own", writing, decoding)
	}
}
