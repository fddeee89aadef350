package words

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/text"
)

// Source is what a room's words are drawn from.
type Source struct {
	Main *List // the list played
	Mix  *List // optional: a second list mixed in
	Fill *List // tops up when Main and Mix together have fewer than pool words
}

// Draw returns n different words in random order. seen is every word the room has
// been dealt, from any list, oldest first. Main and Mix must hold n words between them.
//
// The n are drawn evenly from pool candidates: unseen words, then the words seen
// longest ago, then words of Fill. So even a player who knows the lists and the
// room's history can give no word better odds than n in pool.
func Draw(src Source, seen []string, n, pool int, rng *rand.Rand) []string {
	pool = max(pool, n)
	main, mix := newDeck(src.Main), newDeck(src.Mix)
	mix.exclude(src.Main)
	old := markSeen(seen, &main, &mix)

	// Half of the candidates are kept for Main, or a short list would vanish in a long one.
	hand := make([]string, 0, pool)
	hand = main.deal(hand, max((pool+1)/2, pool-mix.unseen), rng)
	hand = mix.deal(hand, pool-len(hand), rng)

	need := min(pool-len(hand), len(old))
	if pool == n {
		// Taking exactly the oldest would bring back an earlier board whole.
		old = old[:need+min(need, len(old)-need)/2]
		shuffle(old, rng)
	}
	hand = append(hand, old[:need]...)

	if len(hand) < pool {
		fill := newDeck(src.Fill)
		fill.exclude(src.Main)
		fill.exclude(src.Mix)
		old = markSeen(seen, &fill)
		hand = fill.deal(hand, pool-len(hand), rng)
		hand = append(hand, old[:min(pool-len(hand), len(old))]...)
	}

	shuffle(hand, rng)
	return slices.Clip(hand[:min(n, len(hand))])
}

// deck tracks which words of a list one draw may still take as unseen.
type deck struct {
	list   *List
	gone   []bool
	unseen int
}

func newDeck(l *List) deck {
	return deck{list: l, gone: make([]bool, l.Len()), unseen: l.Len()}
}

// take reports whether the word was still in the deck.
func (d *deck) take(at int) bool {
	if d.gone[at] {
		return false
	}
	d.gone[at] = true
	d.unseen--
	return true
}

// exclude removes the words that other also holds, walking the shorter list.
func (d *deck) exclude(other *List) {
	if other.Len() < d.list.Len() {
		for i := range other.Len() {
			if at, ok := d.list.find(other.keys[i]); ok {
				d.take(at)
			}
		}
		return
	}
	for at := range d.list.Len() {
		if _, ok := other.find(d.list.keys[at]); ok {
			d.take(at)
		}
	}
}

// deal adds up to n unseen words to hand. Trying again after a miss is cheaper
// than listing the unseen words, except in the last deals of a list.
func (d *deck) deal(hand []string, n int, rng *rand.Rand) []string {
	for n > 0 && d.unseen > 0 {
		if at := rng.IntN(len(d.gone)); d.take(at) {
			hand = append(hand, d.list.words[at])
			n--
		}
	}
	return hand
}

// markSeen takes the seen words out of the decks and returns them in their
// list's spelling, ordered by their last appearance.
func markSeen(seen []string, decks ...*deck) []string {
	old := make([]string, 0, len(seen))
	for _, word := range slices.Backward(seen) {
		key := keyOf(word, decks)
		for _, d := range decks {
			if at, ok := d.list.find(key); ok && d.take(at) {
				old = append(old, d.list.words[at])
			}
		}
	}
	slices.Reverse(old)
	return old
}

// keyOf is text.Key, without the work for a word that a deck spells the same way.
func keyOf(word string, decks []*deck) string {
	for _, d := range decks {
		if at, ok := d.list.find(word); ok {
			return d.list.keys[at]
		}
	}
	return text.Key(word)
}

func shuffle(words []string, rng *rand.Rand) {
	rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
}
