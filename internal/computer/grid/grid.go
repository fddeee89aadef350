// Package grid is the computer's judgement on a grid of 25 words, for any game
// that is played on one: which clue to give, and which cards a clue was meant for.
package grid

import (
	"cmp"
	"math"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	cards "hushword/internal/game/grid"
)

// Board is a grid with its words looked up.
type Board struct {
	lexicon *meaning.Lexicon
	words   [cards.Cards]meaning.Text
}

// Read looks up the word on each card.
func Read(language string, word func(card int) string) *Board {
	b := &Board{lexicon: meaning.Open(language)}
	for card := range b.words {
		b.words[card] = b.lexicon.Read(word(card))
	}
	return b
}

// PointsNow reports whether a computer that leaves the guess to its teammates is due to point: once, and after one of them has pointed or asked.
func PointsNow(seat game.Seat, teammates []game.Seat, pointers cards.Pointers, brief game.Brief) bool {
	points := func(seat game.Seat) bool { return pointers.By(seat) != 0 }
	return !points(seat) && pointers.Allowed() && brief.MayShowPicks(teammates, points)
}

// PerCard has a number for each card.
type PerCard [cards.Cards]float64

// Best returns the card with the highest number among those that are allowed.
func (p *PerCard) Best(allowed func(card int) bool) (best int) {
	highest := math.Inf(-1)
	for card, n := range p {
		if n > highest && allowed(card) {
			best, highest = card, n
		}
	}
	return best
}

// Or adds another chance for each card to these.
func (p *PerCard) Or(other PerCard) {
	for card, chance := range other {
		p[card] = 1 - (1-p[card])*(1-chance)
	}
}

// usualNumber is how many cards a clue with no number is taken to be for.
const usualNumber = 2

// MeantBy returns each card's chance of being one that a clue was for, given its chance of being an agent at the time.
// The chances add up to the clue's number, so cards found since then leave less for the rest.
func (b *Board) MeantBy(word string, number int, agent PerCard) (meant PerCard) {
	clue, number := b.lexicon.Read(word), cmp.Or(number, usualNumber)
	var odds PerCard
	for card := range odds {
		odds[card] = agent[card] * math.Exp(meaning.Fit(clue, b.words[card]))
	}
	// A set of cards is as likely as the product of their odds.
	for card := range odds {
		sets := [cards.MaxNumber + 1]float64{1} // the sum over all the sets of each size that lack this card
		for other, o := range odds {
			for size := number; size > 0 && other != card; size-- {
				sets[size] += sets[size-1] * o
			}
		}
		if with := odds[card] * sets[number-1]; with > 0 {
			meant[card] = with / (with + sets[number])
		}
	}
	return meant
}
