package meaning

import (
	"cmp"
	"math"
	"slices"
)

// neighbourhood is a word, its associations, and the words that have it as an association.
type neighbourhood struct {
	members []member // in the order of their ids, with weights whose squares add up to 1
	centre  point
	links   []vector // of its associations, the strongest first
}

type member struct {
	id     id
	weight float64
}

func (e *entry) neighbourhood() *neighbourhood {
	if e.cachedNeighbourhood == nil {
		e.cachedNeighbourhood = neighbourhoodOf(e)
	}
	return e.cachedNeighbourhood
}

func neighbourhoodOf(word *entry) *neighbourhood {
	l, c := word.lexicon, &neighbourhood{links: make([]vector, word.links.len())}
	all := append(make([]member, 0, 1+word.links.len()+word.linkedFrom.len()), member{word.family, 1})
	for rank, link := range word.links.all {
		all, c.links[rank] = append(all, member{l.family(link), strengthAt(rank)}), l.vector(link)
	}
	for _, from := range word.linkedFrom.all {
		all = append(all, member{l.family(from), word.strengthFrom(from)})
	}
	slices.SortFunc(all, func(a, b member) int { return cmp.Compare(a.id, b.id) })

	c.members = all[:0] // Merging the repeats only ever shortens it.
	for _, m := range all {
		m.weight /= math.Log(float64(4 + ids(l.linkedFrom.at(int(m.id))).len())) // A word that goes with everything says little.
		packed, inverse := l.packed(m.id)
		c.centre.add(packed, float32(m.weight)*inverse)
		if last := len(c.members) - 1; last >= 0 && c.members[last].id == m.id {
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

// nearestLink returns how close a vector comes to any of the associations, of which the stronger count for more.
func (c *neighbourhood) nearestLink(to *vector) (near float64) {
	for rank := range c.links {
		near = max(near, c.links[rank].closeness(to)/(1+float64(rank)/40))
	}
	return near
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
