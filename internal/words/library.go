package words

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hushword/internal/game"
)

// minFolderWords is a board of Secret Codes: a list offered to every room must suit both games.
const minFolderWords = 25

// Library is the lists that every room may choose from. It is safe for concurrent use.
type Library struct {
	entries []Entry
	shelves map[string]func() *shelf
}

// Entry names one list of a library.
type Entry struct {
	ID, Name string
	BuiltIn  bool
}

// Open returns the built-in lists and, unless dir is empty, each .txt, .csv and
// .tsv file in dir. An error names the file at fault, and wraps a *game.Refusal
// if the fault is in what the file holds.
func Open(dir string) (*Library, error) {
	l := &Library{shelves: map[string]func() *shelf{}}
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

// Has reports whether there is a list with this id. The other methods take only ids that there are.
func (l *Library) Has(id string) bool { return l.shelves[id] != nil }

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
		// A language that nobody plays takes no memory.
		l.shelves[id] = sync.OnceValue(func() *shelf { return readLanguage(id) })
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
		if hidden || file.IsDir() || !slices.Contains([]string{".txt", ".csv", ".tsv"}, strings.ToLower(ext)) {
			continue
		}
		id, path := "dir:"+name, filepath.Join(dir, file.Name())
		if l.Has(id) {
			return fmt.Errorf("word list %s: another file is also named %q; rename one", path, name)
		}
		list, err := readFolderList(path)
		if err != nil {
			return fmt.Errorf("word list %s: %w", path, err)
		}
		l.entries = append(l.entries, Entry{ID: id, Name: name})
		whole := newShelf([]string{Standard}, list.Words(), slices.Repeat([]packSet{1}, list.Len()))
		l.shelves[id] = func() *shelf { return whole }
	}
	return nil
}

func readFolderList(path string) (*List, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	if err = errors.Join(err, f.Close()); err != nil {
		return nil, err
	}
	reading, err := Read(data, Choices{})
	if err != nil {
		return nil, err
	}
	list := reading.List
	if list.Len() < minFolderWords {
		return nil, ErrFolderTooFew.With(game.Details{N: list.Len(), M: minFolderWords})
	}
	return list, nil
}
