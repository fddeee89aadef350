package meaning

import (
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/spanish"
)

type language struct {
	snowball func(*snowballstem.Env) bool
}

var languages = map[string]language{
	"en": {english.Stem},
	"de": {german.Stem},
	"fr": {french.Stem},
	"es": {spanish.Stem},
}

// stem returns what the forms of a word have in common.
func (l language) stem(word string) string {
	env := snowballstem.NewEnv(strings.ToLower(word))
	l.snowball(env)
	return fold(env.Current())
}
