package views

import (
	"encoding/binary"
	"hash/maphash"
	"reflect"
	"strings"
	"sync"
)

// A view is a tree of regions: the fields tagged `region:"template"`. A region's
// HTML depends on its data alone, so comparing fingerprints of the data tells
// what to render without rendering it. The tag "-" leaves a field out.

// region is one node of the tree, which is kept as a list with parents first.
type region struct {
	mark
	template string
	always   bool
	data     reflect.Value
}

// mark is all that a stream remembers of a region, packed because there are about a hundred.
type mark uint64

const sizeBits = 12

// sum fingerprints the region's own data, and the shape of the regions within it.
func (m mark) sum() uint64 { return uint64(m >> sizeBits) }

// size counts the regions in the subtree.
func (m mark) size() int { return int(m & (1<<sizeBits - 1)) }

type walker struct {
	regions []region
	bytes   []byte
	flat    bool // ignore the tags, and take in every field
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func newWalker() *walker {
	w, _ := walkers.Get().(*walker)
	return w
}

func (w *walker) release() {
	clear(w.regions)
	*w = walker{regions: w.regions[:0], bytes: w.bytes[:0]}
	walkers.Put(w)
}

var seed = maphash.MakeSeed()

func (w *walker) region(v reflect.Value, template string, always bool) {
	at, from := len(w.regions), len(w.bytes)
	w.regions = append(w.regions, region{template: template, always: always, data: v})
	w.bytes = append(w.bytes, template...)
	w.value(v)
	w.regions[at].mark = mark(maphash.Bytes(seed, w.bytes[from:])<<sizeBits) | mark(len(w.regions)-at)
	w.bytes = w.bytes[:from]
}

func (w *walker) number(n int) { w.bytes = binary.AppendVarint(w.bytes, int64(n)) }

func (w *walker) flag(set bool) bool {
	if set {
		w.number(1)
	} else {
		w.number(0)
	}
	return set
}

func (w *walker) text(s string) {
	w.number(len(s))
	w.bytes = append(w.bytes, s...)
}

func (w *walker) value(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		w.text(v.String())
	case reflect.Bool:
		w.flag(v.Bool())
	case reflect.Int, reflect.Int64:
		w.bytes = binary.AppendVarint(w.bytes, v.Int())
	case reflect.Pointer, reflect.Interface:
		if w.flag(!v.IsNil()) {
			w.value(v.Elem())
		}
	case reflect.Slice, reflect.Array:
		w.number(v.Len())
		for i := range v.Len() {
			w.value(v.Index(i))
		}
	case reflect.Struct:
		for i, tag := range tagsOf(v.Type()) {
			w.field(v.Field(i), tag)
		}
	default:
		panic("views: a view cannot hold a " + v.Kind().String())
	}
}

func (w *walker) field(v reflect.Value, tag regionTag) {
	switch kind := v.Kind(); {
	case tag.template == "", w.flat:
		w.value(v)
	case tag.template == "-":
	case kind == reflect.Slice, kind == reflect.Array:
		w.number(v.Len())
		for i := range v.Len() {
			w.region(v.Index(i), tag.template, false)
		}
	case kind != reflect.Pointer || w.flag(!v.IsNil()):
		w.region(v, tag.template, tag.always)
	}
}

type regionTag struct {
	template string
	always   bool // sent with every update
}

var tagCache sync.Map // reflect.Type to []regionTag

func tagsOf(t reflect.Type) []regionTag {
	cached, _ := tagCache.Load(t)
	if tags, ok := cached.([]regionTag); ok {
		return tags
	}
	tags := make([]regionTag, t.NumField())
	for i := range tags {
		tags[i].template, tags[i].always = strings.CutSuffix(t.Field(i).Tag.Get("region"), ",always")
	}
	tagCache.Store(t, tags)
	return tags
}
