package grid

import (
	"maps"
	"math"
	"math/bits"
	"slices"

	cards "hushword/internal/game/grid"
)

// A plan is worth the logarithm of the chance that the partner finds every agent by it, with these amendments.
const (
	// clueCost is for each clue, since a spare token can mend a miss or go to the partner.
	clueCost = 0.3
	// laterWeight is how much a later clue's doubt counts. By then the board has fewer cards, and the partner's clues may have found the agent.
	laterWeight = 0.7
	// riskWeight is how much the risk of a wrong guess counts. A partner sees links to an assassin that the computer does not.
	riskWeight = 2

	// plannedNumber is the highest number of a planned clue.
	plannedNumber = 4
)

// PlannedClue is BestClue for a giver who has only so many clues left, this one included. It returns the first of the clues that
// together cover the agents best. For each agent, unaided is the chance that it is found with no further clue.
func (b *Board) PlannedClue(values, unaided PerCard, cluesLeft int, given []string) Clue {
	s := b.search(values, plannedNumber, given)
	p := planner{unaided: unaided, known: map[position]float64{}}
	bestFor := map[cards.Set]float64{}
	for _, c := range s.candidates {
		for _, o := range c.options {
			if worth, seen := bestFor[o.meant]; !seen || o.worth() > worth {
				bestFor[o.meant] = o.worth()
			}
		}
	}
	for _, meant := range slices.Sorted(maps.Keys(bestFor)) {
		p.steps = append(p.steps, step{meant, laterWeight*bestFor[meant] - clueCost})
	}
	var agents cards.Set
	for card, value := range values {
		if value > 0 {
			agents |= 1 << card
		}
	}
	return s.choose(func(o option) float64 { return o.worth() + p.best(position{agents &^ o.meant, cluesLeft - 1}) })
}

func (o option) worth() float64 { return math.Log(o.allFound) + riskWeight*o.loss }

// planner works out the best way to share some agents among some clues.
type planner struct {
	steps   []step
	unaided PerCard
	known   map[position]float64
}

// step is the best clue for a set of agents.
type step struct {
	meant cards.Set
	worth float64
}

type position struct {
	agents cards.Set // that no clue of the plan is for yet
	clues  int
}

// best returns the worth of the best plan from a position.
func (p *planner) best(at position) float64 {
	worth, known := p.known[at]
	if known || at.agents == 0 {
		return worth
	}
	// The first agent either gets no clue, or one of those that are for it.
	first := bits.TrailingZeros32(uint32(at.agents))
	worth = math.Log(p.unaided[first]) + p.best(position{at.agents &^ (1 << first), at.clues})
	for _, s := range p.steps {
		if at.clues > 0 && s.meant.Has(first) {
			worth = max(worth, s.worth+p.best(position{at.agents &^ s.meant, at.clues - 1}))
		}
	}
	p.known[at] = worth
	return worth
}
