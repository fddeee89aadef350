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
	*fieldPlan
	data reflect.Value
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

	// A shaping walker ignores regions. It takes in the shape of the data, and lists its holes.
	shaping bool
	holes   []reflect.Value
	unique  bool // the data holds a whole board or a refused post, and gets no stencil
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

func newWalker() *walker {
	w, _ := walkers.Get().(*walker)
	return w
}

func (w *walker) release() {
	clear(w.regions)
	clear(w.holes)
	*w = walker{regions: w.regions[:0], bytes: w.bytes[:0], holes: w.holes[:0]}
	walkers.Put(w)
}

var seed = maphash.MakeSeed()

func (w *walker) region(v reflect.Value, field *fieldPlan) {
	at, from := len(w.regions), len(w.bytes)
	w.regions = append(w.regions, region{fieldPlan: field, data: v})
	w.bytes = append(w.bytes, field.template...)
	w.value(v, field.plan)
	w.regions[at].mark = mark(maphash.Bytes(seed, w.bytes[from:])<<sizeBits) | mark(len(w.regions)-at)
	w.bytes = w.bytes[:from]
}

func (w *walker) number(n int64) { w.bytes = binary.AppendUvarint(w.bytes, uint64(n)) }

func (w *walker) flag(set bool) bool {
	if set {
		w.bytes = append(w.bytes, 1)
	} else {
		w.bytes = append(w.bytes, 0)
	}
	return set
}

func (w *walker) text(s string) {
	w.number(int64(len(s)))
	w.bytes = append(w.bytes, s...)
}

func (w *walker) value(v reflect.Value, p *plan) {
	switch v.Kind() {
	case reflect.String:
		w.text(v.String())
	case reflect.Bool:
		w.flag(v.Bool())
	case reflect.Int, reflect.Int64:
		w.number(v.Int())
	case reflect.Pointer:
		if w.flag(!v.IsNil()) {
			w.value(v.Elem(), p)
		}
	case reflect.Interface:
		if w.unique = true; w.flag(!v.IsNil()) {
			w.value(v.Elem(), planOf(v.Elem().Type()))
		}
	case reflect.Slice, reflect.Array:
		w.number(int64(v.Len()))
		for i := range v.Len() {
			w.value(v.Index(i), p)
		}
	case reflect.Struct:
		for i := range p.fields {
			switch field := &p.fields[i]; {
			case w.shaping && field.hole:
				if w.flag(!v.Field(i).IsZero()) {
					w.holes = append(w.holes, v.Field(i))
				}
			case w.shaping, field.template == "":
				w.value(v.Field(i), field.plan)
			default:
				w.tagged(v.Field(i), field)
			}
		}
	case reflect.Map:
		w.unique = true
	default:
		panic("views: a view cannot hold a " + v.Kind().String())
	}
}

func (w *walker) tagged(v reflect.Value, field *fieldPlan) {
	switch kind := v.Kind(); {
	case field.template == "-":
	case kind == reflect.Slice, kind == reflect.Array:
		w.number(int64(v.Len()))
		for i := range v.Len() {
			w.region(v.Index(i), field)
		}
	case kind != reflect.Pointer || w.flag(!v.IsNil()):
		w.region(v, field)
	}
}

// plan is a struct's tags, read once. A pointer or list has the plan of what it holds.
type plan struct{ fields []fieldPlan }

type fieldPlan struct {
	template string
	always   bool // sent with every update
	hole     bool
	plan     *plan
}

var plans sync.Map // reflect.Type to *plan

func planOf(t reflect.Type) *plan {
	known, _ := plans.Load(t)
	if p, ok := known.(*plan); ok {
		return p
	}
	p := &plan{}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		p = planOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			template, always := strings.CutSuffix(field.Tag.Get("region"), ",always")
			_, hole := field.Tag.Lookup("hole")
			p.fields = append(p.fields, fieldPlan{template, always, hole, planOf(field.Type)})
		}
	default:
	}
	plans.Store(t, p)
	return p
}
