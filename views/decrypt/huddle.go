package decrypt

import (
	"html/template"

	"hushword/views"
)

// line is one line of chat.
type line struct {
	Name, Text string
	Mine       bool
}

// presentHuddle also gives a teammate's latest line of this turn, since the chat is below the fold.
func (p presenter) presentHuddle() (peek, chat, talk template.HTML) {
	lines := make([]line, len(p.Huddle.Chat))
	for i, said := range p.Huddle.Chat {
		lines[i] = line{p.c.People.Name(said.Seat), said.Text, said.Seat == p.Seat}
	}
	var fresh line
	if last := len(lines) - 1; last >= p.Huddle.Stale && !lines[last].Mine {
		fresh = lines[last]
	}
	say := p.c.Form(p.May.Talk, "chat", p.Huddle.Spoken, 0, "text")
	return views.Place(p.c, "dc-peek", fresh == line{}, fresh), views.Feed(p.c, "dc-chat", lines), views.Place(p.c, "dc-talk", !say.Offered, say)
}
