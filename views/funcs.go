package views

import (
	"bytes"
	"fmt"
	"html"
	"html/template"
	"strconv"
	"strings"

	"hushword/internal/game"
	"hushword/internal/words"
)

func (l *Language) funcs() template.FuncMap {
	return template.FuncMap{
		"t":         l.translate,
		"say":       l.Say,
		"list":      l.listName,
		"part":      l.part,
		"cached":    l.cached,
		"radios":    radios,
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
		"count":     countAttribute,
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
	var out bytes.Buffer
	err := l.Render(&out, name, data)
	return template.HTML(out.String()), err //nolint:gosec // html/template wrote it
}

// form opens an offer's form, with the hidden fields that tie it to its moment.
// Refusals come from the server, in the player's language, so browsers do not validate.
func (v *Views) form(o *game.Offer, class string) template.HTML {
	action := html.EscapeString(o.Action)
	path := html.EscapeString(v.base+"/r/"+o.Room+"/") + action
	return template.HTML(`<form method="post" action="` + path + `" data-action="` + action + `" hx-post="` + path + //nolint:gosec // escaped here
		`" id="` + html.EscapeString(o.ID) + `" class="` + html.EscapeString(class) + `" novalidate>` +
		`<input type="hidden" name="match" value="` + strconv.Itoa(o.Match) + `">` +
		`<input type="hidden" name="step" value="` + strconv.Itoa(o.Step) + `">`)
}

// field returns a text field's attributes. It has a value only on a refused
// post's own page: a value in a push would overwrite what is being typed.
func field(o *game.Offer, name string) template.HTMLAttr {
	slot := o.Slot(name)
	attributes := `id="` + html.EscapeString(o.ID+"-"+name) + `" name="` + html.EscapeString(name) +
		`" aria-describedby="` + html.EscapeString(slot.ID) + `"`
	if typed := o.Typed(name); typed != "" && name != "words" {
		attributes += ` value="` + html.EscapeString(strings.ToValidUTF8(typed, "\ufffd")) + `"`
	}
	if slot.Message.ID != "" {
		attributes += ` aria-invalid="true" autofocus`
	}
	return template.HTMLAttr(attributes) //nolint:gosec // escaped here
}

// radios returns a radio button for each choice, numbered from 0, with ids like "card7".
// A template's loop over 25 cards would be a quarter of the cost of a move.
func radios(name string, closed []bool) template.HTML {
	name = html.EscapeString(name)
	var out strings.Builder
	out.Grow(80 * len(closed))
	for i, off := range closed {
		n, state := strconv.Itoa(i), `" required>`
		if off {
			state = `" disabled>`
		}
		for _, piece := range [...]string{`<input type="radio" name="`, name, `" id="`, name, n, `" value="`, n, state} {
			out.WriteString(piece)
		}
	}
	return template.HTML(out.String()) //nolint:gosec // escaped here
}

func countAttribute(c game.Count) template.HTMLAttr {
	return template.HTMLAttr(`data-` + c.Name + `="` + strconv.Itoa(c.N) + `"`) //nolint:gosec // a game's constant and a number
}
