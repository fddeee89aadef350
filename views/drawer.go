package views

// drawer is the layout of the chats: the viewer's side's, and the whole room's.
type drawer struct {
	Container
	Peek, SideChat, TableTalk, Latest Part
	Open                              bool // it holds a refusal
}

// peek is the line that shows while the drawer is shut.
type peek struct {
	Line    chatLine
	Private bool // it is from the side's chat
}

func (c *Canvas) presentDrawer(side SideChat) Part {
	o := c.room
	tableTalk := o.Door == nil && !o.Kind.Private && !o.Talk.Off
	switch {
	case c.view.TV && tableTalk:
		return c.presentLatest(o.Talk.Reactions)
	case c.view.TV, !tableTalk && side == SideChat{}:
		return Part{}
	}
	var layout drawer
	var shown peek
	latest := o.Talk.Lines[max(0, len(o.Talk.Lines)-1):]
	if side != (SideChat{}) {
		layout.SideChat = c.presentSideChat(side)
		if last := len(o.Chat.Lines) - 1; last >= 0 && o.Chat.Lines[last].Step >= side.FreshFrom {
			shown = peek{c.chatLine(o.Chat.Lines[last]), true}
		}
	}
	if tableTalk {
		if !shown.Private && len(latest) > 0 {
			shown.Line = c.chatLine(latest[0])
		}
		layout.TableTalk, layout.Latest = c.presentTableTalk(), c.presentLatest(latest)
	}
	layout.Peek = Region(c, "peek", shown)
	layout.Open = c.view.Problem != nil && (c.view.Problem.Action == "chat" || c.view.Problem.Action == "say")
	return Layout(c, "drawer", layout)
}
