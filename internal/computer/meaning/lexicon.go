// Package meaning answers the one question that the computer players rest on: how well
// does this clue fit this word? It has two sources for each language, ranked
// associations for the built-in words and a table of vectors for all common ones.
package meaning

import (
	"cmp"
	"compress/gzip"
	"embed"
	"encoding/binary"
	"io"
	"io/fs"
	"strings"
	"sync"

	"hushword/internal/text"
)

//go:embed associations unsuitable vectors/*.gz
var files embed.FS

// Lexicon is all that the computer knows of one language. It never changes, so it is safe for concurrent use.
type Lexicon struct {
	spelt, folded, stemmed map[string]*entry
	bases                  map[string]*entry // by stem, a form that the associations use
	stem                   func(string) string
	size                   int

	listed []*entry // the built-in words
	clues  []*entry // those that it may give
}

// entry is one word.
type entry struct {
	id           int
	spelling     string
	folded, stem string
	family       *entry // the commonest word with its stem
	vector       vector
	links        []*entry // its associations, the strongest first
	linkFamilies []*entry // the family of each, side by side so that they are quick to search
	linkedFrom   []*entry // the words that have it as one
	small        bool     // it is among the very commonest, like "the"
	unsuitable   bool     // it is read, but never given
}

// lexicons are read on first use, so a language that nobody plays with a computer takes no memory.
var lexicons = func() map[string]func() *Lexicon {
	all := map[string]func() *Lexicon{}
	for id := range languages {
		all[id] = sync.OnceValue(func() *Lexicon { return load(id) })
	}
	return all
}()

// Open returns the lexicon of a language that the Vocabulary Speaks.
func Open(language string) *Lexicon { return lexicons[language]() }

// Vocabulary is the part of a game.Computer that is the same in every game.
type Vocabulary struct{}

// Speaks reports whether there is a lexicon for a language.
func (Vocabulary) Speaks(language string) bool { return lexicons[language] != nil }

// Knows reports whether a card or keyword is in the lexicon as it stands, or each of its words is.
func (Vocabulary) Knows(language, word string) bool {
	l, parts := Open(language), text.LooseWords(word)
	if l.folded[strings.Join(parts, "")] != nil {
		return true
	}
	for _, part := range parts {
		if l.folded[part] == nil {
			return false
		}
	}
	return len(parts) > 0
}

const smallWords = 60

func load(id string) *Lexicon {
	words, table := strings.Fields(mustInflate("vectors/"+id+".txt.gz")), mustInflate("vectors/"+id+".bin.gz")
	l := &Lexicon{
		folded: make(map[string]*entry, len(words)), stemmed: make(map[string]*entry, len(words)),
		spelt: map[string]*entry{}, bases: map[string]*entry{}, stem: languages[id].stem,
	}
	for row, word := range words { // The commonest come first.
		e := l.add(word)
		e.vector, e.small = vectorAt(table, row), row < smallWords
	}
	for word := range strings.FieldsSeq(mustRead("unsuitable/" + id + ".txt")) {
		l.findOrAdd(word).unsuitable = true
	}
	for line := range strings.Lines(mustRead("associations/" + id + ".txt")) {
		l.listed = append(l.listed, l.associate(line))
	}
	common, _ := fs.ReadFile(files, "associations/"+id+"-common.txt") // Not every language has these.
	for line := range strings.Lines(string(common)) {
		l.associate(line)
	}
	return l
}

func mustRead(name string) string {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err) // It is embedded, and the tests open every language.
	}
	return string(data)
}

func mustInflate(name string) string {
	packed := mustRead(name)
	r, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		panic(err) // As in mustRead.
	}
	// A gzip file ends with its inflated size. The lexicon keeps the string, so it should have no room to spare.
	var data strings.Builder
	size := binary.LittleEndian.Uint32([]byte(packed[len(packed)-4:]))
	data.Grow(int(size))
	if _, err := io.CopyN(&data, r, int64(size)); err != nil {
		panic(err)
	}
	return data.String()
}

// add keeps words apart that differ only in their accents, and lets the commoner one stand for a spelling that is neither's.
func (l *Lexicon) add(word string) *entry {
	e := &entry{id: l.size, spelling: word, folded: fold(word), stem: l.stem(word)}
	l.size++
	if l.folded[e.folded] == nil {
		l.folded[e.folded] = e
	} else {
		l.spelt[text.Key(word)] = e
	}
	if l.stemmed[e.stem] == nil {
		l.stemmed[e.stem] = e
	}
	e.family = l.stemmed[e.stem]
	return e
}

func fold(word string) string { return strings.Join(text.LooseWords(word), "") }

// findOrAdd gives no vector to a word that was written since the table was made.
func (l *Lexicon) findOrAdd(word string) *entry {
	key := text.Key(word)
	if e := l.spelt[key]; e != nil {
		return e
	}
	if e := l.folded[fold(word)]; e != nil && text.Key(e.spelling) == key {
		return e
	}
	return l.add(word)
}

// associate reads a line such as "Bank: money river vault", and returns its word.
func (l *Lexicon) associate(line string) *entry {
	head, links, _ := strings.Cut(line, ":")
	word := l.findOrAdd(head)
	if base := l.bases[word.stem]; base == nil || base.links == nil {
		l.bases[word.stem] = word
	}
	for spelling := range strings.FieldsSeq(links) {
		link := l.findOrAdd(spelling)
		if link.linkedFrom == nil && !link.unsuitable {
			link.spelling, l.clues = spelling, append(l.clues, link)
		}
		l.bases[link.stem] = cmp.Or(l.bases[link.stem], link)
		word.linkFamilies = append(word.linkFamilies, link.family)
		word.links, link.linkedFrom = append(word.links, link), append(link.linkedFrom, word)
	}
	return word
}
