package views

import (
	"bytes"
	"html/template"
	"sync"
)

// Running templates is the largest cost of a move, and much of what they write is the same in
// every room: a row of digits, a score, an empty field. Such a part is rendered once for each
// language and kept. Its data takes few values, and holds no name, word or other text.

// maxFixedBytes is several times what a busy server uses in one language. Past it, all are made afresh.
const maxFixedBytes = 2 << 20

type fixedParts struct {
	mu    sync.RWMutex
	kept  map[sharedKey]sharedHTML
	bytes int
}

func (f *fixedParts) get(key sharedKey) sharedHTML {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return f.kept[key]
}

func (f *fixedParts) put(key sharedKey, part sharedHTML) {
	const overhead = 200 // about what the key and the data take
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.kept == nil || f.bytes >= maxFixedBytes {
		f.kept, f.bytes = map[sharedKey]sharedHTML{}, 0
	}
	f.kept[key] = part
	f.bytes += len(part.html) + overhead
}

func renderFixed[T comparable](l *Language, set templateSet, name string, sum uint64, data T) (template.HTML, error) {
	templates, err := set()
	if err != nil {
		return "", err
	}
	key := sharedKey{templates, name, sum}
	kept := l.fixed.get(key)
	if earlier, _ := kept.data.(T); kept.html != "" && earlier == data {
		return kept.html, nil
	}
	made := sharedHTML{data: data}
	made.html, err = execute(new(bytes.Buffer), templates, name, made.data)
	if err == nil {
		l.fixed.put(key, made)
	}
	return made.html, err
}

// fixedPart is the templates' function "fixed".
func (l *Language) fixedPart(name string, data any) (template.HTML, error) {
	return renderFixed(l, l.pages, name, fingerprint(name, data), data)
}

// controls is what a template for the inside of a form is given.
type controls struct {
	Form
	N int // whatever else tells them apart
}

// fixedControls is the templates' function "controls": a fixed part inside a form. It
// knows neither room nor step, and is not kept if it shows anything that a player typed.
func (l *Language) fixedControls(name string, form Form, n int) (template.HTML, error) {
	form.Room, form.Step = "", 0
	data := controls{form, n}
	if form.Problem == nil && form.held.Empty() {
		return renderFixed(l, l.pages, name, fingerprint(name, data), data)
	}
	templates, err := l.pages()
	if err != nil {
		return "", err
	}
	return execute(new(bytes.Buffer), templates, name, data)
}
