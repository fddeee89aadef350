package views

import "slices"

// List is a sequence that compares by value, which a slice cannot. It lets a
// region's data hold any number of things and still be comparable.
type List[T comparable] struct {
	last any // a link[T], or nil
	// A nil adds nothing to a hash. Without its length, an item that moved to an empty list beside this one would leave a region's fingerprint as it was.
	length int
}

// link is held in an interface and not by a pointer, so that == looks inside it.
type link[T comparable] struct {
	item   T
	before List[T]
}

// ListOf returns a list of these items.
func ListOf[T comparable](items ...T) (list List[T]) {
	for _, item := range items {
		list.Add(item)
	}
	return list
}

// Add appends an item. Earlier copies of the list do not change.
func (l *List[T]) Add(item T) { *l = List[T]{link[T]{item, *l}, l.length + 1} }

// Empty reports whether the list has no items.
func (l List[T]) Empty() bool { return l.last == nil }

// All returns the items in order.
func (l List[T]) All() (items []T) {
	for !l.Empty() {
		last, _ := l.last.(link[T])
		items, l = append(items, last.item), last.before
	}
	slices.Reverse(items)
	return items
}
