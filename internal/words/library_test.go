package words

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/words/importer"
)

func numberedWords(prefix string, n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprint(prefix, i)
	}
	return words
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
	if lib.Count("dir:en", "food") != 25 || lib.Count("en") < 1200 || lib.Has("dir:notes") {
		t.Error("an id gave the wrong list")
	}
}

func TestBadFolderNamesTheFile(t *testing.T) {
	for data, want := range map[string]*game.Refusal{"Apple\nBank": ErrFolderTooFew, "%PDF-1.7": importer.ErrBinary} {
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

func TestTheFolderTakesJSONAndNamesAGuessedEncoding(t *testing.T) {
	words := numberedWords("the anchor ", 25)
	lib, err := Open(folder(t, map[string]string{
		"cards.json": `{"words": ["` + strings.Join(words, `", "`) + `"]}`, "old.txt": strings.Join(words, "\n") + "\ncaf\xe9\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	guesses := lib.Guesses()
	if lib.Count("dir:cards") != 25 || len(guesses) != 1 || filepath.Base(guesses[0].Path) != "old.txt" || guesses[0].Sample != "café" {
		t.Errorf("%d words, and the guesses %+v", lib.Count("dir:cards"), guesses)
	}
}
