// Package meaning answers the one question that the computer players rest on: how well
// does this clue fit this word? It has two sources for each language, ranked
// associations for the built-in words and a table of vectors for all common ones.
package meaning

import (
	"cmp"
	"compress/gzip"
	"embed"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"hushword/internal/text"
)

//go:embed associations unsuitable vectors/*.gz
var files embed.FS

// Lexicon is all that the computer knows of one language. It never changes, so it is safe for concurrent use.
type Lexicon struct {
	exact, folded, stemmed map[string]*entry
	bases                  map[string]*entry // by stem, a form that the associations use
	stem                   func(string) string
	size                   int

	builtIn []*entry // the built-in words
	clues   []*entry // the words that the computer may give as clues
	added   []*entry // the words that the table of vectors lacks

	phrases map[string]*entry // names, titles and idioms, folded
	titles  []*entry          // the same, in the order of their files
	pairs   pairs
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
	linkedFrom   []*entry // the words that have it as an association
	stopWord     bool     // it is among the very commonest, like "the"
	unsuitable   bool     // it is read, but never given
}

// lexicons are read on first use, because each takes about half a second and 30 MB.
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

const stopWords = 60

func load(id string) *Lexicon {
	words, table := strings.Fields(mustInflate("vectors/"+id+".txt.gz")), mustInflate("vectors/"+id+".bin.gz")
	l := &Lexicon{
		folded: make(map[string]*entry, len(words)), stemmed: make(map[string]*entry, len(words)),
		exact: map[string]*entry{}, bases: map[string]*entry{}, phrases: map[string]*entry{}, stem: languages[id].stem,
	}
	for row, word := range words { // The commonest come first.
		e := l.add(word)
		e.vector, e.stopWord = vectorAt(table, row), row < stopWords
	}
	for word := range strings.FieldsSeq(mustRead("unsuitable/" + id + ".txt")) {
		l.findOrAdd(word).unsuitable = true
	}
	for line := range strings.Lines(mustRead("associations/" + id + ".txt")) {
		l.builtIn = append(l.builtIn, l.associate(line))
	}
	for line := range linesOf("associations/" + id + "-common*.txt") {
		l.associate(line)
	}
	for line := range linesOf("associations/" + id + "-phrases*.txt") {
		l.addPhrase(line)
	}
	l.deriveVectors()
	l.pairs = readPairs(linesOf("unsuitable/"+id+"-pairs.txt"), l.stem)
	return l
}

// linesOf yields the lines of all the files that match a pattern, but for comments and blank lines.
func linesOf(pattern string) iter.Seq[string] {
	return func(yield func(string) bool) {
		names, _ := fs.Glob(files, pattern) // Only a malformed pattern fails.
		for _, name := range names {
			for line := range strings.Lines(mustRead(name)) {
				line, _, _ = strings.Cut(line, "#")
				if line = strings.TrimSpace(line); line != "" && !yield(line) {
					return
				}
			}
		}
	}
}

// deriveVectors gives each word that the table lacks the average of its associations, or else of the words that list it.
func (l *Lexicon) deriveVectors() {
	for _, e := range slices.Concat(l.added, l.titles) {
		var sum point
		for rank, link := range e.links {
			sum.add(&link.vector, strengthAt(rank))
		}
		for _, from := range e.linkedFrom {
			sum.add(&from.vector, from.strengthOfLink(e))
		}
		e.vector = sum.vector()
	}
}

func mustRead(name string) string {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err) // It is embedded, and the tests open every language.
	}
	return string(data)
}

func mustInflate(name string) string {
	r, err := gzip.NewReader(strings.NewReader(mustRead(name)))
	if err != nil {
		panic(err) // As in mustRead.
	}
	data, err := io.ReadAll(r)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// add makes an entry for a word. Words that differ only in their accents get separate entries, and
// the first one added, which is the commoner, is also found under any other accents.
func (l *Lexicon) add(word string) *entry {
	e := &entry{id: l.size, spelling: word, folded: fold(word), stem: l.stem(word)}
	l.size++
	if l.folded[e.folded] == nil {
		l.folded[e.folded] = e
	} else {
		l.exact[text.Key(word)] = e
	}
	if l.stemmed[e.stem] == nil {
		l.stemmed[e.stem] = e
	}
	e.family = l.stemmed[e.stem]
	return e
}

func fold(word string) string { return strings.Join(text.LooseWords(word), "") }

// findOrAdd returns a word's entry. A word that the table of vectors lacks gets a new entry with no vector.
func (l *Lexicon) findOrAdd(word string) *entry {
	key := text.Key(word)
	if e := l.exact[key]; e != nil {
		return e
	}
	if e := l.folded[fold(word)]; e != nil && text.Key(e.spelling) == key {
		return e
	}
	l.added = append(l.added, l.add(word))
	return l.added[len(l.added)-1]
}

// addPhrase reads a line such as "Star Wars: space force jedi".
func (l *Lexicon) addPhrase(line string) {
	at := strings.LastIndex(line, ":")
	phrase := &entry{id: l.size, spelling: line[:at], folded: fold(line[:at])}
	if l.phrases[phrase.folded] != nil {
		return
	}
	l.size++
	phrase.family, l.phrases[phrase.folded], l.titles = phrase, phrase, append(l.titles, phrase)
	for spelling := range strings.FieldsSeq(line[at+1:]) {
		link := l.findOrAdd(spelling)
		phrase.links, phrase.linkFamilies = append(phrase.links, link), append(phrase.linkFamilies, link.family)
	}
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
		if slices.Contains(word.links, link) { // Several files may have a line for one word.
			continue
		}
		if link.linkedFrom == nil && !link.unsuitable {
			link.spelling, l.clues = spelling, append(l.clues, link)
		}
		l.bases[link.stem] = cmp.Or(l.bases[link.stem], link)
		word.linkFamilies = append(word.linkFamilies, link.family)
		word.links, link.linkedFrom = append(word.links, link), append(link.linkedFrom, word)
	}
	return word
}
