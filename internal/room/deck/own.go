package deck

import (
	"slices"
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

// Own describes the host's list. The whole of it is read only for a deal, or when the host asks.
type Own struct {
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

// InPlay reports whether deals draw on the list.
func (o Own) InPlay() bool { return o.Use == Alone || o.Use == Mixed }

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

// ExcerptOf takes a list's count and its start, which may end in part of an entry beyond ExcerptBytes.
func ExcerptOf(start []string, count int) Excerpt {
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

// Upload is a list of the host's that has been read already.
type Upload struct {
	Edition int // the Own.Edition that it replaces, so that a repeat is known
	Reading importer.Reading
	Source  []byte // what was read, if the host may have it read in another way
	Kept    int    // how many of the first words are not from Source
	Chosen  ChosenColumn
	Mix     bool
	Aside   bool // the list stays set aside, whatever Mix says
}

// WithOwn replaces the host's list. It returns the next deck, and the list as it is to be stored.
func (d Dealer) WithOwn(upload Upload) (Deck, OwnList, error) {
	if upload.Edition != d.Own.Edition {
		return d.Deck, OwnList{}, game.ErrStale
	}
	read := upload.Reading
	own := Own{Count: len(read.Words), Use: Alone, Edition: upload.Edition + 1, Remarks: read.Remarks, Encoding: read.Encoding, Chosen: upload.Chosen}
	list := OwnList{Words: read.Words}
	if upload.Aside {
		own.Use = Unused
	} else if upload.Mix {
		own.Use = Mixed
	}
	if upload.Source != nil && (len(read.Columns) > 1 || len(read.Separators) > 1 || len(read.Encodings) > 1) {
		own.Columns, own.Column = read.Columns[:min(len(read.Columns), maxColumns)], read.Column
		own.Separators, own.Separator = read.Separators, read.Separator
		own.Encodings, own.Kept = read.Encodings, upload.Kept
		list.Source, own.SourceBytes = upload.Source, importer.Weight(upload.Source)
	}
	d.Own = own
	if short := d.Missing(); short != nil {
		return d.Deck, list, ErrListTooFew.With(short.Details)
	}
	return d.Deck, list, nil
}

// WithUse plays the host's list in another way.
func (d Deck) WithUse(use Use) (Deck, error) {
	if d.Own.Count == 0 || !slices.Contains(Uses[:], use) {
		return d, game.ErrNoSuchOption
	}
	d.Own.Use = use
	return d, nil
}
