package words

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"hushword/internal/language"
	"hushword/internal/text"
	"hushword/internal/words/importer"
)

var pluralEndings = map[string][]string{"en": {"s", "es"}, "de": {"s", "n", "en"}, "fr": {"s", "x"}, "es": {"s", "es"}}

// notPlurals only look like the plural of another entry.
var notPlurals = []string{"dachs", "eisen"}

func builtInLibrary(t *testing.T) *Library {
	library, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestEveryLanguageHasAStandardAndAnEasyPackInItsOwnScript(t *testing.T) {
	library := builtInLibrary(t)
	for _, list := range library.Entries() {
		hasEasy := slices.Contains(library.Packs(list.ID, nil), Pack{ID: Easy})
		if standard, easy := library.Count(list.ID), library.Count(list.ID, Easy); standard < 600 || easy < 200 || !hasEasy {
			t.Errorf("%s has %d standard words and %d easy ones", list.ID, standard, easy)
		}
		foreign := func(r rune) bool { return !language.Of(list.ID).Writes(r) && !strings.ContainsRune(" -'ー", r) }
		for _, word := range library.lists[list.ID]().words {
			if strings.ContainsFunc(word, foreign) {
				t.Errorf("%s: %q is in another script", list.ID, word)
			}
		}
	}
}

func TestOnlyAListThatIsPlayedIsRead(t *testing.T) {
	var library *Library
	opening := testing.AllocsPerRun(1, func() { library = builtInLibrary(t) })
	if reading := testing.AllocsPerRun(1, func() { readLanguage("en") }); opening > reading || library.Count("en") == 0 {
		t.Errorf("opening every list takes %v allocations, and reading one takes %v", opening, reading)
	}
}

func TestTheFirstFourLanguagesHaveLargerPacksAndThemedOnes(t *testing.T) {
	library := builtInLibrary(t)
	if first := library.Entries()[0]; first != (Entry{ID: "en", Name: "en", BuiltIn: true}) {
		t.Errorf("first entry = %+v", first)
	}
	for language := range pluralEndings {
		standard, packs := library.Words(language), library.Packs(language, nil)
		if len(packs) < 6 || !slices.Contains(packs, Pack{ID: "easy"}) || packs[0] != (Pack{Standard, true}) {
			t.Errorf("%s has the packs %v", language, packs)
		}
		for _, pack := range packs {
			words := library.Words(language, pack.ID)
			least := map[string]int{Standard: 1000, "easy": 300}[pack.ID]
			if len(words) < max(least, 100) || len(words) != library.Count(language, pack.ID) {
				t.Errorf("%s %s has %d words, and counts %d", language, pack.ID, len(words), library.Count(language, pack.ID))
			}
			if own := library.Count(language, Standard, pack.ID) - len(standard); own*5 > len(words) {
				t.Errorf("%s %s has %d words that the standard pack lacks", language, pack.ID, own)
			}
		}
	}
	if n := library.Count("en"); n < 1200 {
		t.Errorf("English has %d words", n)
	}
}

func TestEveryBuiltInFileIsClean(t *testing.T) {
	err := fs.WalkDir(builtIn, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := builtIn.ReadFile(name)
		if err != nil {
			return err
		}
		// Duplicates show up here as remarks.
		reading, err := importer.Read(data, importer.Choices{})
		if reading.Remarks != nil || strings.Join(reading.Words, "\n")+"\n" != string(data) {
			t.Errorf("%s is not one clean word a line: %v", name, reading.Remarks)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoLanguageHasALongWordOrTwoFormsOfOne(t *testing.T) {
	library := builtInLibrary(t)
	for _, entry := range library.Entries() {
		var packs []string
		for _, pack := range library.Packs(entry.ID, nil) {
			packs = append(packs, pack.ID)
		}
		words, keys := library.Words(entry.ID, packs...), map[string]string{}
		for _, word := range words {
			if twin := keys[text.Key(word)]; twin != "" {
				t.Errorf("%s has %q and %q", entry.ID, twin, word)
			}
			keys[text.Key(word)] = word
		}
		for _, word := range words {
			if !text.Fits(word, 12) {
				t.Errorf("%q has more than 12 letters", word)
			}
			for _, ending := range pluralEndings[entry.ID] {
				if key := text.Key(word + ending); keys[key] != "" && !slices.Contains(notPlurals, key) {
					t.Errorf("%q looks like the plural of %q", keys[key], word)
				}
			}
		}
	}
}
