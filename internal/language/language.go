// Package language owns what differs between languages besides their messages and word lists:
// one profile for each, which is a file in the folder profiles. docs/languages.md describes its fields.
package language

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"
)

//go:embed profiles
var files embed.FS

// general names the profile of whatever has none. It is BCP 47's tag for an undetermined language.
const general = "und"

// Profile is how one language is written and compared. The whole process shares it, so nobody may change it.
type Profile struct {
	Direction string   // "ltr" or "rtl"
	Scripts   []script // that it is written in
	Separator string   // between the names or words of a list
	Computer  bool     // a computer can play with its words

	Spaced  bool     // its words are set apart by spaces
	Vowels  string   // a long word gets a hyphen before a syllable; without vowels, it gets none
	Onsets  []string // groups of consonants that begin a syllable together
	Accents bool     // marks on its letters make no difference to a clue,
	Apart   string   // except on these letters
	Folds   folds

	Articles    []string // that are written as part of a word, the plain one first
	Plurals     []pluralRule
	OnlyPlurals map[string]string `toml:"only-plurals"`

	// These are in the general profile alone.
	Ignored  string // characters that make no difference to a word
	ByScript []struct {
		Scripts []script
		Profile string
	} `toml:"by-script"`
}

// profiles are each read on first use, so an unused language costs no memory.
var profiles = findProfiles()

func findProfiles() map[string]func() *Profile {
	names, _ := fs.Glob(files, "profiles/*.toml") // The pattern is valid.
	found := map[string]func() *Profile{}
	for _, name := range names {
		found[strings.TrimSuffix(path.Base(name), ".toml")] = sync.OnceValue(func() *Profile { return mustRead(name) })
	}
	return found
}

// mustRead panics at a fault in an embedded file. A test reads them all.
func mustRead(name string) *Profile {
	var p Profile
	read, err := toml.DecodeFS(files, name, &p)
	if err != nil || len(read.Undecoded()) > 0 {
		panic(fmt.Sprintf("%s: error %v, unknown fields %v", name, err, read.Undecoded()))
	}
	return &p
}

// Of returns a language's profile, or the general one if it has none.
func Of(id string) *Profile {
	if read, known := profiles[id]; known {
		return read()
	}
	return General()
}

// General returns the profile of text whose language is not known.
func General() *Profile { return profiles[general]() }

// For returns the profile that applies to a letter among this language's words. A letter of a script
// that the language does not use, as in a room's own words, goes by the usual language of that script.
func (p *Profile) For(letter rune) *Profile {
	if p.Writes(letter) {
		return p
	}
	for _, usual := range General().ByScript {
		if inScripts(letter, usual.Scripts) {
			return Of(usual.Profile)
		}
	}
	return General()
}

// Writes reports whether a letter is of one of the language's scripts.
func (p *Profile) Writes(letter rune) bool { return inScripts(letter, p.Scripts) }

// RightToLeft reports whether the language's lines run that way.
func (p *Profile) RightToLeft() bool { return p.Direction == "rtl" }

// CountsApart reports whether a letter with a mark is another letter than the one without.
func (p *Profile) CountsApart(letter string) bool {
	return strings.Contains(p.Apart, letter) || strings.Contains(General().Apart, letter)
}

// Fold returns the letter that this one is compared as.
func (p *Profile) Fold(letter rune) rune {
	if folded, ok := p.Folds[letter]; ok {
		return folded
	}
	if folded, ok := General().Folds[letter]; ok {
		return folded
	}
	return letter
}

// script is written in a file by its name in Unicode.
type script struct{ letters *unicode.RangeTable }

func (s *script) UnmarshalText(name []byte) error {
	if s.letters = unicode.Scripts[string(name)]; s.letters == nil {
		return fmt.Errorf("there is no script %q", name)
	}
	return nil
}

func inScripts(r rune, scripts []script) bool {
	for _, s := range scripts {
		if unicode.Is(s.letters, r) {
			return true
		}
	}
	return false
}

// folds are written in a file as pairs of letters, such as "ىي ةه": the first of each is compared as the second.
type folds map[rune]rune

func (f *folds) UnmarshalText(pairs []byte) error {
	*f = folds{}
	for pair := range strings.FieldsSeq(string(pairs)) {
		letters := []rune(pair)
		if len(letters) != 2 {
			return fmt.Errorf("%q is not two letters", pair)
		}
		(*f)[letters[0]] = letters[1]
	}
	return nil
}

// ending is a regular expression for the end of a word.
type ending struct{ *regexp.Regexp }

func (e *ending) UnmarshalText(pattern []byte) (err error) {
	e.Regexp, err = regexp.Compile(string(pattern) + "$")
	return err
}
