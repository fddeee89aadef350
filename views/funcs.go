package views

import (
	"bytes"
	"fmt"
	"html/template"
	"sync"

	"hushword/internal/game"
	"hushword/internal/words"
)

func (l *Language) funcs() template.FuncMap {
	return template.FuncMap{
		"t":         l.translate,
		"say":       l.Say,
		"list":      l.listName,
		"part":      l.part,
		"stamp":     l.stamped,
		"picks":     picks,
		"form":      l.views.form,
		"field":     field,
		"fit":       fit,
		"qr":        inlineQR,
		"asset":     func(name string) string { return l.views.base + l.views.assets.Path(name) },
		"base":      func() string { return l.views.base },
		"lang":      func() string { return l.ID },
		"languages": func() []*Language { return l.views.Languages },
		"maxWords":  func() int { return words.MaxBytes },
		"minutes":   func(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) },
		"each":      func(values ...int) []int { return values },
		"state":     stateAttributes,
		"slot":      l.slot,
	}
}

// translate takes an id, then pairs of a placeholder's name and its value.
func (l *Language) translate(id string, pairs ...any) (string, error) {
	m := game.Say(id)
	for i := 0; i+1 < len(pairs); i += 2 {
		var ok bool
		switch value := pairs[i+1]; pairs[i] {
		case "name":
			m.Name, ok = value.(string)
		case "word":
			m.Word, ok = value.(string)
		case "game":
			m.Game, ok = value.(string)
		case "team":
			m.Team, ok = value.(game.Side)
		case "n":
			m.N, ok = value.(int)
		case "m":
			m.M, ok = value.(int)
		}
		if !ok {
			return "", fmt.Errorf("message %q: wrong value for {%v}", id, pairs[i])
		}
	}
	return l.Say(m)
}

func (l *Language) listName(list words.Entry) string {
	if spoken := l.views.Language(list.ID); spoken != nil {
		return spoken.Name
	}
	return list.Name
}

// part runs a template whose name is known only now, such as a game's board.
func (l *Language) part(name string, data any) (template.HTML, error) {
	return capture(func(out *bytes.Buffer) error { return l.Render(out, name, data) })
}

var scratch = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func capture(render func(*bytes.Buffer) error) (template.HTML, error) {
	out, _ := scratch.Get().(*bytes.Buffer)
	defer scratch.Put(out)
	out.Reset()
	err := render(out)
	return template.HTML(out.String()), err //nolint:gosec // html/template wrote it
}
