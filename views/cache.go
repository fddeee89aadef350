package views

import (
	"bytes"
	"hash/maphash"
	"html/template"
	"reflect"
	"sync/atomic"
)

// cache remembers recent output by a fingerprint of the template and all of its
// data. Much of a move looks the same on every phone in the room, so only the
// first renders it. Nobody gets HTML unless their own view holds the same data.
type cache [1024]atomic.Pointer[rendered]

type rendered struct {
	sum  uint64
	html string
}

const largestCached = 4 << 10

// cached is part, for data that several viewers are likely to share.
func (l *Language) cached(name string, data any) (template.HTML, error) {
	w := newWalker()
	defer w.release()
	w.flat = true
	w.text(name)
	w.value(reflect.ValueOf(data), planOf(reflect.TypeOf(data)))
	sum := maphash.Bytes(seed, w.bytes)

	slot := &l.cache[sum%uint64(len(l.cache))]
	hit := slot.Load()
	if hit == nil || hit.sum != sum {
		out := bytes.NewBuffer(w.bytes[:0])
		if err := l.Render(out, name, data); err != nil {
			return "", err
		}
		hit, w.bytes = &rendered{sum, out.String()}, out.Bytes()
		if len(hit.html) <= largestCached {
			slot.Store(hit)
		}
	}
	return template.HTML(hit.html), nil //nolint:gosec // html/template wrote it
}
