package secretcodes_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
)

func TestRandomGames(t *testing.T) {
	outcomes := gametest.Check(t, gametest.Subject{
		Game: secretcodes.Game, Offers: gametest.Offers, Move: gametest.Player.Move, Blunder: gametest.Blunder,
		Options: []game.Options{secretcodes.Options{Tokens: 9}, secretcodes.Options{Tokens: 10}, secretcodes.Options{Tokens: 11, Sides: secretcodes.Teams}},
		Lacks: func(observation game.Observation) bool {
			o, _ := observation.(*secretcodes.Observation)
			return o.Holders[0].Gone || o.Holders[1].Gone
		},
	})
	if outcomes[game.Won] == 0 || outcomes[game.Lost] == 0 || outcomes[game.Ended] == 0 {
		t.Errorf("some ending never came up: %v", outcomes)
	}
}

func TestKeysOverlapInThePatternAnywhereOnTheGrid(t *testing.T) {
	type pair [2]secretcodes.Role
	const a, b, x = secretcodes.Agent, secretcodes.Bystander, secretcodes.Assassin
	pattern := map[pair]int{
		{a, a}: 3, {a, b}: 5, {a, x}: 1,
		{b, a}: 5, {b, b}: 7, {b, x}: 1,
		{x, a}: 1, {x, b}: 1, {x, x}: 1,
	}
	setup := game.Setup{
		Words: gametest.Words(25), Options: secretcodes.Options{Tokens: 10},
		Members: []game.Member{{Seat: robin, Side: 2}, {Seat: wren, Side: 1}},
	}
	rng, places, apart := rand.New(rand.NewPCG(1, 2)), map[pair]map[int]int{}, map[int]int{}
	for p := range pattern {
		places[p] = map[int]int{}
	}
	for range 10_000 {
		deal, _ := secretcodes.Game.Deal(setup, rng)[0].(secretcodes.Dealt)
		hushtest.Equal(t, "seats", deal.Seats, [2]game.Seat{wren, robin})
		hushtest.Equal(t, "words", deal.Words, [25]string(setup.Words))
		hushtest.Equal(t, "tokens", deal.Tokens, 10)
		counts, last := map[pair]int{}, map[pair]int{}
		for card := range 25 {
			p := pair{deal.Keys[0][card], deal.Keys[1][card]}
			counts[p]++
			places[p][card]++
			last[p] = card
		}
		if !maps.Equal(counts, pattern) {
			t.Fatalf("the keys overlap as %v", counts)
		}
		apart[(last[pair{x, x}]-last[pair{x, a}]+25)%25]++
	}
	for p, counts := range places {
		hushtest.Even(t, "the place of "+string(p[0]+"/"+p[1]), counts, 25)
	}
	// A pattern that was only rotated would pass the checks above.
	hushtest.Even(t, "the distance between two assassins", apart, 24)
}

func TestTwoPlayersAndSixToElevenTokens(t *testing.T) {
	g := secretcodes.Game
	if g.Seats != 2 || g.MinSide != 1 || g.MaxSide != 1 || g.Compete || secretcodes.TokenChoices != [...]int{6, 7, 8, 9, 10, 11} {
		t.Fatalf("the game is %+v", g)
	}
	for _, tokens := range secretcodes.TokenChoices {
		table := sit(t, tokens)
		for turn := range tokens {
			table.score(0, tokens-turn)
			table.clue([]game.Seat{wren, robin}[turn%2], 1)
			table.apply(table.match.Expire())
		}
		hushtest.Equal(t, "phase", table.match.Status().Phase, secretcodes.PhaseHunt)
		hushtest.Equal(t, "the log ends with the hunt", table.seenBy(wren).Turns[tokens].Clued, secretcodes.Clued{})
	}
}

func TestEachSeesOneKeyUntilTheEnd(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	table.tap(robin, shared, onlyWrens)
	hushtest.Equal(t, "Wren's keys", table.keys(wren), [2]string{wrenKey, hidden})
	hushtest.Equal(t, "Robin's keys", table.keys(robin), [2]string{hidden, robinKey})
	hushtest.Equal(t, "a spectator's keys", table.keys(spectator), [2]string{hidden, hidden})
	for i, card := range table.seenBy(robin).Cards {
		hushtest.Equal(t, "word", card.Word, table.seenBy(wren).Cards[i].Word)
	}
	o := table.seenBy(robin)
	hushtest.Equal(t, "found, agents and tokens", [3]int{o.Found, secretcodes.Agents, o.Tokens}, [3]int{2, 15, 8})

	table.tap(robin, deadly)
	for _, seat := range []game.Seat{wren, robin} {
		hushtest.Equal(t, "keys at the end", table.keys(seat), [2]string{wrenKey, robinKey})
	}
}
