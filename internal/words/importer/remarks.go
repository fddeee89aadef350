package importer

import (
	"slices"
	"strings"

	"hushword/internal/text"
)

const (
	maxExamples = 5
	// An example is cut at either limit, since one character can be many bytes.
	exampleLen, exampleBytes = 24, 96
)

// Remark says what was not taken as it stood, for one reason. Rooms store it.
type Remark struct {
	Kind     RemarkKind `json:"kind"`
	Count    int        `json:"n"`
	Examples string     `json:"word"` // the first few, with commas between
}

// RemarkKind is a remark's reason.
type RemarkKind string

// The kinds of remark.
const (
	DroppedLong      RemarkKind = "dropped-long"
	DroppedDamaged   RemarkKind = "dropped-damaged"
	DroppedSymbols   RemarkKind = "dropped-symbols"
	DroppedDuplicate RemarkKind = "dropped-duplicate"
	DroppedComment   RemarkKind = "dropped-comment"
	DroppedColumn    RemarkKind = "dropped-column"
	DroppedNumbers   RemarkKind = "dropped-numbers"
	DroppedHeading   RemarkKind = "dropped-heading"
	OtherColumn      RemarkKind = "other-column" // counts named columns, whose cells DroppedColumn counts
	OtherSheet       RemarkKind = "other-sheet"
	KeptWhole        RemarkKind = "kept-whole"
)

// remarks collects what was not taken as it stood, by reason, in the order met.
type remarks []Remark

func (r *remarks) note(kind RemarkKind, what string) {
	at := slices.IndexFunc(*r, func(m Remark) bool { return m.Kind == kind })
	if at < 0 {
		*r = append(*r, Remark{kind, 1, example(what)})
		return
	}
	m := &(*r)[at]
	if m.Count++; m.Count <= maxExamples && !strings.Contains(", "+m.Examples+", ", ", "+example(what)+", ") {
		m.Examples += ", " + example(what)
	}
}

// examples quotes the first n of some texts.
func examples(texts []string, n int) string {
	var shown []string
	for _, s := range texts[:min(len(texts), n)] {
		shown = append(shown, example(s))
	}
	return strings.Join(shown, ", ")
}

// example returns the start of s, fit to be quoted in a message.
func example(s string) string {
	s = text.Clean(s)
	end := 0
	for n := 0; end < len(s); n++ {
		next := end + len(text.Initial(s[end:]))
		if n == exampleLen || next > exampleBytes {
			return strings.TrimSpace(s[:end]) + "…"
		}
		end = next
	}
	return s
}
