package language

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// pluralRule replaces the ending of a word, written as clues are compared: in small letters, folded and without accents.
// A stemmer would not do: it takes derived words for the same, such as Spieler for Spiel, or caso for casa.
type pluralRule struct {
	Ending  ending
	Becomes []string
}

// WithPlurals returns a word and what its plural may be. Every rule that matches applies.
func (p *Profile) WithPlurals(word string) []string {
	if only, listed := p.OnlyPlurals[word]; listed {
		return []string{word, cmp.Or(only, word)}
	}
	forms := []string{word}
	for _, rule := range p.Plurals {
		for _, replacement := range rule.Becomes {
			if form := rule.Ending.ReplaceAllString(word, replacement); form != word {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// WithArticles returns a word as it is written with each attached article, and with none.
func (p *Profile) WithArticles(word string) []string {
	const shortestWord = 2 // A word that leaves less only begins like the article.
	bare := []string{word}
	if len(p.Articles) == 0 {
		return bare
	}
	if rest, attached := strings.CutPrefix(word, p.Articles[0]); attached && utf8.RuneCountInString(rest) >= shortestWord {
		bare = append(bare, rest)
	}
	var forms []string
	for _, form := range bare {
		forms = append(forms, form)
		for _, article := range p.Articles {
			forms = append(forms, article+form)
		}
	}
	return forms
}
