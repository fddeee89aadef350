// Package words owns the words that games are dealt: the built-in lists, the lists of the server's folder, and the
// draw that keeps a room from seeing a word twice. Package importer reads the lists that people bring.
package words

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hushword/internal/game"
	"hushword/internal/words/importer"
)

// MaxLen is the most characters that a word may have.
const MaxLen = importer.MaxLen

// ErrFolderTooFew refuses a list of the folder that has N of the M words needed.
var ErrFolderTooFew = game.NewRefusal(game.Invalid, "a list for every room has too few words")

// minFolderWords is a board of Secret Codes: a list offered to every room must suit every game.
const minFolderWords = 25

// Library is the lists that every room may choose from. It is safe for concurrent use.
type Library struct {
	entries []Entry
	lists   map[string]func() *list // a built-in one is read on first use, so an unused language costs no memory
	guesses []Guess
}

// Guess is a file of the folder whose encoding had to be guessed.
type Guess struct {
	Path string
	importer.Encoding
}

// Entry names one list of a library.
type Entry struct {
	ID, Name string
	BuiltIn  bool
}

// Open returns the built-in lists and, unless dir is empty, each list file
// in dir. An error names the file at fault, and wraps a *game.Refusal
// if the fault is in what the file holds.
func Open(dir string) (*Library, error) {
	l := &Library{lists: map[string]func() *list{}}
	if err := l.addBuiltIn(); err != nil {
		return nil, fmt.Errorf("built-in word lists: %w", err)
	}
	if dir != "" {
		if err := l.addFolder(dir); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Entries returns English, the other built-in lists, then the folder's lists.
// The caller must not change the slice.
func (l *Library) Entries() []Entry { return l.entries }

// Guesses returns the folder's files that may have been read with the wrong letters.
func (l *Library) Guesses() []Guess { return l.guesses }

// Has reports whether there is a list with this id. The other methods must be given an id that exists.
func (l *Library) Has(id string) bool { return l.lists[id] != nil }

func (l *Library) addBuiltIn() error {
	files, err := builtIn.ReadDir("lists")
	if err != nil {
		return err
	}
	for _, file := range files {
		id := strings.TrimSuffix(file.Name(), ".txt")
		at := len(l.entries)
		if id == "en" {
			at = 0
		}
		l.entries = slices.Insert(l.entries, at, Entry{ID: id, Name: id, BuiltIn: true})
		l.lists[id] = sync.OnceValue(func() *list { return readLanguage(id) })
	}
	return nil
}

func (l *Library) addFolder(dir string) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("word list folder: %w", err)
	}
	for _, file := range files {
		ext := filepath.Ext(file.Name())
		name := strings.TrimSuffix(file.Name(), ext)
		// Office keeps a hidden "~$" file beside each one it has open.
		hidden := strings.HasPrefix(file.Name(), ".") || strings.HasPrefix(name, "~$")
		if hidden || file.IsDir() || !slices.Contains(importer.Extensions, strings.ToLower(ext)) {
			continue
		}
		id, path := "dir:"+name, filepath.Join(dir, file.Name())
		if l.Has(id) {
			return fmt.Errorf("word list %s: another file is also named %q; rename one", path, name)
		}
		reading, err := readFolderList(path)
		if err != nil {
			return fmt.Errorf("word list %s: %w", path, err)
		}
		l.entries = append(l.entries, Entry{ID: id, Name: name})
		if reading.Encoding.Name != "" {
			l.guesses = append(l.guesses, Guess{path, reading.Encoding})
		}
		read := newList([]string{Standard}, reading.Words, slices.Repeat([]packSet{1}, len(reading.Words)))
		l.lists[id] = func() *list { return read }
	}
	return nil
}

func readFolderList(path string) (importer.Reading, error) {
	data, err := importer.Load(path)
	if err != nil {
		return importer.Reading{}, err
	}
	reading, err := importer.Read(data, importer.Choices{})
	if n := len(reading.Words); err == nil && n < minFolderWords {
		err = ErrFolderTooFew.With(game.Details{N: n, M: minFolderWords})
	}
	return reading, err
}
