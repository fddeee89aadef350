package computer_test

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// These files let a language model play beside the computer. docs/computer.md describes the method.

var (
	trialName = flag.String("trial", "", "what TestModelPlay plays: "+strings.Join(slices.Sorted(maps.Keys(trials)), ", "))
	movesFile = flag.String("moves", "", "the model's moves so far, one a line, each after the number of its game")
	trialSize = flag.Int("size", 30, "how many games TestModelPlay plays")
)

// A trial replays one seeded game from the model's moves. It returns the game's counts, or nil while it waits for a move.
type trial func(t testing.TB, seed int, model *script) counts

var trials = map[string]trial{
	"secret-codes": playSecretCodes,
	"decrypt-read": readDecrypt, "decrypt-give": giveDecrypt,
	"rival-read": readRival, "rival-give": giveRival,
}

type counts map[string]int

func (c counts) note(name string, happened bool) {
	c[name] += 0
	if happened {
		c[name]++
	}
}

// script is the model's moves in one game. When they run out, it holds the question to put to the model.
type script struct {
	moves    []string
	question string
}

// answer hands moves to try until one is accepted, and reports whether one was.
func (s *script) answer(question string, try func(move string) error) bool {
	s.question = question
	for len(s.moves) > 0 {
		move := s.moves[0]
		s.moves = s.moves[1:]
		err := try(move)
		if err == nil {
			return true
		}
		s.question = fmt.Sprintf("%s\nREFUSED %q: %v", question, move, err)
	}
	return false
}

// replay prints the question of each unfinished game, or the totals once all are finished.
func replay(t testing.TB, out io.Writer, play trial, size int, moves string) {
	scripts := make([]script, size+1)
	for line := range strings.Lines(moves) {
		number, move, _ := strings.Cut(strings.TrimSpace(line), " ")
		if seed, err := strconv.Atoi(number); err == nil && seed >= 1 && seed <= size {
			scripts[seed].moves = append(scripts[seed].moves, move)
		} else if number != "" {
			t.Fatalf("%q does not begin with the number of a game", line)
		}
	}
	var report strings.Builder
	totals, finished := counts{}, 0
	for seed := 1; seed <= size; seed++ {
		result := play(t, seed, &scripts[seed])
		if result == nil {
			fmt.Fprintf(&report, "== %d %s\n", seed, scripts[seed].question)
			continue
		}
		finished++
		for name, n := range result {
			totals[name] += n
		}
	}
	fmt.Fprintf(&report, "%d of %d finished\n", finished, size)
	for _, name := range slices.Sorted(maps.Keys(totals)) {
		if finished == size {
			fmt.Fprintf(&report, "%s: %d\n", name, totals[name])
		}
	}
	_, err := io.WriteString(out, report.String())
	hushtest.Must(t, err)
}

func TestModelPlay(t *testing.T) {
	if *trialName == "" {
		t.Skip("it needs -trial and -moves")
	}
	moves, err := os.ReadFile(*movesFile)
	hushtest.Must(t, err)
	if trials[*trialName] == nil {
		t.Fatalf("there is no trial %q", *trialName)
	}
	replay(t, os.Stdout, trials[*trialName], *trialSize, string(moves))
}

func TestATrialAsksAgainAfterARefusedMoveAndCountsAnAcceptedOne(t *testing.T) {
	for moves, want := range map[string]string{"1 code 999": "REFUSED", "1 code 999\n1 code 123": "1 of 1 finished\ncodes decoded"} {
		var out strings.Builder
		if replay(t, &out, readDecrypt, 1, moves); !strings.Contains(out.String(), want) {
			t.Errorf("after %q it printed %s", moves, &out)
		}
	}
}
