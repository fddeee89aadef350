package meaning

import "hash/fnv"

// A language is compiled to a table that is read where it lies in the program, so that opening it takes
// no time and no memory. The table is a list of its sections, and its numbers are little-endian.
const (
	spellingsSection  = iota // a list: each entry's spelling
	linksSection             // a list: each entry's associations, the strongest first
	linkedFromSection        // a list: the words and phrases that have each entry as an association
	familiesSection          // for each entry, the commonest word with its stem
	traitsSection            // a byte for each entry
	lengthsSection           // for each entry, the square of its vector's length
	derivedSection           // the vectors of the entries that come after those with a vector of their own
	builtInSection           // the built-in words
	cluesSection             // the words that the computer may give as clues
	pairsSection             // a list: the unsuitable pairs, as pairs.go describes
	indexesSection           // a list: one index for each kind of key
	sections
)

// id numbers the entries of a table from 1, so that 0 can stand for none.
type id uint16

// ids is a run of numbers, of two bytes each.
type ids string

func (s ids) len() int    { return len(s) / 2 }
func (s ids) at(i int) id { return id(s[2*i]) | id(s[2*i+1])<<8 }

func (s ids) all(yield func(int, id) bool) {
	for i := range s.len() {
		if !yield(i, s.at(i)) {
			return
		}
	}
}

// list is a run of strings. It begins with the offset of each and of the end, in four bytes each.
type list string

func (l list) offset(i int) int { return int(ids(l).at(2*i)) | int(ids(l).at(2*i+1))<<16 }
func (l list) len() int         { return l.offset(0)/4 - 1 }
func (l list) at(i int) string  { return string(l[l.offset(i):l.offset(i+1)]) }

// traits says what kind of word an entry is.
type traits byte

const (
	stopWord   traits = 1 << iota // it is among the very commonest, like "the"
	unsuitable                    // it is read, but never given
	phrase                        // it is a name, title or idiom
)

// keyKind is a way to look an entry up.
type keyKind int

const (
	byFolded keyKind = iota // whatever the case and accents; of several such words, the commonest
	byExact                 // the others, by their accents
	byStem                  // the commonest word with the stem
	byBase                  // a form with the stem that the associations use
	byPhrase                // a name, title or idiom, folded and without a leading article
	keyKinds
)

// firstSlot is where the search for a key begins in an index: a hash table of ids, which goes on to the next slot until one is empty.
func firstSlot(key string, slots int) int {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(key)) // A hash takes all that it is given.
	return int(hash.Sum32()>>1) % slots
}

// lookUp returns the entry with a key, or nil.
func (l *Lexicon) lookUp(kind keyKind, key string) *entry {
	index := ids(l.indexes.at(int(kind)))
	for slot := firstSlot(key, index.len()); index.at(slot) != 0; slot = (slot + 1) % index.len() {
		if found := index.at(slot); l.key(kind, l.spellings.at(int(found))) == key {
			return l.entry(found)
		}
	}
	return nil
}
