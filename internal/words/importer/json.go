package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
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
	objectRE  = regexp.MustCompile(`^\s*(?:\[\s*)?\{\s*"`)
	notJSONRE = regexp.MustCompile("(?m)^[ \t]*(?:```|//|#).*") // a Markdown fence or a comment, as no line of JSON begins
)

// readJSON reads one JSON array or object, or one on each line.
func readJSON(s string) (table, error) {
	s = notJSONRE.ReplaceAllString(s, "")
	if start := strings.TrimSpace(s); !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") {
		return table{}, errOtherFormat
	}
	tokens, budget := json.NewDecoder(strings.NewReader(s)), maxCells
	tokens.UseNumber()
	items, err := readValues(tokens, 0, 0, &budget)
	if _, refused := errors.AsType[*game.Refusal](err); refused {
		return table{}, err
	}
	if err != nil && objectRE.MatchString(s) {
		return table{}, ErrBadJSON.With(game.Details{N: 1 + strings.Count(s[:tokens.InputOffset()], "\n")})
	}
	if err != nil || slices.ContainsFunc(items, func(n node) bool { return n.kind == 0 }) {
		return table{}, errOtherFormat // Perhaps it is "[1] Apple", or an array in a program.
	}
	var t table
	err = t.addList(node{kind: '[', items: items}.unwrapped(&t.remarks))
	return t, err
}

// readValues reads to the end of an array or object or, at depth 0, of the file.
func readValues(tokens *json.Decoder, kind json.Delim, depth int, budget *int) (items []node, err error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	for tokens.More() {
		if *budget--; *budget < 0 {
			return nil, errTooMany
		}
		var n node
		token, err := tokens.Token()
		if err == nil && kind == '{' {
			n.key, _ = token.(string)
			token, err = tokens.Token()
		}
		if n.kind, _ = token.(json.Delim); n.kind != 0 {
			n.items, err = readValues(tokens, n.kind, depth+1, budget)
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
func (n node) unwrapped(notes *remarks) node {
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
		return meaningOf(c.key) >= aLanguage && c.kind != 0 && all(c.items, func(item node) bool { return item.kind == 0 })
	})
	return n.kind == '{' && len(n.items) <= maxColumns && named > 0 && (len(n.items) < 8 || 2*named > len(n.items))
}

// addList makes a row of each item. An object's keys are the first column, repeated beside each value of an array.
func (t *table) addList(list node) error {
	if list.namesColumns() {
		list = node{kind: '[', items: []node{list}}
	}
	fields := map[string]int{}
	for _, item := range list.items {
		var start row
		values := []node{item}
		if list.kind == '{' {
			start.add(verbatim(item.key), false)
			if item.kind == '[' && item.items != nil {
				values = item.items
			}
		}
		for _, value := range values {
			r := row{cells: slices.Clone(start.cells)}
			if value.kind == 0 {
				value.fill(&r, start.width)
			}
			for at, part := range value.items { // An array's values go by position, and an object's by name.
				if value.kind == '{' {
					at = t.columnOf(part.key, start.width, fields)
				}
				part.fill(&r, start.width+at)
			}
			if err := t.add(r); err != nil {
				return err
			}
		}
	}
	return nil
}

// columnOf numbers the fields in the order met, and adds each to the header, which begins at the column given.
func (t *table) columnOf(key string, first int, fields map[string]int) int {
	at, known := fields[key]
	if !known {
		at = len(fields)
	}
	if !known && at < maxColumns-1 {
		fields[key], t.header.width = at, first+at
		t.header.add(verbatim(key), false)
	}
	return at
}

// fill puts every text within n into one column of the row.
func (n node) fill(r *row, column int) {
	r.width = column
	r.add(verbatim(n.text), false)
	for _, item := range n.items {
		item.fill(r, column)
	}
}
