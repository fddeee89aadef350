package words

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"hushword/internal/game"
	"hushword/internal/text"
)

func TestBuiltInLists(t *testing.T) {
	lib, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	if first := lib.Entries()[0]; first != (Entry{ID: "en", Name: "en", BuiltIn: true}) {
		t.Errorf("first entry = %+v", first)
	}
	for id, least := range map[string]int{"en": 1200, "de": 600, "fr": 600, "es": 600} {
		if n := lib.Get(id).Len(); n < least {
			t.Errorf("%s has %d words, want %d", id, n, least)
		}
		for _, word := range lib.Get(id).Words() {
			if strings.ContainsFunc(word, func(r rune) bool { return !unicode.Is(unicode.Latin, r) && !strings.ContainsRune(" -'", r) }) {
				t.Errorf("%s: %q is not in Latin script", id, word)
			}
		}
	}
	for _, e := range lib.Entries() {
		t.Run(e.ID, func(t *testing.T) { checkBuiltIn(t, e.ID, lib.Get(e.ID)) })
	}
}

var pluralEndings = map[string][]string{"en": {"s", "es"}, "de": {"s", "n", "en"}, "fr": {"s", "x"}, "es": {"s", "es"}}

// notPlurals only look like the plural of another entry.
var notPlurals = set("Dachs Eisen")

func checkBuiltIn(t *testing.T, id string, list *List) {
	data, err := builtIn.ReadFile("lists/" + id + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	// Duplicates show up here as remarks.
	if parsed, remarks := mustParse(t, string(data)); remarks != nil || !slices.Equal(parsed.Words(), list.Words()) {
		t.Errorf("the file is not clean: %v", remarks)
	}
	if list.Len() < 40 {
		t.Errorf("%d words cannot top up a game of Decrypt", list.Len())
	}
	for _, word := range list.Words() {
		if !text.Fits(word, 12) {
			t.Errorf("%q has more than 12 letters", word)
		}
		for _, ending := range pluralEndings[id] {
			if at, ok := list.find(text.Key(word + ending)); ok && !notPlurals[list.keys[at]] {
				t.Errorf("%q looks like the plural of %q", list.words[at], word)
			}
		}
	}
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestFolderListsFollowTheBuiltInOnes(t *testing.T) {
	good := strings.Join(numberedWords("Own", 25), ";")
	lib, err := Open(folder(t, map[string]string{"en.txt": good, "Office.CSV": good, ".swap.txt": "", "~$Office.csv": "", "notes.md": ""}))
	if err != nil {
		t.Fatal(err)
	}
	entries := lib.Entries()
	own := entries[slices.IndexFunc(entries, func(e Entry) bool { return !e.BuiltIn }):]
	if !slices.Equal(own, []Entry{{ID: "dir:Office", Name: "Office"}, {ID: "dir:en", Name: "en"}}) {
		t.Errorf("folder entries = %+v", own)
	}
	if lib.Get("dir:en").Len() != 25 || lib.Get("en").Len() < 1200 || lib.Get("dir:notes") != nil {
		t.Error("an id gave the wrong list")
	}
}

func TestBadFolderNamesTheFile(t *testing.T) {
	for data, want := range map[string]*game.Refusal{"Apple\nBank": ErrFolderTooFew, "%PDF-1.7": ErrBinary} {
		_, err := Open(folder(t, map[string]string{"bad.txt": data}))
		if !errors.Is(err, want) || !strings.Contains(err.Error(), "bad.txt") {
			t.Errorf("error = %v, want %v", err, want)
		}
	}
	good := strings.Join(numberedWords("Own", 25), "\n")
	if _, err := Open(folder(t, map[string]string{"a.csv": good, "a.txt": good})); err == nil || !strings.Contains(err.Error(), "a.txt") {
		t.Errorf("two files with one name: %v", err)
	}
	if _, err := Open(filepath.Join(t.TempDir(), "gone")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing folder: %v", err)
	}
}
