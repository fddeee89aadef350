package region

import (
	"hash/maphash"
	"reflect"
	"slices"
	"unsafe"
)

// value is an element's data, whatever its type.
type value interface {
	// equals reports whether this is the data that keepable once returned.
	equals(kept any) bool
	// keepable returns a copy that outlives the tree, and its size in bytes.
	keepable() (kept any, size int)
	// forTemplate returns the data with its Container, if it has one, reporting to an execution.
	forTemplate(*execution) any
}

// single is a region's or a layout's data.
type single[T comparable] struct {
	name string
	data T
	sum  uint64 // the fingerprint of both
}

func (s *single[T]) equals(kept any) bool {
	other, ok := kept.(T)
	return ok && other == s.data
}

func (s *single[T]) keepable() (any, int) { return s.data, int(unsafe.Sizeof(s.data)) }

func (s *single[T]) forTemplate(e *execution) any {
	if _, ok := any(&s.data).(Holder); !ok {
		return s.data
	}
	data := s.data
	any(&data).(Holder).container().run = e
	return &data
}

// items are a feed's data.
type items[T comparable] []T

func (all items[T]) equals(kept any) bool {
	other, ok := kept.([]T)
	return ok && slices.Equal(other, all)
}

func (all items[T]) keepable() (any, int) {
	return slices.Clone([]T(all)), len(all) * int(reflect.TypeFor[T]().Size())
}

func (all items[T]) forTemplate(*execution) any { return []T(all) }

// store holds a tree's data of one type. Most data is never rendered, and to allocate each
// on its own would make most of the server's garbage.
type store interface{ empty() }

type storeOf[T comparable] struct {
	values []*single[T]
	used   int // the rest are left from earlier views
}

func (s *storeOf[T]) empty() { s.used = 0 }

// describe returns an element whose data lasts until the tree begins another view.
func describe[T comparable](t *Tree, name string, data T) element {
	s, ok := t.stores[reflect.TypeFor[T]()].(*storeOf[T])
	if !ok {
		if t.stores == nil {
			t.stores = map[reflect.Type]store{}
		}
		s = new(storeOf[T])
		t.stores[reflect.TypeFor[T]()] = s
	}
	if s.used == len(s.values) {
		s.values = append(s.values, new(single[T]))
	}
	v := s.values[s.used]
	s.used++
	// A room's viewers come one after another, so the last view often had the same data here. Comparing is cheaper than hashing.
	if v.name != name || v.data != data {
		v.name, v.data, v.sum = name, data, mix(maphash.String(seed, name), maphash.Comparable(seed, data))
	}
	return element{name: name, sum: v.sum, data: v}
}
