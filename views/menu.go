package views

import (
	"html/template"

	"hushword/internal/game"
)

// menu is the layout of what a player can do at any time.
type menu struct {
	Links, Rename, Redeal, HostTools, Leave template.HTML
	Open                                    bool // it holds a refusal
}

type menuLinks struct {
	Address
	Transfer Form
}

type rename struct {
	Name string
	Form Form
}

type hostTools struct {
	Others                              List[namedSeat]
	Lock, Unlock, HandOver, Remove, End Form
}

// namedSeat is a player whom a form can name.
type namedSeat struct {
	Seat game.Seat
	Name string
}

func (c *Canvas) presentMenu() template.HTML {
	o, may := c.room, c.room.May
	tools := hostTools{
		Lock: c.roomForm(may.Lock, "lock"), Unlock: c.roomForm(may.Unlock, "unlock"), End: c.roomForm(may.End, "end"),
		HandOver: c.roomForm(may.HandOver, "host"), Remove: c.roomForm(may.Remove, "remove"),
	}
	for _, p := range o.People {
		if may.Remove && !p.Gone && p.Seat != o.You.Seat {
			tools.Others.Add(namedSeat{p.Seat, p.Name})
		}
	}
	name := rename{o.You.Name, c.roomForm(may.Rename, "rename", "name")}
	return Layout(c, "menu", menu{
		Open:      name.Form.Problem != nil,
		Links:     Layout(c, "menu-links", menuLinks{c.view.Address, c.roomForm(may.OfferTransfer, "transfer")}),
		Leave:     Layout(c, "menu-leave", c.roomForm(may.Leave, "leave")),
		Rename:    Region(c, "rename", name),
		Redeal:    Region(c, "redeal", c.roomForm(may.Redeal, "redeal")),
		HostTools: Region(c, "host-tools", tools) + c.presentDoorTools(),
	})
}
