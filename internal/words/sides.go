package words

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/text"
)

// This file deals for games in which each side's words are hidden from the other side.

// ByLot says how many of a deal's places go to a list that fills so many of a pool's slots.
// Every slot has the same chance, so a short list's words are no likelier to be dealt than a long one's.
func ByLot(slots, pool, places int, rng *rand.Rand) (won int) {
	for _, slot := range rng.Perm(pool)[:places] {
		if slot < slots {
			won++
		}
	}
	return won
}

// GiveToSides puts up to most of the words that each side's players have given into that side's half of a deal.
//
// A word that the room has seen is passed over, or the other side would know whose it is. And since both
// sides may have given the same word, a coin decides for each word which side may have it. Whether
// a side gets its word therefore never depends on what the other side has given.
func GiveToSides(deal []string, given [2][]string, most int, history History, rng *rand.Rand) {
	if len(given[0])+len(given[1]) == 0 {
		return
	}
	taken := map[string]bool{}
	for _, word := range slices.Concat(append(slices.Clip(history), deal)...) {
		taken[text.Key(word)] = true
	}
	owners := map[string]int{}
	half, extraSide := len(deal)/2, rng.IntN(2)
	for side, words := range given {
		hand, places := deal[side*half:][:half], rng.Perm(half)[:(most+(side^extraSide))/2]
		for _, word := range pick(slices.Clone(words), len(words), rng) {
			key := text.Key(word)
			if _, decided := owners[key]; !decided {
				owners[key] = rng.IntN(2)
			}
			if owners[key] == side && !taken[key] && len(places) > 0 {
				hand[places[0]], places, taken[key] = word, places[1:], true
			}
		}
	}
}
