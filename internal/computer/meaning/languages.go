package meaning

import (
	_ "embed" // for the tables
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/spanish"

	"hushword/internal/text"
)

//go:generate go run ./compile

// These are strings, because an embed.FS would copy a file to memory to read it.
var (
	//go:embed tables/en.bin
	englishTable string
	//go:embed vectors/en.bin
	englishVectors string
	//go:embed tables/de.bin
	germanTable string
	//go:embed vectors/de.bin
	germanVectors string
	//go:embed tables/fr.bin
	frenchTable string
	//go:embed vectors/fr.bin
	frenchVectors string
	//go:embed tables/es.bin
	spanishTable string
	//go:embed vectors/es.bin
	spanishVectors string
)

type language struct {
	table, vectors string
	snowball       func(*snowballstem.Env) bool
	articles       []string // that a title may begin with
	compounds      bool     // it joins words freely, so that "Afrikareise" still says "Afrika"
}

var languages = map[string]*language{
	"en": {englishTable, englishVectors, english.Stem, []string{"the", "a", "an"}, false},
	"de": {germanTable, germanVectors, german.Stem, []string{"der", "die", "das", "den", "dem", "ein", "eine", "einen", "the"}, true},
	"fr": {frenchTable, frenchVectors, french.Stem, []string{"le", "la", "les", "l", "un", "une", "the"}, false},
	"es": {spanishTable, spanishVectors, spanish.Stem, []string{"el", "la", "los", "las", "un", "una", "the"}, false},
}

// key returns what a spelling is looked up by.
func (l *language) key(kind keyKind, spelling string) string {
	switch kind {
	case byExact:
		return text.Key(spelling)
	case byStem, byBase:
		return l.stem(spelling)
	case byPhrase:
		words := text.LooseWords(spelling)
		if len(words) > 1 && slices.Contains(l.articles, words[0]) {
			words = words[1:]
		}
		return strings.Join(words, "")
	default:
		return fold(spelling)
	}
}

// stem returns what the forms of a word have in common.
func (l *language) stem(word string) string {
	env := snowballstem.NewEnv(strings.ToLower(word))
	l.snowball(env)
	return fold(env.Current())
}

func fold(word string) string { return strings.Join(text.LooseWords(word), "") }

func splitWords(phrase string) []string {
	return strings.FieldsFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
