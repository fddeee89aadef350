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
	volatile bool // its HTML depends on more than its fingerprint
	data     reflect.Value
}

// mark is what a stream remembers of a region.
type mark struct {
	sum  uint64 // of the region's own data, and of the shape of the regions within it
	size int    // regions in this subtree
}

type walker struct {
	regions []region
	bytes   []byte
	open    int // the region being walked
}

var seed = maphash.MakeSeed()

func (w *walker) region(v reflect.Value, template string, always bool) {
	at, from, parent := len(w.regions), len(w.bytes), w.open
	w.regions, w.open = append(w.regions, region{template: template, always: always, data: v}), at
	w.bytes = append(w.bytes, template...)
	w.value(v)
	r := &w.regions[at]
	r.mark = mark{maphash.Bytes(seed, w.bytes[from:]), len(w.regions) - at}
	w.bytes, w.open = w.bytes[:from], parent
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
	case tag.template == "":
		w.value(v)
	case tag.template == "-":
		w.regions[w.open].volatile = true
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
