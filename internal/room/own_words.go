package room

import (
	"strings"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Use is how a room plays the host's own words.
type Use string

// The uses.
const (
	Alone  Use = "alone"
	Mixed  Use = "mixed"
	Unused Use = "unused"
)

// Uses lists them in the order in which they are offered.
var Uses = [...]Use{Alone, Mixed, Unused}

// OwnWords describes the host's list. The whole of it is read only for a deal, or when the host asks.
type OwnWords struct {
	Count   int `json:"count"`
	Use     Use `json:"use"`
	Edition int `json:"edition"` // how many lists the room has had

	// How it was read, and how else it could be. These are for the host alone.
	Remarks     []words.Remark    `json:"remarks,omitempty"`
	Columns     []words.Column    `json:"columns,omitempty"`
	Column      int               `json:"column,omitempty"`
	Separators  []words.Separator `json:"separators,omitempty"`
	Separator   words.Separator   `json:"separator,omitempty"`
	SourceBytes int               `json:"source,omitempty"` // the size of the file, while it is kept
}

// OwnList is the host's list as it is stored.
type OwnList struct {
	Words  []string
	Source []byte // the file, kept only while it could be read in another way
}

// Excerpt is as much of the host's list as the lobby shows.
type Excerpt struct {
	First string // a few entries
	Text  string // the whole list to edit, or empty if it is too long for that
}

const (
	// ExcerptBytes is how much of the start of a list an Excerpt is made from.
	ExcerptBytes = 4000
	firstEntries = 12
	maxColumns   = 12
)

// excerptOf takes a list's count and its start, which may end in part of an entry beyond ExcerptBytes.
func excerptOf(start []string, count int) Excerpt {
	fitting, size := 0, 0
	for fitting < len(start) && size+len(start[fitting]) < ExcerptBytes {
		size += len(start[fitting]) + len("\n")
		fitting++
	}
	excerpt := Excerpt{First: strings.Join(start[:min(fitting, firstEntries)], " · ")}
	if count > min(fitting, firstEntries) {
		excerpt.First += " …"
	}
	if fitting == count {
		excerpt.Text = words.NewList(start).Text()
	}
	return excerpt
}

// OwnWordsFor describes the host's list to the host, and refuses anyone else.
func (s *State) OwnWordsFor(caller Caller) (OwnWords, error) {
	if err := (rule{who: forHost, when: always}).allows(s, s.bySession(caller.session)); err != nil {
		return OwnWords{}, err
	}
	if s.settings.Own.Count == 0 {
		return OwnWords{}, ErrNoOwnWords
	}
	return s.settings.Own, nil
}

// SetWords replaces the host's own list with one that has been read already.
type SetWords struct {
	Edition int // the OwnWords.Edition that it replaces, so that a repeat is known
	Reading words.Reading
	Source  []byte // what was read, if the host may have it read in another way
	Mix     bool
}

func (SetWords) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd SetWords) apply(c *change) error {
	if cmd.Edition != c.settings.Own.Edition {
		return game.ErrStale
	}
	read := cmd.Reading
	own := OwnWords{Count: read.List.Len(), Use: Alone, Edition: cmd.Edition + 1, Remarks: read.Remarks}
	list := OwnList{Words: read.List.Words()}
	if cmd.Mix {
		own.Use = Mixed
	}
	if cmd.Source != nil && (len(read.Columns) > 1 || len(read.Separators) > 1) {
		own.Columns, own.Column = read.Columns[:min(len(read.Columns), maxColumns)], read.Column
		own.Separators, own.Separator = read.Separators, read.Separator
		list.Source, own.SourceBytes = cmd.Source, len(cmd.Source)
	}
	c.settings.Own = own
	if n := c.wordCount(); n < c.game.Words {
		return ErrListTooFew.With(game.Details{N: n, M: c.game.Words})
	}
	c.Deck.Own = list.Words
	c.excerpt, c.result.Writes.OwnList = excerptOf(list.Words, own.Count), &list
	return nil
}
