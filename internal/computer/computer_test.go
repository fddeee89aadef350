package computer_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"hushword/internal/game/rivalagents"

	decryptplayer "hushword/internal/computer/decrypt"
	rivalplayer "hushword/internal/computer/rivalagents"
	codesplayer "hushword/internal/computer/secretcodes"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/text"
	"hushword/internal/words"
)

var players = map[string]game.Computer{"decrypt": decryptplayer.Player{}, "secret-codes": codesplayer.Player{}, "rival-agents": rivalplayer.Player{}}

var games = flag.Int("games", 20, "how many seeded games of each kind the computers play")

var languages = []string{"en", "de", "fr", "es"}

// table is a match in which a computer plays every seat.
type table struct {
	game.Match
	player game.Computer
	brief  game.Brief
	words  []string
	rng    *rand.Rand
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

var library = sync.OnceValues(func() (*words.Library, error) { return words.Open("") })

func builtInWords(t testing.TB, language string) []string {
	l, err := library()
	if err != nil {
		t.Fatal(err)
	}
	return l.Words(language)
}

// deal returns a table at which some computer has a move.
func deal(t testing.TB, g *game.Game, seed int, language string, own ...string) *table {
	tb := dealOnly(t, g, seed, language, own...)
	if !g.Compete {
		tb.must(t, "p0", secretcodes.Invite{}, 1)
	}
	return tb
}

func dealOnly(t testing.TB, g *game.Game, seed int, language string, own ...string) *table {
	tb := &table{player: players[g.ID], rng: seeded(seed)}
	tb.brief = game.Brief{Language: language, Strength: game.Strengths[seed%len(game.Strengths)]}
	for i := range 2 * g.MinSide {
		seat := game.Seat(fmt.Sprint("p", i))
		tb.brief.Members = append(tb.brief.Members, game.Member{Seat: seat, Side: game.Sides[i%2], Joined: i})
		tb.brief.Computers = append(tb.brief.Computers, seat)
	}
	own = own[:min(len(own), g.Words)]
	tb.words = words.Draw([]words.Share{{Words: own, Count: len(own)}, {Words: builtInWords(t, language), Count: g.Words - len(own)}}, nil, tb.rng)
	tb.Match = game.ApplyAll(g.Rules[0], g.Deal(game.Setup{Members: tb.brief.Members, Words: tb.words, Options: g.Options, RoleHolders: [2]game.Seat{"p0", "p1"}}, tb.rng))
	return tb
}

func (tb *table) must(t testing.TB, seat game.Seat, move game.Move, step int) {
	events, err := tb.Decide(game.Attempt{Seat: seat, Step: step, Move: move}, game.Table{Computers: tb.brief.Computers}, tb.rng)
	if err != nil {
		t.Fatalf("%+v on %q: %v", move, tb.words, err)
	}
	tb.Match = game.ApplyAll(tb.Match, events)
}

// due returns the observation of a seat that has a move to make.
func (tb *table) due(t testing.TB) (game.Seat, game.Observation) {
	for _, seat := range tb.brief.Computers {
		if o := tb.Observe(seat, game.Table{}); tb.player.Due(o, tb.brief) != game.NoMove {
			return seat, o
		}
	}
	t.Fatalf("nobody has a move on %q", tb.words)
	return "", nil
}

func (tb *table) step(t testing.TB) (game.Observation, game.Move) {
	seat, o := tb.due(t)
	move, step := tb.player.Move(o, tb.brief, tb.rng)
	tb.must(t, seat, move, step)
	return o, move
}

// oddWords are own words that it knows, half knows or has never met.
var oddWords = slices.Concat(
	[]string{"a", "E", "🦉", "New York", "Aunt Mabel", "東京", "7", "?", "Rock 'n' roll", "bureaucracy", "Zeitgeist"}, gametest.Words(14))

// Two computers that share a table always agree, so this shows that games end, and nothing of their skill.
func TestEveryGameIsPlayedToItsEndWithLegalMovesAndFairClues(t *testing.T) {
	for _, g := range []*game.Game{secretcodes.Game, decrypt.Game, rivalagents.Game} {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			n := *games
			if testing.Short() {
				n /= 4
			}
			for seed := range n {
				own := [][]string{nil, oddWords[:6], nil, oddWords, nil}[seed%5]
				tb := deal(t, g, seed, languages[seed%len(languages)], own...)
				for moves := 0; !tb.Status().Over(); moves++ {
					if moves > 200 {
						t.Fatalf("game %d does not end", seed)
					}
					switch o, move := tb.step(t); move := move.(type) {
					case secretcodes.GiveClue:
						checkFair(t, tb.words, move.Word)
					case rivalagents.GiveClue:
						checkFair(t, tb.words, move.Word)
					case decrypt.GiveClues:
						own := o.(*decrypt.Observation)
						checkFair(t, own.Teams[own.Side-1].Keywords[:], move.Clues[:]...)
					}
				}
			}
		})
	}
}

func checkFair(t *testing.T, board []string, clues ...string) {
	fold := func(s string) string { return strings.Join(text.LooseWords(s), "") }
	for _, word := range board {
		for _, clue := range clues {
			if fold(word) != "" && (strings.Contains(fold(clue), fold(word)) || strings.Contains(fold(word), fold(clue))) {
				t.Errorf("it gave %q beside %q", clue, word)
			}
		}
	}
}

// BenchmarkMove reports the slowest kind of move in each game: a first clue, and the last three clues.
func BenchmarkMove(b *testing.B) {
	for name, c := range map[string]struct {
		game *game.Game
		own  []string
	}{
		"secret-codes": {secretcodes.Game, nil},
		"own-words":    {secretcodes.Game, strings.Fields("bureaucracy theorem Zeus quantum Mozart tariff sonnet")},
		"rival-agents": {rivalagents.Game, nil},
		"decrypt":      {decrypt.Game, nil},
	} {
		b.Run(name, func(b *testing.B) {
			tb := deal(b, c.game, 2, "en", c.own...)
			_, o := tb.due(b)
			for c.game == decrypt.Game && !tb.Status().Over() {
				if seen, move := tb.step(b); reflect.TypeOf(move) == reflect.TypeFor[decrypt.GiveClues]() {
					o = seen
				}
			}
			for b.Loop() {
				tb.player.Move(o, tb.brief, tb.rng)
			}
		})
	}
}
