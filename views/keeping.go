package views

import (
	"strconv"

	"hushword/internal/room"
	"hushword/internal/room/access"
)

// This file is a named room on its own pages: its name, its invitation, and the host's forms for both.

// Inviting returns the address with a link that carries an invitation, if there is one.
func (a Address) Inviting(invitation access.Invitation) Address {
	if invitation.Token != "" {
		a.Link += "/invite/" + invitation.Token
	}
	return a
}

// shownAddress gives a named room's QR code a query that changes with the invitation, so that a page draws it anew.
func (v View) shownAddress() Address {
	address := v.Inviting(v.Room.Invitation)
	if v.Room.Title != "" {
		address.QRQuery = "?v=" + strconv.Itoa(v.Room.Invitation.Number)
		if v.TV {
			address.QRQuery += "&tv=1"
		}
	}
	return address
}

// nameplate stands above a named room's lobby.
type nameplate struct{ Title, Path string }

// keeping is what a room's name brings, or the host's way to give it one.
type keeping struct {
	Title, Path string
	Invitation  string
	OnTV        bool
	Absent      List[castSeat] // those who may be dealt in all the same
	TakeOver    takeOver

	Keep, Unkeep, Renew, Televise, Pick Form
}

type castSeat struct {
	namedSeat
	Character string
}

func (c *Canvas) presentNameplate() Part {
	if o := c.room; o.Title != "" && o.InLobby() && o.You.Seat != "" {
		return Layout(c, "nameplate", nameplate{o.Title, c.view.Path})
	}
	return Part{}
}

// keepingInMenu reports whether the board needs the page to itself.
func (c *Canvas) keepingInMenu() bool {
	return c.room.Running() && (c.view.Problem == nil || c.view.Problem.Action != "keep")
}

// presentKeeping draws nothing if it is not to stand where the caller would put it.
func (c *Canvas) presentKeeping(inMenu bool) Part {
	o, may := c.room, c.room.May
	if o.You.Seat == "" || inMenu != c.keepingInMenu() {
		return Part{}
	}
	k := keeping{Title: o.Title, Keep: c.roomForm(may.To(room.Keep{}), "keep", "title").Prefilled("title", o.Title)}
	k.Keep.FixedID = true // A deal must not wipe a half-typed name.
	if o.Title == "" {
		return Region(c, "keeping", k)
	}
	k.Path, k.OnTV = c.view.Path, o.Invitation.OnTV
	k.Unkeep = c.roomForm(k.Keep.Offered, "keep")
	k.Unkeep.Name = "unkeep"
	if o.Invitation.Token != "" {
		k.Invitation = c.view.Link
		k.Renew = c.Form(may.To(room.RenewInvitation{}), "renew", o.Invitation.Number, o.Invitation.Number)
		k.Televise = c.roomForm(may.To(room.TeleviseInvitation{}), "tv-invitation")
	}
	if o.HostAbsent && may.To(room.TakeOver{}) {
		k.TakeOver = takeOver{c.People.Name(o.Host), c.roomForm(true, "takeover")}
	}
	for _, p := range c.People {
		if p.Absent && may.To(room.GiveSeat{}) {
			k.Absent.Add(castSeat{namedSeat{p.Seat, p.Name}, p.Character})
		}
	}
	k.Pick = c.roomForm(!k.Absent.Empty(), "pick")
	k.Pick.Name = "pick-absent"
	return Region(c, "keeping", k)
}
