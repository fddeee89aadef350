package views

import "slices"

// List is a sequence that compares by value, which a slice cannot. It lets a
// region's data hold any number of things and still be comparable.
type List[T comparable] struct {
	last any // a link[T], or nil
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
func (l *List[T]) Add(item T) { l.last = link[T]{item, *l} }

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
