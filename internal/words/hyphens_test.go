package words

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// awkward words cannot be cut into pieces of 3 to 7 letters, so theirs may have 2 to 8.
var awkward = []string{"Geschichte", "Citrouille", "Empreinte", "Corriente"}

func TestTheHyphenFilesHoldJustTheLongBuiltInWords(t *testing.T) {
	library := builtInLibrary(t)
	for _, list := range library.Entries() {
		lines := map[string]bool{}
		data, _ := hyphenFiles.ReadFile("hyphens/" + list.ID + ".txt") // Without it, every long word is reported.
		for line := range strings.FieldsSeq(string(data)) {
			word := strings.ReplaceAll(line, breakMark, "")
			if lines[word] {
				t.Errorf("%s: %s has two lines", list.ID, word)
			}
			lines[word] = true
			shortest, longest := 3, 7
			if slices.Contains(awkward, word) {
				shortest, longest = 2, 8
			}
			for piece := range strings.SplitSeq(line, breakMark) {
				if n := utf8.RuneCountInString(piece); n < shortest || n > longest {
					t.Errorf("%s: %s has a piece of %d letters", list.ID, line, n)
				}
			}
		}
		long := map[string]bool{}
		for _, entry := range library.lists[list.ID]().words {
			for word := range strings.FieldsFuncSeq(entry, func(r rune) bool { return !unicode.IsLetter(r) }) {
				if utf8.RuneCountInString(word) < longWord {
					continue
				}
				long[word] = true
				if !lines[word] || strings.Contains(Hyphenate(entry, list.ID), word) {
					t.Errorf("%s: %s is not hyphenated", list.ID, word)
				}
			}
		}
		for word := range lines {
			if !long[word] {
				t.Errorf("%s: %s has a line, but is no long word of a pack", list.ID, word)
			}
		}
	}
	files, _ := fs.Glob(hyphenFiles, "hyphens/*") // The pattern is valid.
	for _, file := range files {
		if !library.Has(strings.TrimSuffix(path.Base(file), ".txt")) {
			t.Errorf("%s has no list", file)
		}
	}
}

func TestOnlyKnownWordsAreHyphenated(t *testing.T) {
	for _, marked := range []string{
		"Thermo·meter", "Eichhörnchen", "Big Light·house-Thermo·meter keeper", " -Break·fast  Break·fast- ",
		"", "Bank", "Unknowable", "thermometer", "Thermometers", "Etiquette", "Ice cream van", "東京スカイツリー", "---------",
	} {
		entry, want := strings.ReplaceAll(marked, breakMark, ""), strings.ReplaceAll(marked, breakMark, "\u00ad")
		if got := Hyphenate(entry, "en"); got != want {
			t.Errorf("%q became %q, not %q", entry, got, want)
		}
	}
}

func TestHyphenatingOneWordAllocatesNothing(t *testing.T) {
	for _, entry := range []string{"Bank", "Unknowable", "Thermometer"} {
		if n := testing.AllocsPerRun(100, func() { Hyphenate(entry, "en") }); n != 0 {
			t.Errorf("%s takes %v allocations", entry, n)
		}
	}
}
