package text

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// pluralRule replaces the ending of a word, written as LooseWords gives it: without accents, so without umlauts too.
type pluralRule struct {
	ending  *regexp.Regexp
	plurals []string
}

func plural(ending string, plurals ...string) pluralRule {
	return pluralRule{regexp.MustCompile(ending + "$"), plurals}
}

// pluralRules are by language, and every rule that matches applies. A stemmer would not do: it takes
// derived words for the same, such as Spieler for Spiel, or caso for casa.
var pluralRules = map[string][]pluralRule{
	"en": {
		plural(`([^s])`, "${1}s"), plural(`(s|x|z|ch|sh|o)`, "${1}es"), plural(`([^aeiou])y`, "${1}ies"), plural(`(qui|fe)z`, "${1}zzes"),
		plural(`(l|ea|oa|ar|ie|oo)f`, "${1}ves"), plural(`ife`, "ives"), plural(`man`, "men"), plural(`([lm])ouse`, "${1}ice"),
		plural(`foot`, "feet"), plural(`tooth`, "teeth"), plural(`goose`, "geese"), plural(`child`, "children"), plural(`^ox`, "oxen"),
		plural(`person`, "people"), plural(`(cact|fung|octop|nucle|radi|hippopotam)us`, "${1}i"), plural(`([sx])is`, "${1}es"),
		plural(`(bacteri|medi|aquari|stadi)um`, "${1}a"), plural(`(antenn|larv|formul|nebul)a`, "${1}ae"),
	},
	"de": {
		plural(`(e|el|er)`, "${1}n"), plural(`([^e])`, "${1}e", "${1}en"), plural(`([^sxz])`, "${1}s"),
		plural(`in`, "innen"), plural(`(nis|[^a]us|as|bis)`, "${1}se"), plural(`(..)(um|us|a|o|os)`, "${1}en"),
		plural(`(ial|sil|ral|zip)`, "${1}ien"), plural(`saal`, "sale"), plural(`(lexik)on`, "${1}a"), plural(`atlas`, "atlanten"),
		// The nouns that take -er are few, and any other with that ending names somebody who does something.
		plural(`(amt|bad|band|bild|blatt|brett|buch|dach|dorf|[^r]ei|fach|fass|feld|geist|geld|gesicht|gespenst|gewand|glas|glied|gott|grab|`+
			`gras|gut|haus|holz|horn|huhn|kalb|kind|kleid|korn|kraut|lamm|land|leib|licht|lied|loch|mann|maul|mund|nest|rad|rand|rind|`+
			`schild|schloss|schwert|ski|strauch|tal|tuch|tum|volk|wald|wort|wurm)`, "${1}er"),
	},
	"fr": {
		plural(`([^sxz])`, "${1}s"), plural(`(au|eu|bijou|caillou|chou|genou|hibou|joujou|pou)`, "${1}x"), plural(`(al|ail)`, "aux"),
		plural(`^(œ|oe)il`, "yeux"), plural(`^ciel`, "cieux"), plural(`^monsieur`, "messieurs"), plural(`^madame`, "mesdames"),
	},
	"es": {
		plural(`([^sxz])`, "${1}s"), plural(`([^aeoz])`, "${1}es"), plural(`z`, "ces"),
	},
}

// onlyPlurals has the plural, if there is one, of each word from which the rules would make another word: Reise from Reis.
var onlyPlurals = map[string]map[string]string{
	"de": {
		"ball": "balle", "blut": "", "buch": "bucher", "burg": "burgen", "dach": "dacher", "ei": "eier", "eis": "", "gas": "gase",
		"grill": "grills", "kohl": "", "kostum": "kostume", "kur": "kuren", "laub": "", "oma": "omas", "post": "", "reis": "",
		"ring": "ringe", "schal": "schals", "schlaf": "", "sieb": "siebe", "watt": "",
	},
}

// withPlurals returns a word and what its plural may be.
func withPlurals(word, language string) []string {
	if only, listed := onlyPlurals[language][word]; listed {
		return []string{word, cmp.Or(only, word)}
	}
	rules, known := pluralRules[language]
	if !known {
		rules = pluralRules["en"]
	}
	forms := []string{word}
	for _, rule := range rules {
		for _, ending := range rule.plurals {
			if form := rule.ending.ReplaceAllString(word, ending); form != word {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// HoldsInPlural is Holds for an entry whose words may each be in the plural, by the rules of a language:
// "les pommes de terre" holds "Pomme de terre". A language without rules of its own has those of English.
func (c Clue) HoldsInPlural(entry, language string) bool {
	for _, name := range namesIn(Key(entry)) {
		words := looseWords(name)
		for _, at := range c.breaks {
			if len(words) > 0 && c.continuesWith(at, words, language) {
				return true
			}
		}
	}
	return c.Holds(entry)
}

// continuesWith reports whether the letters from a place on are these words or their plurals, up to the end of a word.
func (c Clue) continuesWith(at int, words []string, language string) bool {
	if len(words) == 0 {
		return c.breaksAt(at)
	}
	return slices.ContainsFunc(withPlurals(words[0], language), func(form string) bool {
		return strings.HasPrefix(c.letters[at:], form) && c.continuesWith(at+len(form), words[1:], language)
	})
}
