package computer_test

import (
	"fmt"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
)

func TestARivalGiverCluesItsOwnAgentsAndNoMoreThanItsStrengthAllows(t *testing.T) {
	t.Parallel()
	for seed, most := range []int{1, 2, 3} { // The seed chooses the strength.
		tb, highest := deal(t, rivalagents.Game, seed, "en"), 0
		for !tb.Status().Over() {
			seen, move := tb.step(t)
			clue, isClue := move.(rivalagents.GiveClue)
			o := seen.(*rivalagents.Observation)
			for i, card := range o.Cards {
				if isClue && clue.Meant.Has(i) && (card.Key != rivalagents.AgentOf(o.Side) || card.Shown != "") {
					t.Errorf("%q is meant for %+v", clue.Word, card)
				}
			}
			highest = max(highest, clue.Number)
		}
		hushtest.Equal(t, fmt.Sprint("the highest number when ", tb.brief.Strength), highest, most)
	}
}

func TestBesideAGuesserWhoIsHereAComputerOnlyPoints(t *testing.T) {
	t.Parallel()
	tb := deal(t, rivalagents.Game, 1, "en")
	person := game.Member{Seat: "person", Side: 1}
	tb.Match, tb.brief.Members = game.ApplyAll(tb.Match, tb.Join(person, nil)), append(tb.brief.Members, person)
	gibberish := rivalagents.GiveClue{Word: "xqzzv", Number: 1}
	hushtest.Must(t, tb.player.Object(tb.Observe("p0", game.Table{}), tb.brief, gibberish))
	tb.step(t)
	hushtest.Equal(t, "what is due before the person points", tb.player.Due(tb.Observe("p2", game.Table{}), tb.brief), game.NoMove)
	tb.must(t, person.Seat, grid.Point{Card: 0, On: true}, tb.Status().Step)
	_, move := tb.step(t)
	hushtest.Equal(t, "its move", fmt.Sprintf("%T", move), "grid.Point")
	hushtest.Equal(t, "what is due once it points", tb.player.Due(tb.Observe("p2", game.Table{}), tb.brief), game.NoMove)

	tb.brief.Away = []game.Seat{person.Seat}
	hushtest.Refused(t, tb.player.Object(tb.Observe("p0", game.Table{}), tb.brief, gibberish), grid.ErrUnreadable)
	_, guess := tb.step(t)
	hushtest.Equal(t, "its move once the person is away", guess, game.Move(rivalagents.Guess{Card: move.(grid.Point).Card}))
}
