// Package meaning answers the one question that the computer players rest on: how well
// does this clue fit this word? It has two sources for each language, ranked
// associations for words and phrases, and a table of vectors for all common words.
package meaning

import (
	"slices"
	"strings"

	"hushword/internal/text"
)

// Lexicon is all that the computer knows of one language. It never changes, so it is safe for concurrent use.
// Its fields are the sections of the language's table.
type Lexicon struct {
	*language
	spellings, links, linkedFrom, pairs, indexes list
	families, lengths, builtIn, clues            ids
	traits, derived                              string
}

// Open returns the lexicon of a language that the Vocabulary Speaks. It loads nothing, so it may be called under a lock.
func Open(language string) *Lexicon {
	section := list(languages[language].table).at
	return &Lexicon{
		language:  languages[language],
		spellings: list(section(spellingsSection)), links: list(section(linksSection)), linkedFrom: list(section(linkedFromSection)),
		pairs: list(section(pairsSection)), indexes: list(section(indexesSection)),
		families: ids(section(familiesSection)), lengths: ids(section(lengthsSection)),
		builtIn: ids(section(builtInSection)), clues: ids(section(cluesSection)),
		traits: section(traitsSection), derived: section(derivedSection),
	}
}

// Vocabulary is the part of a game.Computer that is the same in every game.
type Vocabulary struct{}

// Speaks reports whether there is a lexicon for a language.
func (Vocabulary) Speaks(language string) bool { return languages[language] != nil }

// Knows reports whether a card or keyword is in the lexicon as it stands, or each of its words is.
func (Vocabulary) Knows(language, word string) bool {
	l, parts := Open(language), text.LooseWords(word)
	unknown := func(part string) bool { return l.lookUp(byFolded, part) == nil }
	return len(parts) > 0 && (!unknown(strings.Join(parts, "")) || !slices.ContainsFunc(parts, unknown) || l.findPhrase(word) != nil)
}

// entry is one word or phrase. It keeps what is worked out about it, so it is for one goroutine.
type entry struct {
	lexicon    *Lexicon
	id, family id
	vector     vector
	links      ids
	linkedFrom ids

	cachedNeighbourhood *neighbourhood
	cachedForms         *forms
}

func (l *Lexicon) entry(of id) *entry { return new(entry).read(l, of) }

func (e *entry) read(l *Lexicon, of id) *entry {
	*e = entry{
		lexicon: l, id: of, family: l.family(of), vector: l.vector(of),
		links: ids(l.links.at(int(of))), linkedFrom: ids(l.linkedFrom.at(int(of))),
	}
	return e
}

func (l *Lexicon) family(of id) id               { return l.families.at(int(of)) }
func (l *Lexicon) is(of id, t traits) bool       { return traits(l.traits[of])&t != 0 }
func (l *Lexicon) findPhrase(text string) *entry { return l.lookUp(byPhrase, l.key(byPhrase, text)) }

func (e *entry) spelling() string      { return e.lexicon.spellings.at(int(e.id)) }
func (e *entry) is(t traits) bool      { return e.lexicon.is(e.id, t) }
func (e *entry) hasAssociations() bool { return e != nil && len(e.links)+len(e.linkedFrom) > 0 }

// strengthAmong returns how strongly some associations hold any form of a word, or 0 if they do not.
func (l *Lexicon) strengthAmong(links ids, family id) float64 {
	for rank := range links.len() {
		if l.family(links.at(rank)) == family {
			return strengthAt(rank)
		}
	}
	return 0
}

func (e *entry) strengthOfLink(to *entry) float64 { return e.lexicon.strengthAmong(e.links, to.family) }

// strengthFrom is the strength with which another entry lists e.
func (e *entry) strengthFrom(other id) float64 {
	return e.lexicon.strengthAmong(ids(e.lexicon.links.at(int(other))), e.family)
}

// strengthAt is 1 for a word's first association, and half that for its 21st.
func strengthAt(rank int) float64 { return 1 / (1 + float64(rank)/20) }
