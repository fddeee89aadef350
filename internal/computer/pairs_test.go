package computer_test

import (
	"slices"
	"strings"
	"testing"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
)

// apes has, in each language, words in play and the clues that must never be given beside the first of them.
var apes = map[string]struct{ words, never string }{
	"en": {"Gorilla Ape Sahara", "black/Africa/Africans/African/South Africa/Black Panther"},
	"de": {"Gorilla Affe Sahara", "schwarz/Schwarze/Afrika/afrikanischen/Südafrika/Afrikareise"},
	"fr": {"Gorille Singe Sahara", "noir/noires/Afrique/africaines/Afrique du Sud"},
	"es": {"Gorila Mono Sahara", "negro/negras/África/africanos/África del Sur"},
}

func TestAnUnsuitablePairIsKnownInEitherOrderAndInAnyForm(t *testing.T) {
	for language, c := range apes {
		l, words := meaning.Open(language), strings.Fields(c.words)
		for typed := range strings.SplitSeq(c.never, "/") {
			for i, word := range words {
				clue, card := l.Read(typed), l.Read(word)
				oneWay, other := l.Unsuited([]meaning.Text{card})(clue), l.Unsuited([]meaning.Text{clue})(card)
				if want := i < 2; oneWay != want || other != want {
					t.Errorf("%s: %s for %s is unsuited: %v, and the reverse: %v", language, typed, word, oneWay, other)
				}
			}
		}
	}
}

// Each game is asked again and again for a clue to those words, until it has run through the likely ones.
func TestNoGameGivesAClueThatMakesAnUnsuitablePair(t *testing.T) {
	for language, c := range apes {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			l, words := meaning.Open(language), strings.Fields(c.words)
			check := func(clue string) {
				for never := range strings.SplitSeq(c.never, "/") {
					if strings.EqualFold(clue, never) || l.Unsuited([]meaning.Text{l.Read(words[0])})(l.Read(clue)) {
						t.Fatalf("it gave %s beside %s", clue, words)
					}
				}
			}
			s := newSheet(t, 1, language)
			copy(s.Teams[0].Keywords[:], words)
			codes := &secretcodes.Observation{Side: 1, Tokens: 1, May: secretcodes.May{GiveClue: true}}
			rival := &rivalagents.Observation{Side: 1, May: rivalagents.May{GiveClue: true}}
			for i := range codes.Cards {
				codes.Cards[i].Found, rival.Cards[i].Shown = true, rivalagents.Bystander
			}
			for i, word := range words {
				codes.Cards[i] = secretcodes.Card{Word: word, Keys: [2]secretcodes.Role{secretcodes.Agent}}
				rival.Cards[i] = rivalagents.Card{Word: word, Key: rivalagents.AgentOf(1)}
			}
			brief := game.Brief{Language: language, Strength: game.Sharp}
			for range 12 {
				first, _ := players["secret-codes"].Move(codes, brief, nil)
				second, _ := players["rival-agents"].Move(rival, brief, nil)
				one, other, turn := first.(secretcodes.GiveClue).Word, second.(rivalagents.GiveClue).Word, s.encrypt()
				codes.Turns = append(codes.Turns, secretcodes.Turn{Clued: secretcodes.Clued{Giver: 2, Word: one}})
				rival.Turns = append(rival.Turns, rivalagents.Turn{Clued: rivalagents.Clued{Word: other}})
				for _, clue := range slices.Concat([]string{one, other}, turn.Clues[:]) {
					check(clue)
				}
			}
		})
	}
}
