package secretcodes_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
)

func TestRandomGames(t *testing.T) {
	outcomes := gametest.Check(t, secretcodes.Game, 2000)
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
	setup := game.Setup{Words: gametest.Words(25), Tokens: 9, Members: []game.Member{{Seat: robin, Side: 2}, {Seat: wren, Side: 1}}}
	rng, places, apart := rand.New(rand.NewPCG(1, 2)), map[pair]map[int]int{}, map[int]int{}
	for p := range pattern {
		places[p] = map[int]int{}
	}
	for range 10_000 {
		deal, _ := secretcodes.Game.Deal(setup, rng)[0].(secretcodes.Dealt)
		gametest.Equal(t, "seats", deal.Seats, [2]game.Seat{wren, robin})
		gametest.Equal(t, "words", deal.Words, [25]string(setup.Words))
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
		gametest.Even(t, "the place of "+string(p[0]+"/"+p[1]), counts, 25)
	}
	// A pattern that was only rotated would pass the checks above.
	gametest.Even(t, "the distance between two assassins", apart, 24)
}

func TestTwoPlayersAndNineToElevenTokens(t *testing.T) {
	g := secretcodes.Game
	if g.Seats != 2 || g.MinSide != 1 || g.MaxSide != 1 || g.Teams || !slices.Equal(g.Tokens, []int{9, 10, 11}) {
		t.Fatalf("the game is %+v", g)
	}
	for _, tokens := range g.Tokens {
		table := sit(t, tokens)
		for turn := range tokens {
			table.score(0, tokens-turn)
			table.clue([]game.Seat{wren, robin}[turn%2], 1)
			table.apply(table.match.Expire())
		}
		gametest.Equal(t, "phase", table.match.Status().Phase, "sudden-death")
		gametest.Equal(t, "the log ends with the hunt", table.board(wren).Log[tokens].Hunt, true)
	}
}

func TestEachSeesOneKeyUntilTheEnd(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	table.tap(robin, shared, onlyWrens)
	gametest.Equal(t, "Wren's key", table.key(wren), wrenKey)
	gametest.Equal(t, "Robin's key", table.key(robin), robinKey)
	gametest.Equal(t, "a spectator's key", table.key(""), strings.Repeat("?", 25))
	for i, card := range table.board(robin).Cards {
		gametest.Equal(t, "word", card.Word, table.board(wren).Cards[i].Word)
		gametest.Equal(t, "keys shown", len(card.Ends), 0)
	}
	gametest.Equal(t, "meter", table.board(robin).Meter, secretcodes.Meter{Found: 2, Agents: 15, Tokens: 8})

	table.tap(robin, deadly)
	for _, seat := range []game.Seat{wren, robin} {
		for k, want := range []string{wrenKey, robinKey} {
			gametest.Equal(t, "key at the end", spell(table.board(seat), func(c secretcodes.Card) secretcodes.Role { return c.Ends[k].Role }), want)
		}
	}
}
