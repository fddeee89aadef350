package views

import (
	"hushword/internal/game"
	"hushword/internal/room"
)

// menu is the layout of what a player can do at any time.
type menu struct {
	Container
	Links, Rename, Redeal, HostTools, Talk, DoorTools, Leave Part
	Open                                                     bool // it holds a refusal
}

type menuLinks struct {
	Address
	Privacy  privacy
	Transfer Form
	Past     bool // the room has dealt an earlier game
}

// privacy is shown in place of the invitation in a private room, with the form that opens the room.
type privacy struct {
	Private bool
	Open    Form
}

func (c *Canvas) privacy(where string) privacy {
	p := privacy{c.room.Kind.Private, c.roomForm(c.room.Kind.Private && c.room.May.To(room.Unlock{}), "unlock")}
	p.Open.Name += "-" + where
	return p
}

type leave struct {
	Form
	ForGood bool // nobody can come into a private room, not even the player who left it
}

type redeal struct {
	Form
	LimitsWords bool // a seated computer may not know the room's words
}

type hostTools struct {
	Others                              List[namedSeat]
	Lock, Unlock, HandOver, Remove, End Form
	FirstTry                            bool // at a daily board, which ending gives up
}

// namedSeat is a player whom a form can name.
type namedSeat struct {
	Seat game.Seat
	Name string
}

// personChoice is a list of the others, in which nobody is chosen at first.
type personChoice struct {
	Field  Field
	Others List[namedSeat]
}

// Choice returns the list of people in one of the forms.
func (t hostTools) Choice(form Form) personChoice {
	field := form.Field("player")
	if field.Complaint != nil && field.Typed == "" {
		field.Complaint = &Complaint{Message: Say("refuse.nobody-chosen"), Field: field.Name}
	}
	field.Typed = "" // Whoever was refused is not in the list.
	return personChoice{field, t.Others}
}

func (c *Canvas) presentMenu() Part {
	o, may := c.room, c.room.May
	tools := hostTools{
		Lock: c.roomForm(may.To(room.Lock{}), "lock"), Unlock: c.roomForm(may.To(room.Unlock{}) && o.Locked, "unlock"), End: c.roomForm(may.To(room.End{}), "end"),
		HandOver: c.roomForm(may.To(room.HandOver{}), "host", "player"), Remove: c.roomForm(may.To(room.Remove{}), "remove", "player"),
		FirstTry: o.Daily.FirstTry(),
	}
	for _, p := range o.People {
		if may.To(room.Remove{}) && !p.Gone && p.Seat != o.You.Seat && (!p.Computer || p.StandIn) {
			tools.Others.Add(namedSeat{p.Seat, p.Name})
		}
	}
	name := c.roomForm(may.To(room.Rename{}), "rename", "name")
	return Layout(c, "menu", menu{
		Open:      name.Problem != nil || tools.HandOver.Problem != nil || tools.Remove.Problem != nil,
		Links:     Layout(c, "menu-links", menuLinks{c.view.Address, c.privacy("menu"), c.roomForm(may.To(room.OfferTransfer{}), "transfer"), o.Match > 1}),
		Leave:     Layout(c, "menu-leave", leave{c.roomForm(may.To(room.Leave{}), "leave"), o.Kind.Private}),
		Rename:    Region(c, "rename", name),
		Redeal:    Region(c, "redeal", redeal{c.roomForm(may.To(room.Redeal{}), "redeal"), may.To(room.Redeal{}) && o.UnlistedWords && o.People.AnyComputer()}),
		HostTools: Region(c, "host-tools", tools),
		Talk:      Region(c, "talk-switch", c.talkSwitch()),
		DoorTools: c.presentDoorTools(),
	})
}
