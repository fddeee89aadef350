package quota

// holder is an address that holds at least one slot.
type holder struct {
	addr  Address
	slots []*Slot // oldest first
	rank  int     // its index in the ranking
}

// ranking is a heap with the holder of the most slots first, so that a full pool answers as fast as an empty one.
type ranking []*holder

func (r ranking) Len() int           { return len(r) }
func (r ranking) Less(i, j int) bool { return len(r[i].slots) > len(r[j].slots) }

func (r ranking) Swap(i, j int) {
	r[i], r[j] = r[j], r[i]
	r[i].rank, r[j].rank = i, j
}

func (r *ranking) Push(x any) {
	h, _ := x.(*holder)
	h.rank = len(*r)
	*r = append(*r, h)
}

func (r *ranking) Pop() any {
	last := len(*r) - 1
	h := (*r)[last]
	(*r)[last], *r = nil, (*r)[:last]
	return h
}
