// Package region works out what has changed on a screen, and which HTML can be shared.
//
// A presenter describes a view as a Tree of regions, layouts and feeds. Each is a template's name and its data, and
// nothing is rendered yet. The tree is then compared with what a browser shows, and only what differs is written.
//
// A template's output must follow from its data alone, because equal data is rendered once and shared: see Cache.
package region

import (
	"hash/maphash"
	"reflect"
)

// Part stands for a region, layout or feed in the data of the one that holds it. The zero Part is nothing.
//
// A layout's Part changes with the layout's data, so its holder changes too. A region's Part does not, so a
// region changes on its own.
type Part struct {
	region int    // which of the tree's regions, counting from 1; 0 for a layout
	sum    uint64 // the fingerprint of a layout, or of a region's name
}

// Tree is one view. It belongs to one goroutine, and keeps its memory from one view to the next.
type Tree struct {
	shown   Screen
	regions []element
	layouts []element
	stores  map[reflect.Type]store
}

// element is a template and the data to run it on.
type element struct {
	name string
	sum  uint64 // the fingerprint of both
	data value
	more *element // of a feed that has only grown: the items that the browser lacks
}

// Begin empties the tree for a view that will replace what a browser shows.
func (t *Tree) Begin(shown Screen) {
	t.shown, t.regions, t.layouts = shown, t.regions[:0], t.layouts[:0]
	for _, s := range t.stores {
		s.empty()
	}
}

// Adopt begins the view with all that another tree holds, whose Parts are then this tree's too. It is for what
// is the same for many viewers, and so is described only once. The other tree must not change while this one is in use.
func (t *Tree) Adopt(other *Tree) {
	t.regions, t.layouts = append(t.regions[:0], other.regions...), append(t.layouts[:0], other.layouts...)
}

// Add adds a region.
func Add[T comparable](t *Tree, name string, data T) Part {
	return t.addRegion(describe(t, name, data))
}

// AddWatching adds a region that is pushed only when the watched data changes, whatever its own does.
func AddWatching[T comparable](t *Tree, name string, data, watched T) Part {
	e := describe(t, name, data)
	e.sum = describe(t, name, watched).sum
	return t.addRegion(e)
}

// Replace gives a region other data.
func Replace[T comparable](t *Tree, region Part, data T) {
	e := t.find(region)
	*e = describe(t, e.name, data)
}

func (t *Tree) addRegion(e element) Part {
	t.regions = append(t.regions, e)
	return Part{len(t.regions), maphash.String(seed, e.name)}
}

// AddLayout adds a layout.
func AddLayout[T comparable](t *Tree, name string, data T) Part {
	e := describe(t, name, data)
	t.layouts = append(t.layouts, e)
	return Part{sum: e.sum}
}

// AddFeed adds a feed. The browser shows the start of it if the items up to some point have the fingerprint on its screen.
func AddFeed[T comparable](t *Tree, name string, all []T) Part {
	shown := t.shown.sum(len(t.regions))
	feed := element{name: name, sum: maphash.String(seed, name), data: items[T](all)}
	for i, item := range all {
		if feed.sum == shown {
			feed.more = &element{name: name + "-more", data: items[T](all[i:])}
		}
		feed.sum = mix(feed.sum, maphash.Comparable(seed, item))
	}
	if feed.more != nil {
		feed.more.sum = mix(shown, feed.sum)
	}
	return t.addRegion(feed)
}

// find returns what a Part stands for, or nil if it is not of this tree.
func (t *Tree) find(p Part) *element {
	if p.region > 0 && p.region <= len(t.regions) {
		return &t.regions[p.region-1]
	}
	for i := range t.layouts {
		if t.layouts[i].sum == p.sum {
			return &t.layouts[i]
		}
	}
	return nil
}

var seed = maphash.MakeSeed()

// mix adds a fingerprint to earlier ones, so that their order counts.
func mix(earlier, sum uint64) uint64 { return earlier*1099511628211 + sum }
