package room

import (
	"strings"

	"hushword/internal/game"
	"hushword/internal/words/importer"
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
	Remarks     []importer.Remark    `json:"remarks,omitempty"`
	Columns     []importer.Column    `json:"columns,omitempty"`
	Column      int                  `json:"column,omitempty"`
	Separators  []importer.Separator `json:"separators,omitempty"`
	Separator   importer.Separator   `json:"separator,omitempty"`
	Encodings   []importer.Encoding  `json:"encodings,omitempty"`
	Encoding    importer.Encoding    `json:"encoding,omitzero"`
	Kept        int                  `json:"kept,omitempty"` // how many of the first words are not from the file
	Chosen      ChosenColumn         `json:"chosen,omitzero"`
	SourceBytes int                  `json:"source,omitempty"` // the importer.Weight of the file, while it is kept
}

// ChosenColumn is the column that the host last chose. It holds for later tables with the same layout.
type ChosenColumn struct {
	Number int    `json:"number"`
	Layout string `json:"layout"`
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
		excerpt.Text = importer.Text(start)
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
	Reading importer.Reading
	Source  []byte // what was read, if the host may have it read in another way
	Kept    int    // how many of the first words are not from Source
	Chosen  ChosenColumn
	Mix     bool
	Aside   bool // the list stays set aside, whatever Mix says
}

func (SetWords) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd SetWords) apply(c *change) error {
	if cmd.Edition != c.settings.Own.Edition {
		return game.ErrStale
	}
	read := cmd.Reading
	own := OwnWords{Count: len(read.Words), Use: Alone, Edition: cmd.Edition + 1, Remarks: read.Remarks, Encoding: read.Encoding, Chosen: cmd.Chosen}
	list := OwnList{Words: read.Words}
	if cmd.Aside {
		own.Use = Unused
	} else if cmd.Mix {
		own.Use = Mixed
	}
	if cmd.Source != nil && (len(read.Columns) > 1 || len(read.Separators) > 1 || len(read.Encodings) > 1) {
		own.Columns, own.Column = read.Columns[:min(len(read.Columns), maxColumns)], read.Column
		own.Separators, own.Separator = read.Separators, read.Separator
		own.Encodings, own.Kept = read.Encodings, cmd.Kept
		list.Source, own.SourceBytes = cmd.Source, importer.Weight(cmd.Source)
	}
	c.settings.Own = own
	if n := c.wordCount(); n < c.game.Words {
		return ErrListTooFew.With(game.Details{N: n, M: c.game.Words})
	}
	c.Deck.Own = list.Words
	c.excerpt, c.result.Writes.OwnList = excerptOf(list.Words, own.Count), &list
	return nil
}
