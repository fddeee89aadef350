// Package words owns the words that games are dealt: the built-in lists, the
// reading of lists that people paste or save, and the draw that keeps a room
// from seeing a word twice.
package words

import "hushword/internal/text"

// List is a set of words in a fixed order. It never changes, so rooms may share one.
type List struct {
	words []string
	keys  []string
	// index holds each word under its key and under its spelling. A room's history
	// is mostly in the list's own spelling, and is looked up on every deal.
	index map[string]int32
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
	return &List{words: make([]string, 0, size), keys: make([]string, 0, size), index: make(map[string]int32, 2*size)}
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
	if _, taken := l.index[key]; taken || key == "" {
		return false
	}
	at := int32(len(l.words))
	l.index[key], l.index[word] = at, at
	l.words, l.keys = append(l.words, word), append(l.keys, key)
	return true
}

// find looks up a key or an exact spelling.
func (l *List) find(s string) (int, bool) {
	if l == nil {
		return 0, false
	}
	at, ok := l.index[s]
	return int(at), ok
}
