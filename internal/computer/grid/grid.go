// Package grid is the computer's judgement on a grid of 25 words, for any game
// that is played on one: which clue to give, and which cards a clue was meant for.
package grid

import (
	"cmp"
	"math"
	"slices"

	"hushword/internal/computer/meaning"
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
	clue := b.lexicon.Read(word)
	var odds PerCard
	for card := range odds {
		odds[card] = agent[card] * math.Exp(meaning.Fit(clue, b.words[card]))
	}
	// The more a card's odds stand out from this level, the surer it is. Halving the range finds the level.
	low, high := -30.0, 30.0
	for range 30 {
		level, sum := (low+high)/2, 0.0
		for card := range odds {
			meant[card] = odds[card] / (odds[card] + math.Exp(level))
			sum += meant[card]
		}
		if sum > float64(cmp.Or(number, usualNumber)) {
			low = level
		} else {
			high = level
		}
	}
	return meant
}

// These are what a wrong guess is worth, in agents found.
const (
	Bystander = -0.1
	Assassin  = -4
)

const (
	// MaxNumber is the highest number that a clue is ever given.
	MaxNumber = 3
	// Every candidate is judged quickly, and this many again with care.
	shortlistSize = 70
	// A guesser sees links that the computer does not. They count as one more bystander that fits this well.
	unknownLinkFit = 3.0
)

// Clue is a word, the cards that it is for, and its number.
type Clue struct {
	Word   string
	Meant  cards.Set
	Number int
}

// plan is a clue, and what it is expected to bring.
type plan struct {
	clue  meaning.Text
	meant cards.Set
	value float64
}

// BestClue takes what a guess at each card would be value: above 0 for an agent, below for any other, and 0 for one that cannot
// be guessed. The clue is for at most so many cards, and is like no word on the board and none that has been given.
func (b *Board) BestClue(values PerCard, most int, given []string) Clue {
	used := slices.Clone(b.words[:])
	for _, word := range given {
		used = append(used, b.lexicon.Read(word))
	}
	mayGive := func(clue meaning.Text) bool {
		return !slices.ContainsFunc(used, clue.Resembles) && !b.lexicon.Demeans(clue, b.words[:])
	}
	bestFirst := func(x, y plan) int { return cmp.Compare(y.value, x.value) }

	var plans, legal []plan
	for _, clue := range b.candidates(&values) {
		plans = append(plans, b.evaluate(clue, &values, most, meaning.QuickFit))
	}
	slices.SortStableFunc(plans, bestFirst)
	for _, p := range plans {
		if len(legal) < shortlistSize && mayGive(p.clue) {
			legal = append(legal, b.evaluate(p.clue, &values, most, meaning.Fit))
		}
	}
	if len(legal) == 0 { // The computer came late to a board of words that it does not know.
		return Clue{Word: b.lexicon.Filler(mayGive).String(), Number: 1}
	}
	best := slices.MinFunc(legal, bestFirst)
	return Clue{best.clue.String(), best.meant, best.meant.Len()}
}

func (b *Board) candidates(values *PerCard) (clues []meaning.Text) {
	seen := map[string]bool{}
	for card, word := range b.words {
		if values[card] <= 0 {
			continue
		}
		for _, clue := range b.lexicon.CluesFor(word) {
			if spelt := clue.String(); !seen[spelt] {
				seen[spelt], clues = true, append(clues, clue)
			}
		}
	}
	return clues
}

// evaluate imagines a guesser who picks among the open cards by how well each fits, and finds the best number for a clue.
func (b *Board) evaluate(clue meaning.Text, values *PerCard, most int, fit func(clue, word meaning.Text) float64) plan {
	var odds PerCard
	var agents []int
	wrong := math.Exp(unknownLinkFit)
	loss := Bystander * wrong
	for card, word := range b.words {
		if values[card] == 0 {
			continue
		}
		if odds[card] = math.Exp(fit(clue, word)); values[card] > 0 {
			agents = append(agents, card)
		} else {
			wrong, loss = wrong+odds[card], loss+values[card]*odds[card]
		}
	}
	slices.SortStableFunc(agents, func(x, y int) int { return cmp.Compare(odds[y], odds[x]) })

	best, tried, stillRight := plan{value: math.Inf(-1)}, plan{clue: clue}, 1.0
	for _, card := range agents[:min(len(agents), most)] {
		all := odds[card] + wrong
		tried.value += stillRight * (values[card]*odds[card] + loss) / all
		tried.meant |= 1 << card
		stillRight *= odds[card] / all
		if tried.value > best.value {
			best = tried
		}
	}
	return best
}
