package views

import (
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

// Chat is the parts of a side's chat, for a game to place on its board.
type Chat struct{ Peek, Lines, Form Part }

type chatLine struct {
	Name, Text string
	Mine       bool
	Character  string   // in table talk
	Reaction   reaction // in place of Text
}

// chatPeek repeats a teammate's latest line, for screens on which the chat is scrolled out of sight.
type chatPeek struct {
	Name, Text string
	Title      Message
}

type chatForm struct {
	Send     Form
	Silenced Message
	// Label and Button say who will read the line.
	Label, Button Message
}

func (c *Canvas) chatLine(line talk.Line) chatLine {
	shown := chatLine{Name: line.Name, Text: line.Text, Mine: line.Seat == c.room.You.Seat, Character: line.Character, Reaction: reaction(line.Reaction)}
	if line.Side != 0 {
		shown.Name = c.People.Name(line.Seat)
	}
	return shown
}

func (c *Canvas) chatLines(chat talk.Chat) []chatLine {
	lines := make([]chatLine, len(chat.Lines))
	for i, line := range chat.Lines {
		lines[i] = c.chatLine(line)
	}
	return lines
}

// InChat reports whether the viewer's side has a chat, which they read.
func (c *Canvas) InChat() bool { return c.room.InChat }

// Chat draws the chat of the viewer's side, under the game's title for it. Lines said before the
// step freshFrom get no peek, and silenced stands in place of the form while the game forbids writing.
func (c *Canvas) Chat(title, silenced Message, freshFrom int) Chat {
	chat, you := c.room.Chat, c.room.You.Seat
	lines := c.chatLines(chat)
	var peek chatPeek
	if last := len(lines) - 1; last >= 0 && chat.Lines[last].Step >= freshFrom && !lines[last].Mine {
		peek = chatPeek{lines[last].Name, lines[last].Text, title}
	}
	form := chatForm{c.Form(c.room.May.To(room.Chat{}), "chat", chat.NextBy(you), 0, "text"), silenced, Say("chat.label"), Say("send")}
	return Chat{Region(c, "chat-peek", peek), Feed(c, "chat", lines), Region(c, "chat-form", form)}
}
