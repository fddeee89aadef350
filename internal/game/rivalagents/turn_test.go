package rivalagents_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
)

func TestRandomGames(t *testing.T) {
	outcomes := gametest.Check(t, gametest.Subject{
		Game: rules.Game, Offers: gametest.Offers, Move: gametest.Player.Move, Blunder: gametest.RivalBlunder,
		Lacks: func(o game.Observation) bool { return o.(*rules.Observation).Need != "" },
	})
	if outcomes[game.Won] == 0 || outcomes[game.Ended] == 0 {
		t.Errorf("some ending never came up: %v", outcomes)
	}
}

func TestTheStartAlternatesAndHasOneAgentMoreOnAnEvenlyShuffledKey(t *testing.T) {
	rng, assassins := rand.New(rand.NewPCG(1, 2)), map[int]int{}
	for played := range 5000 {
		deal := rules.Game.Deal(game.Setup{Words: gametest.Words(25), Played: played}, rng)[0].(rules.Dealt)
		counts := map[rules.Role]int{}
		for card, role := range deal.Key {
			if counts[role]++; role == rules.Assassin {
				assassins[card]++
			}
		}
		starts := game.Sides[played%2]
		got := [5]int{int(deal.Starts), counts[rules.AgentOf(starts)], counts[rules.AgentOf(starts.Other())], counts[rules.Bystander], counts[rules.Assassin]}
		hushtest.Equal(t, "who starts, and the roles", got, [5]int{int(starts), 9, 8, 7, 1})
	}
	hushtest.Even(t, "the assassin's place", assassins, 25)
}

func TestOnlyTheGiversSeeTheKeyUntilTheEnd(t *testing.T) {
	table := sit(t)
	table.do(wren, rules.GiveClue{Word: "hint", Number: 1, Meant: 1 << ours})
	table.do(robin, rules.Guess{Card: ours})
	for seat, want := range map[game.Seat]string{wren: "assassin [1]", lark: "assassin [0]", robin: " [0]", swift: " [0]", spectator: " [0]"} {
		o := table.seenBy(seat)
		hushtest.Equal(t, string(seat)+" sees", fmt.Sprint(o.Cards[assassin].Key, " ", o.Meant), want)
		hushtest.Equal(t, "the card that is turned over", o.Cards[ours].Shown, rules.FirstTeams)
		hushtest.Equal(t, "marks in the public turn", o.Turns[0].Meant, 0)
	}
	table.apply(table.match.End())
	o := table.seenBy(spectator)
	hushtest.Equal(t, "at the end", fmt.Sprint(o.Cards[assassin].Key, " ", o.Meant, " ", o.Outcome), "assassin [1] ended")
}

func TestHowATurnEnds(t *testing.T) {
	for name, c := range map[string]struct {
		number int
		cards  []int
		want   string
	}{
		"an agent":           {1, []int{ours}, "guess [Robin Jay]"},
		"the number and one": {1, []int{ours, ours + 1}, "clue [Lark]"},
		"zero has no limit":  {0, []int{ours, ours + 1, ours + 2}, "guess [Robin Jay]"},
		"a bystander":        {3, []int{bystander}, "clue [Lark]"},
		"their agent":        {3, []int{theirs}, "clue [Lark]"},
		"the assassin":       {3, []int{assassin}, "over []"},
	} {
		t.Run(name, func(t *testing.T) {
			table := sit(t)
			table.turn(c.number, c.cards...)
			table.expect(c.want)
		})
	}
}

func TestAnySetsNoLimitAndStoppingNeedsAGuess(t *testing.T) {
	table := sit(t)
	table.do(wren, rules.GiveClue{Word: "hint", Number: -1, Any: true})
	hushtest.Refused(t, table.try(jay, rules.Stop{}), grid.ErrGuessFirst)
	for card := range 4 {
		table.do(robin, rules.Guess{Card: card})
	}
	table.do(jay, rules.Stop{})
	table.expect("clue [Lark]")
}

func TestATeamWinsByItsLastAgentWhoeverTurnsItOrByTheOthersAssassin(t *testing.T) {
	for want, play := range map[string]func(*table){
		"won 1 by its own":  func(t *table) { t.turn(0, 0, 1, 2, 3, 4, 5, 6, 7, 8) },
		"won 2 by assassin": func(t *table) { t.turn(1, assassin) },
		"won 2 by mistake": func(t *table) {
			t.turn(1, bystander)
			t.turn(0, 9, 10, 11, 12, 13, 14, 15, bystander+1)
			t.turn(1, 16)
		},
	} {
		table := sit(t)
		play(table)
		status := table.match.Status()
		hushtest.Equal(t, want, fmt.Sprint(status.Outcome, " ", status.Winner), want[:len("won 1")])
	}
}

