package views

import (
	"html/template"

	"hushword/internal/room"
	"hushword/internal/words"
)

// wordsPanel is the layout of the lobby's part about what will be dealt.
type wordsPanel struct{ Blend, Packs, Own, Guests template.HTML }

type packs struct {
	All    List[words.Pack]
	Count  int
	Choose Form
}

// ownWords is the host's list, and the ways to change it. Nobody else gets any of it.
type ownWords struct {
	Path    string // of the room
	Excerpt room.Excerpt
	Mixed   bool
	Remarks List[Message]

	Columns    List[words.Column]
	Column     int
	Separators List[words.Separator]
	Separator  words.Separator

	Set, Reread Form
}

// guestWords is the viewer's own words in the hat, and the host's switch.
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
	MaySet bool // only in the lobby
	Set    Form
}

func (c *Canvas) presentWords() template.HTML {
	return Layout(c, "words-panel", wordsPanel{
		Blend:  Region(c, "blend", c.blend()),
		Packs:  Region(c, "packs", c.packs()),
		Own:    Region(c, "own-words", c.ownWords()),
		Guests: Region(c, "guest-words", c.guestWords()),
	})
}

// packs are left out where they would make no difference.
func (c *Canvas) packs() packs {
	next := c.room.Next
	if len(next.Packs) < 2 || next.Blend.Listed == 0 {
		return packs{}
	}
	return packs{ListOf(next.Packs...), next.Listed, c.roomForm(c.room.May.ChoosePack, "pack")}
}

func (c *Canvas) ownWords() ownWords {
	o, own := c.room, c.room.Next.Own
	if !o.May.SetWords {
		return ownWords{}
	}
	return ownWords{
		Path: c.view.Path, Excerpt: o.Next.Excerpt, Mixed: own.Count > 0 && own.Use != room.Alone, Remarks: ListOf(Remarks(own.Remarks)...),
		Columns: ListOf(own.Columns...), Column: own.Column, Separators: ListOf(own.Separators...), Separator: own.Separator,
		Set:    c.Form(true, "words", own.Edition, own.Edition, "words"),
		Reread: c.Form(len(own.Columns) > 1 || len(own.Separators) > 1, "reread", own.Edition, own.Edition, "words"),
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

// Ticked reports whether a box is ticked, given how it starts out.
func (w ownWords) Ticked(field string, atFirst bool) bool {
	if w.Set.Problem != nil {
		return w.Set.Typed(field) != ""
	}
	return atFirst
}

// AllSeparators lists the ways in which a list can be parted.
func (ownWords) AllSeparators() []words.Separator { return words.AllSeparators }

func (c *Canvas) guestWords() guestWords {
	may, next := c.room.May, c.room.Next
	g := guestWords{On: next.GuestsAdd, Most: room.MaxGuestWords, Switch: c.roomForm(may.LetGuestsAdd, "guests")}
	if next.GuestsAdd {
		g.Mine = ListOf(next.MyWords...)
		g.Add = c.roomForm(may.AddWords, "contribute", "entry")
		g.Retract = c.roomForm(len(next.MyWords) > 0, "retract")
	}
	return g
}
