package views

import (
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

// SideChat is how a game words the chat of the viewer's side. The zero SideChat is none.
type SideChat struct {
	Audience Message // who reads it
	Silenced Message // stands in place of the form while the game forbids writing
	// FreshFrom is the step from which its lines are news, and are shown on the shut drawer.
	FreshFrom int
}

// sideChat is the layout of a side's chat.
type sideChat struct {
	Container
	Team        Team
	Audience    Message
	Lines, Form Part
}

type chatLine struct {
	Name, Text string
	Mine       bool
	Character  string
	Reaction   reaction // in place of Text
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
		speaker := c.People.Get(line.Seat)
		shown.Name, shown.Character = speaker.Name, speaker.Character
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

func (c *Canvas) presentSideChat(wording SideChat) Part {
	chat, you := c.room.Chat, c.room.You
	form := chatForm{c.Form(c.room.May.To(room.Chat{}), "chat", chat.NextBy(you.Seat), 0, "text"), wording.Silenced, Say("chat.label"), Say("send")}
	return Layout(c, "side-chat", sideChat{
		Team: c.Team(you.Side), Audience: wording.Audience, Lines: Feed(c, "chat", c.chatLines(chat)), Form: Region(c, "chat-form", form),
	})
}
