package meaning

import (
	"cmp"
	"math"
	"slices"
)

// textWord is a word in one Text. Its neighbourhood is worked out when first needed, so a Text is for one goroutine.
type textWord struct {
	*entry
	cached *neighbourhood
}

// neighbourhood is a word, its associations, and the words that have it as an association.
type neighbourhood struct {
	members []member // in the order of their ids, with weights whose squares add up to 1
	centre  point
}

type member struct {
	*entry
	weight float64
}

func (s *textWord) neighbourhood() *neighbourhood {
	if s.cached == nil {
		s.cached = neighbourhoodOf(s.entry)
	}
	return s.cached
}

func neighbourhoodOf(word *entry) *neighbourhood {
	all := append(make([]member, 0, 1+len(word.links)+len(word.linkedFrom)), member{word.family, 1})
	for rank, link := range word.links {
		all = append(all, member{link.family, strengthAt(rank)})
	}
	for _, from := range word.linkedFrom {
		all = append(all, member{from.family, from.strengthOfLink(word)})
	}
	slices.SortFunc(all, func(a, b member) int { return cmp.Compare(a.id, b.id) })

	c := &neighbourhood{members: all[:0]} // Merging the repeats only ever shortens it.
	for _, m := range all {
		m.weight /= math.Log(float64(4 + len(m.linkedFrom))) // A word that goes with everything says little.
		c.centre.add(&m.vector, m.weight)
		if last := len(c.members) - 1; last >= 0 && c.members[last].entry == m.entry {
			c.members[last].weight += m.weight
		} else {
			c.members = append(c.members, m)
		}
	}
	length := math.Sqrt(c.shared(c))
	for i := range c.members {
		c.members[i].weight /= length
	}
	c.centre.normalise()
	return c
}

// shared measures overlap: it is 1 for two neighbourhoods with the same members, and 0 for two with none in common.
func (c *neighbourhood) shared(other *neighbourhood) (sum float64) {
	for mine, theirs := c.members, other.members; len(mine) > 0 && len(theirs) > 0; {
		switch a, b := mine[0], theirs[0]; {
		case a.id < b.id:
			mine = mine[1:]
		case a.id > b.id:
			theirs = theirs[1:]
		default:
			sum, mine, theirs = sum+a.weight*b.weight, mine[1:], theirs[1:]
		}
	}
	return sum
}
