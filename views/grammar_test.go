package views_test

import (
	"regexp"
	"slices"
	"testing"
)

// anyText matches a placeholder that holds a name or a word, with any quotation mark before it.
const anyText = `[«“„]?\pZ?\{\{\.(Name|Word|Team|Other|Game)\}\}`

func TestNoSentenceDependsOnHowANameBeginsOrEnds(t *testing.T) {
	for language, rule := range map[string]struct{ fault, example string }{
		// Elision (d’Alice, qu’Émile), contraction (au Havre) and the forms before a vowel (cet, mon).
		"fr": {`(?i)(^|[^\pL’])(de|du|à|au|le|la|ce|ma|ta|sa|je|me|te|se|ne|si|(jus|lors|puis|quoi)?que)\pZ` + anyText + `|’` + anyText, "la clé de {{.Name}}"},
		// Y becomes e before an i, and o becomes u before an o.
		"es": {`(?i)(^|\PL)[yeou]\pZ` + anyText, "tú y {{.Name}}"},
		// The genitive s becomes an apostrophe after an s, x or z.
		"de": {anyText + `(['’]|s\b)`, "{{.Name}}s Schlüssel"},
	} {
		fault := regexp.MustCompile(rule.fault)
		if !fault.MatchString(rule.example) {
			t.Errorf("the rule for %s lets %q pass", language, rule.example)
		}
		for id, forms := range entries(t, language) {
			for _, text := range forms {
				if found := fault.FindString(text); found != "" {
					t.Errorf("%s %q has %q, which is wrong for some names. Reword it.", language, id, found)
				}
			}
		}
	}
}

// notCounting are the messages in which the word after a number is a unit that never changes, or no noun that it counts.
var notCounting = []string{
	"refuse.room-full", "refuse.headers", "refuse.too-large", "words.too-big", "words.big-workbook", "words.open-quote", "grid.points.more",
}

// English needs no forms for a count that is never 1, and these languages do.
func TestANounAfterACountHasItsPluralForms(t *testing.T) {
	counted := regexp.MustCompile(`\{\{\.[NM]\}\}\pZ\pL{4}`)
	if !counted.MatchString("{{.N}} słów") {
		t.Error("the rule lets a counted noun pass")
	}
	for _, language := range []string{"pl", "ru", "ar"} {
		for id, forms := range entries(t, language) {
			if counted.MatchString(forms[""]) && !slices.Contains(notCounting, id) {
				t.Errorf("%s %q is %q for every number. Give it plural forms.", language, id, forms[""])
			}
		}
	}
}
