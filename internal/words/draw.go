package words

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hushword/internal/text"
)

// Share is one list's part in a deal. Its words are taken least recently seen first.
type Share struct {
	Words []string
	Count int
	// Among is how many candidates the Count words are drawn from, evenly, so that even
	// someone who knows the list and the room's history cannot name them by elimination.
	Among int
	// Loose mixes some newer words in with the oldest ones. Repeating strictly the oldest would bring back an earlier board whole.
	Loose bool
}

// History is the deals that a room has seen, newest first, each as Remember returns it.
type History [][]string

// rememberedBytes is more than thirty letters take in any script, so it cuts only long runs of emoji.
const rememberedBytes = 120

func remembered(word string) string {
	if len(word) <= rememberedBytes {
		return word
	}
	return strings.ToValidUTF8(word[:rememberedBytes], "")
}

// Remember returns a deal as a History holds it.
func Remember(deal []string) []string {
	kept := make([]string, len(deal))
	for i, word := range deal {
		kept[i] = remembered(word)
	}
	return kept
}

// Draw returns different words in random order. If a share has too few words, the next one makes up for them.
//
// A word counts as seen only in the spelling that was dealt. Comparing keys would
// cost too much for a list of 20,000, so keys are computed only for the words that are taken.
func Draw(shares []Share, history History, rng *rand.Rand) []string {
	ages := history.ages()
	var drawn []string
	taken, wanted := map[string]bool{}, 0
	for _, share := range shares {
		wanted += share.Count
		if len(drawn) == wanted {
			continue
		}
		share.Count = wanted - len(drawn)
		for _, word := range share.order(ages, rng) {
			if key := text.Key(word); !taken[key] {
				taken[key] = true
				drawn = append(drawn, word)
			}
			if len(drawn) == wanted {
				break
			}
		}
	}
	shuffle(drawn, rng)
	return drawn
}

// ages says how many deals ago each word was last seen, counting from 1.
func (h History) ages() map[string]int {
	size := 0
	for _, deal := range h {
		size += len(deal)
	}
	ages := make(map[string]int, size)
	for i, deal := range slices.Backward(h) {
		for _, word := range deal {
			ages[word] = i + 1
		}
	}
	return ages
}

// order returns the share's words in the order in which they would be taken.
func (s Share) order(ages map[string]int, rng *rand.Rand) []string {
	byAge := [][]string{make([]string, 0, len(s.Words))} // those never seen come first
	for _, word := range s.Words {
		age := ages[remembered(word)]
		for len(byAge) <= age {
			byAge = append(byAge, nil)
		}
		byAge[age] = append(byAge[age], word)
	}
	slices.Reverse(byAge[1:])

	// Only the start of the order is ever used: the candidates, and spares for those that another share has taken.
	const spares = 100
	among, unseen := max(s.Count, s.Among), len(byAge[0])
	order := make([]string, 0, 2*among+spares)
	for _, sameAge := range byAge {
		order = append(order, pick(sameAge, cap(order)-len(order), rng)...)
	}
	among = min(among, len(order))
	if repeats := among - unseen; s.Loose && repeats > 0 {
		shuffle(order[unseen:among+min(repeats, len(order)-among)/2], rng)
	}
	shuffle(order[:among], rng)
	return order
}

// pick moves up to n of the words, chosen at random, to the front, and returns them.
func pick(words []string, n int, rng *rand.Rand) []string {
	n = min(n, len(words))
	for i := range n {
		j := i + rng.IntN(len(words)-i)
		words[i], words[j] = words[j], words[i]
	}
	return words[:n]
}

func shuffle(words []string, rng *rand.Rand) { pick(words, len(words), rng) }
