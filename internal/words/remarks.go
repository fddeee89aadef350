package words

import (
	"slices"
	"strings"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	field       = "words"
	maxExamples = 5
	// An example is cut at either limit, since one character can be many bytes.
	exampleLen, exampleBytes = 24, 96
)

// report collects what was not taken as it stood, by reason, in the order met.
type report []remark

type remark struct {
	id       string
	n        int
	examples []string
}

func (r *report) note(id, what string) {
	at := slices.IndexFunc(*r, func(m remark) bool { return m.id == id })
	if at < 0 {
		at, *r = len(*r), append(*r, remark{id: id})
	}
	m := &(*r)[at]
	m.n++
	if len(m.examples) < maxExamples {
		if e := example(what); !slices.Contains(m.examples, e) {
			m.examples = append(m.examples, e)
		}
	}
}

func (r report) messages() []game.Message {
	var all []game.Message
	for _, m := range r {
		all = append(all, game.Message{ID: m.id, N: m.n, Word: strings.Join(m.examples, ", ")})
	}
	return all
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

func reject(m game.Message) error { return game.Reject(field, m) }

// rejectLine refuses a list because of one line, and quotes what is wrong on it.
func rejectLine(id string, line int, what string) error {
	return reject(game.Message{ID: id, N: line, Word: example(what)})
}

func tooLarge(id string, limit int) error {
	return &game.Refusal{Reason: game.TooLarge, Field: field, Message: game.Message{ID: id, N: limit}}
}
