package grid

import (
	"cmp"
	"maps"
	"math"
	"slices"

	cards "hushword/internal/game/grid"
)

// A plan is worth the chance of winning by it, with these amendments.
const (
	// afterMiss is what is left of that chance when the partner cannot find a word of a clue, and is misled by it from then on.
	afterMiss = 0.7
	// faintCost is for each point of fit by which a word is hard to read, so that such a word is counted only when the clues run short.
	faintCost = 0.45

	// plannedNumber is the highest number of a planned clue.
	plannedNumber = 4
)

// Outlook is what a giver's plan must allow for.
type Outlook struct {
	Clues   int                     // that the giver has left, this one included
	Unaided PerCard                 // the chance that each agent is found with no further clue
	Partner func(spare int) float64 // the chance that the partner's own agents are found, if the giver leaves so many of those clues unused
}

// PlannedClue is BestClue for a giver who has only so many clues left. It returns the first clue of the plan that is likeliest to win.
// A plan allows for mending a miss with a later clue, and for the use that the partner has for a spare one.
func (b *Board) PlannedClue(values PerCard, outlook Outlook, given []string) Clue {
	s := b.search(values, plannedNumber, given)
	p := planner{Outlook: outlook, known: map[position]float64{}}
	bestFor := map[cards.Set]*option{}
	for _, c := range s.candidates {
		for i, o := range c.options {
			if best := bestFor[o.meant]; best == nil || o.allFound*o.safety() > best.allFound*best.safety() {
				bestFor[o.meant] = &c.options[i]
			}
		}
	}
	for _, meant := range slices.Sorted(maps.Keys(bestFor)) {
		p.later = append(p.later, *bestFor[meant])
	}
	start := position{clues: int32(outlook.Clues)}
	for card, value := range values {
		if value > 0 {
			start.agents |= 1 << card
		}
	}
	return s.choose(func(o option) float64 { return p.worth(start, &o) })
}

// safety is the share of a clue's worth that its risk of an assassin and its faint words leave.
func (o *option) safety() float64 { return math.Exp(o.loss - faintCost*o.faint) }

// planner works out the best way to share some agents among some clues.
type planner struct {
	Outlook
	later []option // the best clue for each set of agents
	known map[position]float64
}

// position is small, so that it is quick to look up.
type position struct {
	agents cards.Set // still open
	clues  int32
}

// worth returns the worth of giving a clue and then playing on as well as possible. The partner finds its words in order, up to a miss.
func (p *planner) worth(at position, clue *option) float64 {
	worth := clue.allFound * p.best(position{at.agents &^ clue.meant, at.clues - 1})
	for o := clue; o != nil; o = o.shorter {
		before := cmp.Or(o.shorter, &option{allFound: 1})
		worth += afterMiss * (before.allFound - o.allFound) * p.best(position{at.agents &^ before.meant, at.clues - 1})
	}
	return worth * clue.safety()
}

// best returns the worth of the best plan from a position.
func (p *planner) best(at position) float64 {
	worth, known := p.known[at]
	if known {
		return worth
	}
	if at.agents == 0 {
		worth = p.Partner(int(at.clues))
	} else {
		worth = p.Partner(0)
		for card, chance := range p.Unaided {
			if at.agents.Has(card) {
				worth *= chance
			}
		}
	}
	for i := 0; i < len(p.later) && at.clues > 0; i++ {
		if clue := &p.later[i]; clue.meant&^at.agents == 0 {
			worth = max(worth, p.worth(at, clue))
		}
	}
	p.known[at] = worth
	return worth
}
