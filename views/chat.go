package views

import (
	"hushword/internal/room"
)

// Chat is the parts of a side's chat, for a game to place on its board.
type Chat struct{ Peek, Lines, Form Part }

type chatLine struct {
	Name, Text string
	Mine       bool
}

// chatPeek repeats a teammate's latest line, for screens on which the chat is scrolled out of sight.
type chatPeek struct {
	Name, Text string
	Title      Message
}

type chatForm struct {
	Send     Form
	Silenced Message
}

// Chat draws the chat of the viewer's side, under the game's title for it. Lines said before the
// step freshFrom get no peek, and silenced stands in place of the form while the game forbids writing.
func (c *Canvas) Chat(title, silenced Message, freshFrom int) Chat {
	chat, you := c.room.Chat, c.room.You.Seat
	lines := make([]chatLine, len(chat.Lines))
	for i, line := range chat.Lines {
		lines[i] = chatLine{c.People.Name(line.Seat), line.Text, line.Seat == you}
	}
	var peek chatPeek
	if last := len(lines) - 1; last >= 0 && chat.Lines[last].Step >= freshFrom && !lines[last].Mine {
		peek = chatPeek{lines[last].Name, lines[last].Text, title}
	}
	form := chatForm{c.Form(c.room.May.To(room.Chat{}), "chat", chat.NextBy(you), 0, "text"), silenced}
	return Chat{Region(c, "chat-peek", peek), Feed(c, "chat", lines), Region(c, "chat-form", form)}
}
