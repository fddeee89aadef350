package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hushword/internal/game"
)

// node is a JSON value. Unlike a map, it keeps an object's keys in the file's order.
type node struct {
	key, text string // its key if it is in an object, and its text unless it holds other values
	kind      json.Delim
	items     []node
}

var (
	objectRE = pattern(`^\s*(?:\[\s*)?\{\s*"`)
	asideRE  = pattern("(?m)^[ \t]*(?:```|//|#).*") // a Markdown fence or a comment, as no line of JSON begins
)

// readJSON reads one JSON array or object, or one on each line.
func readJSON(s string, notes *report) (table, error) {
	s = asideRE().ReplaceAllString(s, "")
	if start := strings.TrimSpace(s); !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") {
		return table{}, errOtherFormat
	}
	tokens, room := json.NewDecoder(strings.NewReader(s)), maxCells
	tokens.UseNumber()
	items, err := readValues(tokens, 0, 0, &room)
	if _, refused := errors.AsType[*game.Refusal](err); refused {
		return table{}, err
	}
	if err != nil && objectRE().MatchString(s) {
		return table{}, ErrBadJSON.With(game.Details{N: 1 + strings.Count(s[:tokens.InputOffset()], "\n")})
	}
	if err != nil || slices.ContainsFunc(items, func(n node) bool { return n.kind == 0 }) {
		return table{}, errOtherFormat // Perhaps it is "[1] Apple", or an array in a program.
	}
	return node{kind: '[', items: items}.unwrapped(notes).table()
}

// readValues reads to the end of an array or object or, at depth 0, of the file.
func readValues(tokens *json.Decoder, kind json.Delim, depth int, room *int) (items []node, err error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	for tokens.More() {
		if *room--; *room < 0 {
			return nil, errTooMany
		}
		var n node
		token, err := tokens.Token()
		if err == nil && kind == '{' {
			n.key, _ = token.(string)
			token, err = tokens.Token()
		}
		if n.kind, _ = token.(json.Delim); n.kind != 0 {
			n.items, err = readValues(tokens, n.kind, depth+1, room)
		} else if token != nil {
			n.text = fmt.Sprint(token)
		}
		if err != nil {
			return nil, err
		}
		items = append(items, n)
	}
	if _, err = tokens.Token(); depth == 0 && errors.Is(err, io.EOF) {
		return items, nil
	}
	return items, err
}

// size counts the values within n, itself included.
func (n node) size() int {
	size := 1
	for _, item := range n.items {
		size += item.size()
	}
	return size
}

// unwrapped returns the list inside a wrapper such as {"title": "Ours", "cards": [...]}: the largest of a few values,
// if none of the others is built like it.
func (n node) unwrapped(notes *report) node {
	if len(n.items) == 0 || n.kind == '[' && len(n.items) > 1 || len(n.items) >= 8 || n.namesColumns() {
		return n
	}
	inner := slices.MaxFunc(n.items, func(a, b node) int { return a.size() - b.size() })
	alike := func(o node) bool {
		return o.kind == inner.kind && o.items != nil && o.items[0].kind == inner.items[0].kind
	}
	if inner.items == nil || count(n.items, alike) > 1 {
		return n
	}
	for _, other := range n.items {
		if other.key != inner.key {
			notes.note(OtherColumn, other.key)
		}
	}
	return inner.unwrapped(notes)
}

// namesColumns reports whether n is like {"words": [...]} or {"en": [...], "de": [...]}, with a column under each key.
func (n node) namesColumns() bool {
	named := count(n.items, func(c node) bool {
		return meaningOf(c.key) >= language && c.kind != 0 && all(c.items, func(item node) bool { return item.kind == 0 })
	})
	return n.kind == '{' && len(n.items) <= maxColumns && named > 0 && (len(n.items) < 8 || 2*named > len(n.items))
}

// table makes a row of each item. An object's keys are the first column, and the keys of its items name the others.
func (n node) table() (t table, err error) {
	if n.namesColumns() {
		n = node{kind: '[', items: []node{n}}
	}
	fields := map[string]int{}
	for _, item := range n.items {
		var start row
		if n.kind == '{' {
			start.add(verbatim(item.key), false)
		}
		rows := []row{start}
		switch {
		case item.kind == '{':
			for _, field := range item.items {
				if _, known := fields[field.key]; !known && len(fields) < maxColumns-1 {
					fields[field.key], t.header.width = start.width+len(fields), start.width+len(fields)
					t.header.add(verbatim(field.key), false)
				}
				if at, known := fields[field.key]; known {
					field.fill(&rows[0], at)
				}
			}
		case item.kind == '[' && n.kind == '{' && len(item.items) > 0: // The key is repeated beside each of its values.
			rows = slices.Repeat(rows, len(item.items))
			for i, value := range item.items {
				rows[i].cells = slices.Clip(rows[i].cells)
				value.fill(&rows[i], 1)
			}
		case item.kind == '[':
			for at, value := range item.items {
				value.fill(&rows[0], at)
			}
		default:
			item.fill(&rows[0], start.width)
		}
		for _, r := range rows {
			if err := t.add(r); err != nil {
				return t, err
			}
		}
	}
	return t, nil
}

// fill puts every text within n into one column of the row.
func (n node) fill(r *row, column int) {
	r.width = column
	r.add(verbatim(n.text), false)
	for _, item := range n.items {
		item.fill(r, column)
	}
}
