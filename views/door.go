package views

import (
	"hushword/internal/room"
)

// door is what a stranger sees.
type door struct {
	Code, Game, Title string
	Running           bool
	Returning         bool // offer the way back to a seat
	NoSeat            bool
	Private           bool
	Reclaim           reclaim
	Join              Form
}

func (c *Canvas) presentDoor() (Part, status) {
	o := c.room
	if o.Door.Uninvited {
		return c.presentClosedDoor()
	}
	d := door{
		Title: o.Title,
		Code:  c.view.Code, Game: o.Game.ID, Running: o.Running(), NoSeat: o.Door.NoSeat, Private: o.Kind.Private,
		Returning: o.May.To(room.Claim{}) || o.Running() && o.Pending == nil && o.Door.MayAsk,
		Reclaim:   c.reclaim(), Join: c.joinForm(),
	}
	prompt := Say("door.prompt.name")
	switch {
	case o.Door.Shut != nil:
		prompt = c.language.views.Complain(o.Door.Shut).Message
	case d.Running:
		prompt = Say("door.prompt.running")
	}
	return Region(c, "door", d), status{Prompt: prompt}
}

func (c *Canvas) joinForm() Form {
	join := c.roomForm(c.room.May.To(room.Join{}), "join", "name")
	join.FixedID = true // A deal must not wipe a half-typed name.
	return join.Prefilled("name", c.view.KnownName)
}

// closedDoor is what a stranger sees who has only a named room's code.
type closedDoor struct {
	Join, Televise Form
	Check          int // on a television that waits to be let in
}

func (c *Canvas) presentClosedDoor() (Part, status) {
	o := c.room
	d := closedDoor{Join: c.joinForm(), Televise: c.roomForm(o.Door.MayAsk, "televise")}
	prompt := Say("invite.needed")
	switch {
	case o.Door.Shut != nil:
		prompt = c.language.views.Complain(o.Door.Shut).Message
	case c.view.TV && o.Pending != nil:
		prompt, d.Check = Say("invite.tv.waiting"), o.Pending.Check
	case c.view.TV:
		prompt = Say("invite.tv.needed")
	}
	return Region(c, "closed-door", d), status{Prompt: prompt}
}

// doorTools is the host's part of the menu for keeping people out.
type doorTools struct {
	Container
	Keeping                 Part
	Watchers                int
	RemoveWatchers, Readmit Form
}

func (c *Canvas) presentDoorTools() Part {
	o := c.room
	tools := doorTools{
		Keeping: c.presentKeeping(true), Watchers: o.Watchers,
		RemoveWatchers: c.Form(o.May.To(room.RemoveWatchers{}), "clear", o.Arrivals, 0), Readmit: c.roomForm(o.May.To(room.Readmit{}), "readmit"),
	}
	return Region(c, "door-tools", tools)
}
