package meaning

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"hushword/internal/text"
)

// draft is a language as it is read from its source files, on the way to its table. Only go generate and the tests make one.
type draft struct {
	*language
	entries        []*draftEntry // by id
	indexes        [keyKinds]map[string]*draftEntry
	builtIn, clues []*draftEntry
	pairs          []string
	groups         int // of words in pairs
}

type draftEntry struct {
	id                id
	spelling, stem    string
	family            *draftEntry
	traits            traits
	packed            string // its vector
	links, linkedFrom []*draftEntry
}

func readDraft(sources fs.FS, name string) (*draft, error) {
	d := &draft{language: languages[name], entries: []*draftEntry{{}}}
	for kind := range d.indexes {
		d.indexes[kind] = map[string]*draftEntry{}
	}
	if err := d.readVocabulary(sources, "vectors/"+name+".txt.gz"); err != nil {
		return nil, err
	}
	banned, err := fs.ReadFile(sources, "unsuitable/"+name+".txt")
	if err != nil {
		return nil, err
	}
	for word := range strings.FieldsSeq(string(banned)) {
		d.findOrAdd(word).traits |= unsuitable
	}
	for _, files := range []struct {
		pattern string
		read    func(head string, rest []string)
	}{
		{"unsuitable/%s-pairs.txt", d.addPair},
		{"associations/%s.txt", d.addBuiltIn},
		{"associations/%s-common*.txt", func(word string, links []string) { d.associate(d.findOrAdd(word), links) }},
		{"associations/%s-phrases*.txt", d.addPhrase},
	} {
		if err := readLines(sources, fmt.Sprintf(files.pattern, name), files.read); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// readLines splits each line of the files that match a pattern, such as "Bank: money river vault", at its last colon.
func readLines(sources fs.FS, pattern string, read func(head string, rest []string)) error {
	names, err := fs.Glob(sources, pattern)
	for _, name := range names {
		data, err := fs.ReadFile(sources, name)
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(data)) {
			line, _, _ = strings.Cut(line, "#")
			colon := strings.LastIndex(line, ":")
			head, rest := strings.TrimSpace(line[:max(colon, 0)]), strings.Fields(line[colon+1:])
			switch {
			case head != "" && len(rest) > 0:
				read(head, rest)
			case strings.TrimSpace(line) != "":
				return fmt.Errorf("%s: %q needs words on both sides of a colon", name, line)
			}
		}
	}
	return err
}

// readVocabulary reads the words that have a vector, the commonest first.
func (d *draft) readVocabulary(sources fs.FS, name string) error {
	const stopWords = 60
	packed, err := fs.ReadFile(sources, name)
	if err != nil {
		return err
	}
	inflated, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	data, err := io.ReadAll(inflated)
	if err != nil {
		return err
	}
	words := strings.Fields(string(data))
	if len(words)*vectorBytes != len(d.vectors) {
		return fmt.Errorf("%s has %d words for %d bytes of vectors", name, len(words), len(d.vectors))
	}
	for row, word := range words {
		e := d.addWord(word)
		if e.packed = d.vectors[row*vectorBytes:][:vectorBytes]; row < stopWords {
			e.traits |= stopWord
		}
	}
	return nil
}

func (d *draft) add(spelling string) *draftEntry {
	e := &draftEntry{id: id(len(d.entries)), spelling: spelling} //nolint:gosec // Compile refuses a draft with too many entries.
	e.family, d.entries = e, append(d.entries, e)
	return e
}

// index files an entry under a key unless another has it, and returns the one that does.
func (d *draft) index(kind keyKind, key string, e *draftEntry) *draftEntry {
	d.indexes[kind][key] = cmp.Or(d.indexes[kind][key], e)
	return d.indexes[kind][key]
}

// addWord gives words that differ only in their accents separate entries. The first one
// added, which is the commoner, is also found under any other accents.
func (d *draft) addWord(word string) *draftEntry {
	e := d.add(word)
	if d.index(byFolded, fold(word), e) != e {
		d.indexes[byExact][text.Key(word)] = e
	}
	e.stem = d.stem(word)
	e.family = d.index(byStem, e.stem, e)
	return e
}

func (d *draft) findOrAdd(word string) *draftEntry {
	key := text.Key(word)
	if e := cmp.Or(d.indexes[byExact][key], d.indexes[byFolded][fold(word)]); e != nil && text.Key(e.spelling) == key {
		return e
	}
	return d.addWord(word)
}

func (d *draft) addBuiltIn(spelling string, links []string) {
	word := d.findOrAdd(spelling)
	d.builtIn = append(d.builtIn, word)
	d.associate(word, links)
}

func (d *draft) associate(word *draftEntry, links []string) {
	if base := d.indexes[byBase][word.stem]; base == nil || base.links == nil {
		d.indexes[byBase][word.stem] = word
	}
	for _, spelling := range links {
		link := d.findOrAdd(spelling)
		if slices.Contains(word.links, link) { // Several files may have a line for one word.
			continue
		}
		if link.linkedFrom == nil && link.traits&unsuitable == 0 {
			link.spelling, d.clues = spelling, append(d.clues, link)
		}
		d.index(byBase, link.stem, link)
		word.links, link.linkedFrom = append(word.links, link), append(link.linkedFrom, word)
	}
}

// addPhrase takes the first line that it meets for a phrase. One that holds an unsuitable word is itself unsuitable.
func (d *draft) addPhrase(spelling string, links []string) {
	key := d.key(byPhrase, spelling)
	if d.indexes[byPhrase][key] != nil {
		return
	}
	e := d.index(byPhrase, key, d.add(spelling))
	e.traits = phrase
	for _, word := range append(splitWords(spelling), key) {
		if known := cmp.Or(d.indexes[byExact][text.Key(word)], d.indexes[byFolded][fold(word)]); known != nil {
			e.traits |= known.traits & unsuitable
		}
	}
	for _, spelling := range links {
		if link := d.findOrAdd(spelling); !slices.Contains(e.links, link) {
			e.links, link.linkedFrom = append(e.links, link), append(link.linkedFrom, e)
		}
	}
}
