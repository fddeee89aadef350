package decrypt

import (
	"html"
	"html/template"

	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// A view has the latest lines that fit both limits, since each new line pushes them all.
const (
	shownLines = 30
	shownBytes = 3500
)

// line is one line of chat.
type line struct {
	Index      int
	Name, Text string
	Mine       bool
}

// talk is the forms for chat and notes. Someone who knows the code has neither.
type talk struct {
	Say, Note views.Form
	Column    int // chosen in a refused note
}

// erasers is the team's notes, for someone who may erase them.
type erasers struct {
	Form  views.Form
	Notes [rules.Keywords]string
}

// eraser is the form that erases one note.
type eraser struct {
	Form   views.Form
	Column int
	Note   string
}

// All returns a form for each column that has a note.
func (e erasers) All() (all []eraser) {
	for i, note := range e.Notes {
		if note != "" {
			form := e.Form
			form.Turn = i + 1 // for an id of its own
			all = append(all, eraser{form, i + 1, note})
		}
	}
	return all
}

func (p presenter) presentErasers() template.HTML {
	var offered erasers
	if p.May.Talk && p.Huddle.Notes != offered.Notes {
		offered = erasers{p.c.Form(true, "erase", 0, 0), p.Huddle.Notes}
	}
	return views.Place(p.c, "dc-erasers", !offered.Form.Offered, offered)
}

// presentHuddle also gives the latest line alone, since the chat is below the fold.
func (p presenter) presentHuddle() (peek, chat, forms template.HTML) {
	var lines views.List[line]
	var latest line
	for i := p.firstShown(); i < len(p.Huddle.Chat); i++ {
		said := p.Huddle.Chat[i]
		latest = line{Name: p.c.People.Name(said.Seat), Text: said.Text}
		lines.Add(line{i, latest.Name, latest.Text, said.Seat == p.Seat})
	}
	offered := talk{Say: p.c.Form(p.May.Talk, "chat", p.Huddle.Spoken, 0, "text"), Note: p.c.Form(p.May.Talk, "note", 0, 0, "note")}
	if refused := offered.Note.Problem; refused != nil {
		offered.Column = views.Number(refused.Typed, "column")
	}
	return views.Region(p.c, "dc-peek", latest), views.Region(p.c, "dc-chat", lines), views.Place(p.c, "dc-talk", !p.May.Talk, offered)
}

func (p presenter) firstShown() int {
	chat := p.Huddle.Chat
	first, space := len(chat), shownBytes
	for first > 0 && len(chat)-first < shownLines && space > 0 {
		first--
		space -= len(html.EscapeString(p.c.People.Name(chat[first].Seat))) + len(html.EscapeString(chat[first].Text))
	}
	return first
}
