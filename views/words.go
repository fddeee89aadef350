package views

import (
	"strings"

	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words"
	"hushword/internal/words/importer"
)

// wordsPanel is the layout of the lobby's part about what will be dealt.
type wordsPanel struct {
	Container
	Summary, Packs, Own, Guests Part
}

type packs struct {
	All    List[words.Pack]
	Count  int
	Choose Form
}

// ownWords is the host's list, and the ways to change it. Nobody else gets any of it.
type ownWords struct {
	Path    string // of the room
	Excerpt deck.Excerpt
	Use     deck.Use // empty with no list
	Remarks List[Message]

	Columns    List[importer.Column]
	Column     int
	Separators List[importer.Separator]
	Separator  importer.Separator
	Encodings  List[importer.Encoding]
	Encoding   string

	Set, Reread Form
}

// guestWords is the words that the viewer has added to the deal, and the host's switch that allows them.
type guestWords struct {
	On   bool
	Mine List[string]
	Most int

	Switch, Add, Retract Form
}

// WordList is the page on which the host edits a list that is too long for the lobby.
type WordList struct {
	Page
	Code   string
	Count  int
	Text   string
	Mixed  bool
	Aside  bool
	MaySet bool // only in the lobby
	Set    Form
}

func (c *Canvas) presentWords() Part {
	return Layout(c, "words-panel", wordsPanel{
		Summary: Region(c, "deal-summary", c.dealSummary()),
		Packs:   Region(c, "packs", c.packs()),
		Own:     Region(c, "own-words", c.ownWords()),
		Guests:  Region(c, "guest-words", c.guestWords()),
	})
}

// packs offers the choice of word packs, unless it would make no difference.
func (c *Canvas) packs() packs {
	next := c.room.Next
	if len(next.Packs) < 2 || next.Blend.Listed == 0 {
		return packs{}
	}
	return packs{ListOf(next.Packs...), next.Listed, c.roomForm(c.room.May.To(room.ChoosePack{}), "pack")}
}

func (c *Canvas) ownWords() ownWords {
	o, own := c.room, c.room.Next.Own
	if !o.May.To(room.SetWords{}) {
		return ownWords{}
	}
	if own.Count == 0 {
		own.Use = ""
	}
	return ownWords{
		Path: c.view.Path, Excerpt: o.Next.Excerpt, Use: own.Use,
		Remarks:   ListOf(ReadingNotes(importer.Reading{Remarks: own.Remarks, Encoding: own.Encoding})...),
		Encodings: ListOf(own.Encodings...), Encoding: own.Encoding.Name,
		Columns: ListOf(own.Columns...), Column: own.Column, Separators: ListOf(own.Separators...), Separator: own.Separator,
		Set:    c.Form(true, "words", own.Edition, own.Edition, "words"),
		Reread: c.Form(own.SourceBytes > 0, "reread", own.Edition, own.Edition, "words"),
	}
}

// Text is what the box holds: a refused list, or else the room's.
func (w ownWords) Text() string {
	if w.Set.Problem != nil && w.Set.Typed("words") != "" {
		return w.Set.Typed("words")
	}
	return w.Excerpt.Text
}

// Long reports whether the room has a list that the box cannot hold.
func (w ownWords) Long() bool { return w.Excerpt.First != "" && w.Excerpt.Text == "" }

// Aside reports whether the room has a list that it does not play.
func (w ownWords) Aside() bool { return w.Use == deck.Unused }

// Mixed reports whether the room has a list that it does not play on its own.
func (w ownWords) Mixed() bool { return w.Use == deck.Mixed || w.Aside() }

// Ticked reports whether a box is ticked, given how it starts out.
func (w ownWords) Ticked(field string, atFirst bool) bool {
	if w.Set.Problem != nil {
		return w.Set.Typed(field) != ""
	}
	return atFirst
}

// AllSeparators lists the ways in which a list can be parted.
func (ownWords) AllSeparators() []importer.Separator { return importer.AllSeparators }

// AllEncodings lists the encodings that a file can be read in.
func (ownWords) AllEncodings() []string { return importer.CommonEncodings }

// Accept lists the kinds of file that the browser should offer.
func (ownWords) Accept() string { return strings.Join(importer.Extensions, ",") + ",text/*" }

func (c *Canvas) guestWords() guestWords {
	may, next := c.room.May, c.room.Next
	g := guestWords{On: next.GuestsAdd, Most: deck.MaxGuestWords, Switch: c.roomForm(may.To(room.LetGuestsAdd{}), "guests")}
	if next.GuestsAdd {
		g.Mine = ListOf(next.MyWords...)
		g.Add = c.roomForm(may.To(room.AddWords{}), "contribute", "entry")
		g.Retract = c.roomForm(len(next.MyWords) > 0, "retract")
	}
	return g
}
