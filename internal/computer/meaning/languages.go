package meaning

import (
	_ "embed"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/spanish"
)

// As strings, the tables are used where they lie in the binary, and only the pages that are read take memory.
var (
	//go:embed vectors/en.bin
	englishVectors string
	//go:embed vectors/de.bin
	germanVectors string
	//go:embed vectors/fr.bin
	frenchVectors string
	//go:embed vectors/es.bin
	spanishVectors string
)

type language struct {
	vectors  string
	snowball func(*snowballstem.Env) bool
}

var languages = map[string]language{
	"en": {englishVectors, english.Stem},
	"de": {germanVectors, german.Stem},
	"fr": {frenchVectors, french.Stem},
	"es": {spanishVectors, spanish.Stem},
}

// stem returns what the forms of a word have in common.
func (l language) stem(word string) string {
	env := snowballstem.NewEnv(strings.ToLower(word))
	l.snowball(env)
	return fold(env.Current())
}
