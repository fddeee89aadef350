package words

import (
	"embed"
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

//go:embed lists/*.txt
var builtIn embed.FS

// minFolderWords is a board of Secret Codes: a list offered to every room must suit both games.
const minFolderWords = 25

// Library is the lists that every room may choose from. It is safe for concurrent use.
type Library struct {
	entries []Entry
	lists   map[string]func() *List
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
	l := &Library{lists: map[string]func() *List{}}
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

// Get returns the list with this id, or nil.
func (l *Library) Get(id string) *List {
	if load := l.lists[id]; load != nil {
		return load()
	}
	return nil
}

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
		// A language that nobody plays takes no memory. Tests keep the files clean.
		l.lists[id] = sync.OnceValue(func() *List {
			data, _ := builtIn.ReadFile("lists/" + file.Name()) // It was listed, so it is there.
			return NewList(strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }))
		})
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
		if l.lists[id] != nil {
			return fmt.Errorf("word list %s: another file is also named %q; rename one", path, name)
		}
		list, err := readFolderList(path)
		if err != nil {
			return fmt.Errorf("word list %s: %w", path, err)
		}
		l.entries = append(l.entries, Entry{ID: id, Name: name})
		l.lists[id] = func() *List { return list }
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
	list, _, err := Parse(data)
	if err != nil {
		return nil, err
	}
	if list.Len() < minFolderWords {
		return nil, ErrFolderTooFew.With(game.Details{N: list.Len(), M: minFolderWords})
	}
	return list, nil
}
