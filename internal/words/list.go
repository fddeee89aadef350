// Package words owns the words that games are dealt: the built-in lists, the
// reading of lists that people paste or save, and the draw that keeps a room
// from seeing a word twice.
package words

import "hushword/internal/text"

// List is a set of words in a fixed order. It never changes, so rooms may share one.
type List struct {
	words []string
	// taken holds each word's key and its spelling. A file that repeats itself is then read without working out each key again.
	taken map[string]bool
}

// NewList returns a list of words that are already clean. Of two with the same
// key, the first is kept.
func NewList(words []string) *List {
	l := newList(len(words))
	for _, word := range words {
		l.add(word)
	}
	return l
}

func newList(size int) *List {
	return &List{words: make([]string, 0, size), taken: make(map[string]bool, 2*size)}
}

// Words returns the words in order. The caller must not change them.
func (l *List) Words() []string {
	if l == nil {
		return nil
	}
	return l.words[:len(l.words):len(l.words)]
}

// Len counts the words. A nil list has none.
func (l *List) Len() int { return len(l.Words()) }

// add reports whether word was new. It is only for a list that nobody else holds yet.
func (l *List) add(word string) bool {
	key := text.Key(word)
	if l.taken[key] || key == "" {
		return false
	}
	l.taken[key], l.taken[word] = true, true
	l.words = append(l.words, word)
	return true
}
