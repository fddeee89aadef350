package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"hushword/internal/computer/meaning"
	cards "hushword/internal/game/grid"
)

// These are what a wrong guess is worth, in agents found.
const (
	Bystander = -0.1
	Assassin  = -4
)

const (
	// Every candidate is judged quickly, and this many again with care.
	shortlistSize = 100
	// A guesser sees links that the computer does not. They count as one more bystander that fits this well.
	unknownLinkFit = 3.0
	// A guesser often sees no link to a word that fits less than this, even if no other fits better.
	readableFit = 6.5
)

// Clue is a word, the cards that it is for, and its number.
type Clue struct {
	Word   string
	Meant  cards.Set
	Number int
}

// option is a clue for some cards, and what it is expected to bring.
type option struct {
	meant    cards.Set
	allFound float64 // the chance that the guesser finds every one
	gain     float64 // from right guesses
	loss     float64 // from a wrong one, below 0
	faint    float64 // by how much the cards fall short of readableFit, in all
	shorter  *option // the same without its last card, or nil
}

// search is the choice of one clue.
type search struct {
	*Board
	values     PerCard
	most       int
	mayGive    func(meaning.Text) bool
	candidates []candidate
}

// candidate is a legal word, with an option for each number that it could be given.
type candidate struct {
	word    meaning.Text
	options []option
}

// BestClue takes what a guess at each card would be worth: above 0 for an agent, below for any other, and 0 for one that cannot
// be guessed. The clue is for at most so many cards, and is like no word on the board and none that has been given.
func (b *Board) BestClue(values PerCard, most int, given []string) Clue {
	return b.search(values, most, given).choose(func(o option) float64 { return o.gain + o.loss })
}

// search finds the candidates, and judges them quickly.
func (b *Board) search(values PerCard, most int, given []string) *search {
	used, unsuited := slices.Clone(b.words[:]), b.lexicon.Unsuited(b.words[:])
	for _, word := range given {
		used = append(used, b.lexicon.Read(word))
	}
	s := &search{Board: b, values: values, most: most, mayGive: func(clue meaning.Text) bool {
		return !slices.ContainsFunc(used, clue.Resembles) && !unsuited(clue)
	}}
	seen := map[string]bool{}
	for card, word := range b.words {
		if values[card] <= 0 {
			continue
		}
		for _, clue := range b.lexicon.CluesFor(word) {
			if spelt := clue.String(); !seen[spelt] && !strings.Contains(spelt, " ") && s.mayGive(clue) {
				seen[spelt], s.candidates = true, append(s.candidates, candidate{clue, s.options(clue, meaning.QuickFit)})
			}
		}
	}
	return s
}

// choose judges the most promising candidates again with care, and returns the best.
func (s *search) choose(worth func(option) float64) Clue {
	if len(s.candidates) == 0 { // The computer came late to a board of words that it does not know.
		return Clue{Word: s.lexicon.Filler(s.mayGive).String(), Number: 1}
	}
	best := func(c candidate) option {
		return slices.MaxFunc(c.options, func(x, y option) int { return cmp.Compare(worth(x), worth(y)) })
	}
	bestFirst := func(x, y candidate) int { return cmp.Compare(worth(best(y)), worth(best(x))) }
	slices.SortStableFunc(s.candidates, bestFirst)
	shortlist := s.candidates[:min(len(s.candidates), shortlistSize)]
	for i, c := range shortlist {
		shortlist[i].options = s.options(c.word, meaning.Fit)
	}
	chosen := slices.MinFunc(shortlist, bestFirst)
	return Clue{chosen.word.String(), best(chosen).meant, best(chosen).meant.Len()}
}

// Leads returns the chance that a clue leads a guesser to one agent before any card that is none, with values as for BestClue.
func (b *Board) Leads(word string, agent int, values PerCard) float64 {
	for card, value := range values {
		if value > 0 && card != agent {
			values[card] = 0
		}
	}
	return (&search{Board: b, values: values, most: 1}).options(b.lexicon.Read(word), meaning.Fit)[0].allFound
}

// options imagines a guesser who picks among the open cards by how well each fits.
func (s *search) options(clue meaning.Text, fit func(clue, word meaning.Text) float64) (options []option) {
	var odds PerCard
	var agents []int
	wrong := math.Exp(unknownLinkFit)
	loss := Bystander * wrong
	for card, word := range s.words {
		if s.values[card] == 0 {
			continue
		}
		if odds[card] = math.Exp(fit(clue, word)); s.values[card] > 0 {
			agents = append(agents, card)
		} else {
			wrong, loss = wrong+odds[card], loss+s.values[card]*odds[card]
		}
	}
	slices.SortStableFunc(agents, func(x, y int) int { return cmp.Compare(odds[y], odds[x]) })

	o := option{allFound: 1}
	options = make([]option, min(len(agents), s.most))
	for i, card := range agents[:len(options)] {
		all := odds[card] + wrong
		o.meant |= 1 << card
		o.faint += max(0, readableFit-math.Log(odds[card]))
		o.loss += o.allFound * loss / all
		o.allFound *= odds[card] / all
		o.gain += o.allFound * s.values[card]
		options[i] = o
		o.shorter = &options[i]
	}
	return options
}
