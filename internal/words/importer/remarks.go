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

// report collects what was not taken as it stood, by reason, in the order met.
type report []finding

type finding struct {
	kind     RemarkKind
	n        int
	examples []string
}

func (r *report) note(kind RemarkKind, what string) {
	at := slices.IndexFunc(*r, func(m finding) bool { return m.kind == kind })
	if at < 0 {
		at, *r = len(*r), append(*r, finding{kind: kind})
	}
	m := &(*r)[at]
	m.n++
	// A file of one word repeated would otherwise have every copy tidied for show.
	if len(m.examples) < maxExamples && m.n <= 20*maxExamples {
		if e := example(what); !slices.Contains(m.examples, e) {
			m.examples = append(m.examples, e)
		}
	}
}

func (r report) remarks() []Remark {
	var all []Remark
	for _, m := range r {
		all = append(all, Remark{Kind: m.kind, Count: m.n, Examples: strings.Join(m.examples, ", ")})
	}
	return all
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
