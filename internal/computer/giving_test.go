package computer_test

import (
	"slices"
	"strings"
	"testing"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
	"hushword/internal/text"
)

// The partner here never finds an agent that no clue was for, and often wastes a turn, so the tokens run short.
func TestItNeverRunsOutWithAnAgentUncluedThatItCouldHaveCovered(t *testing.T) {
	t.Parallel()
	lastClues := 0
	for seed := range *games {
		tb := dealOnly(t, secretcodes.Game, seed, languages[seed%len(languages)])
		tb.Match = tb.Apply(secretcodes.Invited{Giver: 1})
		var clued grid.Set
		for spare, left := false, 5; left > 0; left-- {
			o := tb.Observe("p0", game.Table{}).(*secretcodes.Observation)
			if !o.May.GiveClue {
				break // Its key is done.
			}
			var unclued []int
			for card, c := range o.Cards {
				if c.Keys[0] == secretcodes.Agent && !c.Found && !clued.Has(card) {
					unclued = append(unclued, card)
				}
			}
			move, _ := tb.player.Move(o, tb.brief, nil)
			clue := move.(secretcodes.GiveClue)
			clued, spare = clued|clue.Meant, spare || len(unclued) <= left
			if left == 1 {
				lastClues++
				missed := slices.ContainsFunc(unclued, func(card int) bool { return !clued.Has(card) })
				if cover := coverFor(tb, o, unclued); missed && (spare || cover != "") {
					t.Errorf("game %d: it ended with %s for %s, and had a clue to spare (%v) or the clue %q", seed, clue.Word, tb.cards(clue.Meant.Has), spare, cover)
				}
			}
			tb.must(t, "p0", clue, o.Step)
			tb.guessSome(t, clue.Meant)
		}
	}
	if lastClues < *games/2 {
		t.Errorf("only %d games reached the last token", lastClues)
	}
}

// guessSome finds three in four of the agents that a clue was for, and then spends the partner's own token on nothing.
func (tb *table) guessSome(t *testing.T, meant grid.Set) {
	for card := range grid.Cards {
		if meant.Has(card) && tb.rng.IntN(4) > 0 && tb.Status().Phase == secretcodes.PhaseGuess {
			tb.must(t, "p1", secretcodes.Guess{Card: card}, tb.Status().Step)
		}
	}
	tb.Match = game.ApplyAll(tb.Match, tb.Expire())
	if tb.Status().Phase == secretcodes.PhaseClue {
		tb.must(t, "p1", secretcodes.GiveClue{Word: "xq", Number: 1}, tb.Status().Step)
		tb.Match = game.ApplyAll(tb.Match, tb.Expire())
	}
}

// coverFor returns an unused clue that fits each of some agents clearly better than any card that is no agent, or nothing.
func coverFor(tb *table, o *secretcodes.Observation, agents []int) string {
	if agents == nil {
		return ""
	}
	l, inPlay := meaning.Open(tb.brief.Language), slices.Clone(tb.words)
	for _, turn := range o.Turns {
		inPlay = append(inPlay, turn.Word)
	}
	for _, clue := range l.CluesFor(l.Read(tb.words[agents[0]])) {
		worstRight, bestWrong := 100.0, 0.0
		for card, c := range o.Cards {
			if fit := meaning.Fit(clue, l.Read(c.Word)); slices.Contains(agents, card) {
				worstRight = min(worstRight, fit)
			} else if c.Keys[0] != secretcodes.Agent {
				bestWrong = max(bestWrong, fit)
			}
		}
		if worstRight > bestWrong+1 && !slices.ContainsFunc(inPlay, func(word string) bool { return clue.Resembles(l.Read(word)) }) {
			return clue.String()
		}
	}
	return ""
}

func TestItsDecryptCluesIncludePhrasesAndGrowMoreObliqueButCanStillBeRead(t *testing.T) {
	t.Parallel()
	const sheets, rounds = 8, 6
	l, phrases, misread := meaning.Open("en"), 0, 0
	var plainness [rounds]float64
	for seed := range sheets {
		s := newSheet(t, seed, "en")
		for round := range rounds {
			turn := s.encrypt()
			for place, typed := range turn.Clues {
				clue := l.Read(typed)
				plainness[round] += meaning.Plainness(clue, l.Read(s.words[turn.Code[place]-1]))
				if strings.Contains(typed, " ") && clue.IsPhrase() {
					phrases++
				}
			}
			if s.decode(turn.Clues) != turn.Code {
				misread++
			}
		}
	}
	early, middle, late := plainness[0]+plainness[1], plainness[2]+plainness[3], plainness[4]+plainness[5]
	if phrases < sheets*rounds/3 || misread > 1 || middle >= early || late >= early*0.9 {
		t.Errorf("it gave %d phrases, %d codes were misread, and the rounds' plainness was %.1f", phrases, misread, plainness)
	}
}

func TestEveryPhraseThatItMayGiveIsShortEnoughForDecrypt(t *testing.T) {
	const longestClue = 60
	t.Parallel()
	for _, language := range languages {
		l := meaning.Open(language)
		for _, word := range builtInWords(t, language) {
			for _, clue := range l.PhrasesFor(l.Read(word)) {
				if !text.Fits(clue.String(), longestClue) {
					t.Errorf("%s is too long", clue)
				}
			}
		}
	}
}