func TestARefusedMoveCostsNothing(t *testing.T) {
	table := sit(t)
	hushtest.Refused(t, table.try(lark, rules.GiveClue{Word: "hint"}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(robin, rules.GiveClue{Word: "hint"}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(wren, rules.GiveClue{Word: "word9"}), grid.ErrOnBoard)
	hushtest.Refused(t, table.try(wren, rules.GiveClue{Word: "hint", Meant: 1 << theirs}), grid.ErrNotAgents)
	table.turn(2, ours)
	before := table.match
	hushtest.Refused(t, table.try(robin, rules.Guess{Card: ours}), rules.ErrTurnedOver)
	hushtest.Refused(t, table.try(swift, rules.Guess{Card: 1}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(wren, rules.Guess{Card: 1}), rules.ErrKnowsKey)
	hushtest.Refused(t, table.try(wren, grid.Point{Card: 1, On: true}), rules.ErrKnowsKey)
	hushtest.Refused(t, table.try(spectator, rules.Guess{Card: 1}), game.ErrNotPlaying)
	hushtest.Equal(t, "the match", table.match, before)
	table.do(robin, rules.Stop{})
	table.do(lark, rules.GiveClue{Word: "word0"}) // That card is turned over.
}

func TestTheFirstOfTwoGuessesCountsAndTheOtherIsToldWhose(t *testing.T) {
	table := sit(t)
	table.turn(3)
	step := table.match.Status().Step
	table.do(robin, rules.Guess{Card: ours})
	told := hushtest.Refused(t, table.tryAt(step, jay, rules.Guess{Card: bystander}), grid.ErrBeatenToGuess)
	hushtest.Equal(t, "what Jay is told", told, game.Details{By: robin, Word: "Word0"})
	hushtest.Refused(t, table.tryAt(step, robin, rules.Guess{Card: ours}), game.ErrStale)
	table.do(jay, rules.Stop{})
	hushtest.Refused(t, table.tryAt(step+1, robin, rules.Guess{Card: 1}), grid.ErrBeatenToStop)
}

func TestEveryoneSeesPointersUntilTheTurnEndsAndTheyDecideNothing(t *testing.T) {
	table := sit(t)
	table.turn(3)
	step := table.match.Status().Step
	for _, card := range []int{ours, bystander} {
		table.do(jay, grid.Point{Card: card, On: true})
	}
	hushtest.Must(t, table.tryAt(step, robin, rules.Guess{Card: ours}))
	hushtest.Must(t, table.tryAt(step, robin, grid.Point{Card: bystander, On: true}))
	for _, seat := range []game.Seat{wren, swift, spectator} {
		pointers := table.seenBy(seat).Pointers
		hushtest.Equal(t, "who points", fmt.Sprint(pointers.At(ours), pointers.At(bystander)), "[] [Jay Robin]")
	}
	table.apply(table.match.Expire())
	table.expect("clue [Lark]")
	hushtest.Equal(t, "pointers in the next turn", len(table.seenBy(spectator).Pointers.All), 0)
	hushtest.Equal(t, "events when a clue is late", len(table.match.Expire()), 0)
}

func TestAnAwayGiversKeyPassesToAGuesserIfAnotherRemains(t *testing.T) {
	table := sit(t)
	hushtest.Refused(t, table.try(robin, rules.PassKey{To: robin}), rules.ErrKeyStays)
	table.room.Away = []game.Seat{wren, lark}
	hushtest.Refused(t, table.try(swift, rules.PassKey{To: swift}), rules.ErrKeyStays)
	hushtest.Refused(t, table.try(swift, rules.PassKey{To: jay}), rules.ErrKeyStays)
	table.do(robin, rules.PassKey{To: jay})
	table.room.Away = nil
	hushtest.Refused(t, table.try(wren, rules.GiveClue{Word: "hint"}), game.ErrNotYourMove)
	table.turn(1)
	table.expect("guess [Robin]")
	hushtest.Refused(t, table.try(wren, rules.Guess{Card: ours}), rules.ErrKnowsKey)
	hushtest.Equal(t, "Wren is in the chat", table.match.(game.Chatting).InChat(wren, table.room), false)
}

func TestWhoeverSawTheKeyInAnotherSeatNeverGuesses(t *testing.T) {
	table := sit(t)
	table.room.Seen = map[game.Seat]int{jay: table.match.Secret(wren)}
	table.turn(1)
	table.expect("guess [Robin]")
	hushtest.Refused(t, table.try(jay, rules.Guess{Card: ours}), rules.ErrKnowsKey)
	hushtest.Refused(t, table.match.(game.Chatting).Silenced(jay, table.room), rules.ErrKnowsKey)
}

func TestALatecomerGuessesAndOnlyAComputerTakesAnAbandonedKey(t *testing.T) {
	table := sit(t)
	table.apply(table.match.Leave(wren, nil))
	table.apply(table.match.Join(game.Member{Seat: "Teal", Side: 1}, nil))
	hushtest.Equal(t, "what the team needs, and Teal's key", fmt.Sprint(table.seenBy("Teal").Need, table.seenBy("Teal").Cards[0].Key), "giver")
	table.apply(table.match.Join(game.Member{Seat: "Pixel", Side: 1, Computer: true}, nil))
	table.expect("clue [Pixel]")
	table.turn(1)
	table.expect("guess [Robin Jay Teal]")
}
