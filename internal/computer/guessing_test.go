package computer_test

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

var (
	turnsFile = flag.String("turns", "meaning/testdata/en.jsonl", "English turns for BenchmarkWholeTurn, in the format of this file")
	keysDrawn = flag.Int("keys", 5, "how many pairs of keys BenchmarkWholeTurn draws for each turn")
)

// knownTurn is a clue whose meaning is known. It may have the giver's key, and what the giver's own partner guessed.
type knownTurn struct {
	Clue                                     string
	Words, Meant, Agents, Assassins, Guessed []string
}

// fair reports whether the clue is for two or three agents, and its own partner, if it had one, found them all.
func (k knownTurn) fair() bool {
	missed := func(word string) bool { return k.Guessed != nil && !slices.Contains(k.Guessed, word) }
	return len(k.Meant) >= 2 && len(k.Meant) <= 3 && !slices.ContainsFunc(k.Meant, missed)
}

// dealt draws two keys that agree with what is known of the turn. Cards that had left the board are blank.
func (k knownTurn) dealt(seed int) secretcodes.Dealt {
	d, rng := secretcodes.Dealt{Seats: [2]game.Seat{"person", "computer"}, Tokens: 9}, seeded(seed)
	copy(d.Words[:], k.Words)
	roles, free := []secretcodes.Role{secretcodes.Agent, secretcodes.Assassin, secretcodes.Bystander}, rng.Perm(grid.Cards)
	for i, role := range roles {
		rank := func(card int) int { // The role goes first to the cards that are known to have it, then to blank ones.
			return slices.Index([]bool{slices.Contains([][]string{slices.Concat(k.Meant, k.Agents), k.Assassins, nil}[i], d.Words[card]), d.Words[card] == "", true}, true)
		}
		slices.SortStableFunc(free, func(a, b int) int { return rank(a) - rank(b) })
		var others []secretcodes.Role
		for _, other := range roles {
			others = append(others, slices.Repeat([]secretcodes.Role{other}, secretcodes.Overlap(role, other))...)
		}
		for j, at := range rng.Perm(len(others)) {
			d.Keys[0][free[j]], d.Keys[1][free[j]] = role, others[at]
		}
		free = free[len(others):]
		rng.Shuffle(len(free), func(a, b int) { free[a], free[b] = free[b], free[a] })
	}
	return d
}

// wholeTurns has the computer guess at each fair clue as the first of a game, until it stops or misses.
// It returns the percentages of turns in which it found all that was meant, and in which it met an assassin.
func wholeTurns(t testing.TB, path string, keys int) (allFound, assassins float64, turns int) {
	data, err := os.ReadFile(path)
	hushtest.Must(t, err)
	played := counts{}
	for line := range strings.Lines(string(data)) {
		var known knownTurn
		if hushtest.Must(t, json.Unmarshal([]byte(line), &known)); !known.fair() {
			continue
		}
		turns++
		for key := range keys {
			tb := partnerAt(known.dealt(turns*keys + key))
			tb.Match = tb.Apply(secretcodes.Clued{Giver: 1, Word: known.Clue, Number: len(known.Meant)})
			for tb.Status().Phase == secretcodes.PhaseGuess {
				tb.step(t)
			}
			o := tb.Observe("person", game.Table{}).(*secretcodes.Observation)
			played.note("assassin", o.Outcome == game.Lost)
			played.note("all", !slices.ContainsFunc(o.Cards[:], func(c secretcodes.Card) bool { return !c.Found && slices.Contains(known.Meant, c.Word) }))
		}
	}
	return 100 * float64(played["all"]) / float64(turns*keys), 100 * float64(played["assassin"]) / float64(turns*keys), turns
}

func BenchmarkWholeTurn(b *testing.B) {
	for b.Loop() {
		allFound, assassins, turns := wholeTurns(b, *turnsFile, *keysDrawn)
		b.ReportMetric(allFound, "%all-found")
		b.ReportMetric(assassins, "%assassins")
		b.ReportMetric(float64(turns), "turns")
	}
}

func TestItFindsAllThatMostFairCluesMeanAndSeldomAnAssassin(t *testing.T) {
	t.Parallel()
	if allFound, assassins, _ := wholeTurns(t, "meaning/testdata/en.jsonl", 3); allFound < 63 || assassins > 3 {
		t.Errorf("it found all in %.0f%% of turns, and an assassin in %.1f%%", allFound, assassins)
	}
}
