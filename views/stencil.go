package views

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"html"
	"html/template"
	"reflect"
	"strconv"
	"strings"
	"sync"
)

// Running templates would be a third of the cost of a move, though regions differ
// mostly in names, words and counters. So a field that templates only print, or
// test for being empty, is tagged `hole:""`. All else is the data's shape. A
// template runs once for each shape, with markers in the holes, and its output
// is kept as a stencil that later data is filled into.
//
// A hole is escaped as HTML text, so only a room code may be one inside a URL.

// stencil is text, then a hole, and so on. The last piece has no hole.
type stencil []piece

type piece struct {
	text string
	hole int
	use  use
}

// use is what a template did with a hole, to be done to its value instead.
type use int

const (
	asText use = iota
	asIsolated
	asFit
	asPicks
)

func (u use) apply(value string) string {
	switch u {
	case asIsolated:
		return html.EscapeString(isolate(value))
	case asFit:
		return fit(value)
	case asPicks:
		return string(picks(value))
	default:
		return html.EscapeString(value)
	}
}

// A marker is a prefix, three digits for the hole and one for its use. No escaper
// alters one. The prefix for text is random, so that nobody can type it. The one
// for numbers must fit 32 bits, so a shape that happens to hold it gets no stencil.
var textMarker = rand.Text()

const numberMarker = "-21474"

const (
	maxHoles        = 1000
	maxStencilBytes = 4 << 20 // for one language; past it they are all made afresh
)

// postpone returns the marker for using a hole in this way, if value is a hole.
func postpone(value string, u use) (marker string, ok bool) {
	if !strings.HasPrefix(value, textMarker) {
		return "", false
	}
	return value[:len(value)-1] + strconv.Itoa(int(u)), true
}

type stencils struct {
	mu      sync.RWMutex
	byShape map[string]stencil
	bytes   int
}

func (s *stencils) get(shape []byte) stencil {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.byShape[string(shape)]
}

func (s *stencils) put(shape []byte, cut stencil, size int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byShape == nil || s.bytes >= maxStencilBytes {
		s.byShape, s.bytes = map[string]stencil{}, 0
	}
	s.bytes += len(shape) + size
	s.byShape[string(shape)] = cut
}

// stamp is Render through a stencil.
func (l *Language) stamp(out *bytes.Buffer, name string, data reflect.Value) error {
	w, p := newWalker(), planOf(data.Type())
	defer w.release()
	w.shaping = true
	w.text(name)
	if w.value(data, p); w.unique || len(w.holes) >= maxHoles || bytes.Contains(w.bytes, []byte(numberMarker)) {
		return l.Render(out, name, data.Interface())
	}
	cut := l.stencils.get(w.bytes)
	if cut == nil {
		var marked bytes.Buffer
		if err := l.Render(&marked, name, punch(data, p, new(int)).Interface()); err != nil {
			return err
		}
		cut = split(marked.String())
		l.stencils.put(w.bytes, cut, marked.Len())
	}
	for _, piece := range cut[:len(cut)-1] {
		out.WriteString(piece.text)
		if value := w.holes[piece.hole]; value.CanInt() {
			out.Write(strconv.AppendInt(out.AvailableBuffer(), value.Int(), 10))
		} else {
			out.WriteString(piece.use.apply(value.String()))
		}
	}
	out.WriteString(cut[len(cut)-1].text)
	return nil
}

// stamped is stamp for templates to call.
func (l *Language) stamped(name string, data any) (template.HTML, error) {
	return capture(func(out *bytes.Buffer) error { return l.stamp(out, name, reflect.ValueOf(data)) })
}

// punch copies v with markers in its holes, numbered in the order in which a walker meets them.
func punch(v reflect.Value, p *plan, holes *int) reflect.Value {
	marked := reflect.New(v.Type()).Elem()
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			marked.Set(punch(v.Elem(), p, holes).Addr())
		}
	case reflect.Slice, reflect.Array:
		if v.Kind() == reflect.Slice {
			marked.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		}
		for i := range v.Len() {
			marked.Index(i).Set(punch(v.Index(i), p, holes))
		}
	case reflect.Struct:
		for i, field := range p.fields {
			if !field.hole || v.Field(i).IsZero() {
				marked.Field(i).Set(punch(v.Field(i), field.plan, holes))
				continue
			}
			suffix := fmt.Sprintf("%03d%d", *holes, asText)
			if *holes++; marked.Field(i).CanInt() {
				n, _ := strconv.ParseInt(numberMarker+suffix, 10, 64)
				marked.Field(i).SetInt(n)
			} else {
				marked.Field(i).SetString(textMarker + suffix)
			}
		}
	default:
		marked.Set(v)
	}
	return marked
}

func split(marked string) (cut stencil) {
	marked = strings.ReplaceAll(marked, numberMarker, textMarker)
	for {
		text, rest, found := strings.Cut(marked, textMarker)
		if !found {
			return append(cut, piece{text: text})
		}
		n, _ := strconv.Atoi(rest[:4])
		cut, marked = append(cut, piece{text, n / 10, use(n % 10)}), rest[4:]
	}
}
