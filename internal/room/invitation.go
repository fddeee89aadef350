package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// Four letters can be guessed, so a named room shows nothing to a browser that has only those. It needs the invitation,
// or a member's approval. Package access keeps both.

// IsInvitation reports whether this is the token of the room's present invitation.
func (s *State) IsInvitation(token string) bool { return s.settings.Door.IsInvitation(token) }

// uninvited reports whether the asker stands before a named room with only its code.
func (a asker) uninvited() bool {
	return a.me == nil && a.named() && !a.settings.Door.Invites(a.caller)
}

// mayTelevise reports whether the asker's browser may show the room's public view.
func (a asker) mayTelevise() bool {
	door := a.settings.Door
	return a.me != nil || !a.named() || door.Browser(a.session()).Television || door.Invites(a.caller) && !door.Locked
}

// observeUninvited has no name, person or progress in it, and does not say who is here to answer.
func (a asker) observeUninvited() *Observation {
	o := &Observation{Game: a.game, Door: &DoorSign{Uninvited: true, Shut: a.settings.Door.Shut(a.session())}, Notice: a.notice()}
	if claim := a.settings.Door.ClaimBy(a.session()); claim.ID != 0 {
		o.Pending = &Pending{Check: claim.Check}
	}
	return o
}

// InvitationFor returns the invitation if the caller may pass it on, and otherwise the zero Invitation.
// A television, which anyone in front of it can read, has it only by the host's choice.
func (s *State) InvitationFor(caller access.Caller, onTV bool) access.Invitation {
	a, invitation := s.asker(caller), s.settings.Door.Invitation
	if !s.named() || s.kind().Private || onTV && (!invitation.OnTV || !a.mayTelevise()) || !onTV && a.me == nil {
		return access.Invitation{}
	}
	return invitation
}

// askToJoin files a request in place of a Join. A name that an away member has is taken for that member's new device.
// The answer is the same for any name, so that a stranger cannot find out who is in the room.
func (c *change) askToJoin(typed string) error {
	if shut := c.settings.Door.Shut(c.session()); shut != nil {
		return shut
	}
	name, err := CleanName(typed)
	if err != nil {
		return err
	}
	if twin := c.players.namesake(name, nil); twin != nil && c.mayClaim(twin) {
		return c.file(access.Claim{Seat: twin.Seat})
	}
	return c.file(access.Claim{Name: name})
}

// letIn carries out an approved request from outside the room.
func (c *change) letIn(claim access.Claim) error {
	if claim.Television {
		c.settings.Door = c.settings.Door.Edit(claim.Session, func(b *access.Browser) { b.Television = true })
		return nil
	}
	if c.full() && c.makesWay(claim.Session) == nil {
		return ErrCrowded
	}
	by := *c.me
	p, err := c.admit(claim.Session, c.players.freeName(claim.Name))
	if err == nil {
		c.announce(Announcement{Kind: Welcomed, Seat: p.Seat, Name: p.Name, By: by.Name, Dismissed: []game.Seat{by.Seat, p.Seat}})
	}
	return err
}

// AskToTelevise asks the members of a named room to let the caller's browser show it.
type AskToTelevise struct{}

func (AskToTelevise) rule() rule {
	return rule{who: forVisitors, offered: func(a asker) bool { return !a.hasClaim() && !a.settings.Door.Browser(a.session()).KeptOut }}
}

func (AskToTelevise) apply(c *change) error {
	if c.mayTelevise() {
		return nil
	}
	return c.file(access.Claim{Television: true})
}

// RenewInvitation replaces the invitation. Number is that of the one on the host's page, so that a repeat is known.
type RenewInvitation struct{ Number int }

func (RenewInvitation) rule() rule { return rule{who: forHost, when: asker.named} }

func (cmd RenewInvitation) apply(c *change) error {
	if cmd.Number != c.settings.Door.Invitation.Number {
		return game.ErrStale
	}
	c.settings.Door = c.settings.Door.Reinvite(c.Rand)
	return nil
}

// TeleviseInvitation chooses whether the QR code on a television carries the invitation.
type TeleviseInvitation struct{ On bool }

func (TeleviseInvitation) rule() rule { return rule{who: forHost, when: asker.named} }

func (cmd TeleviseInvitation) apply(c *change) error {
	c.settings.Door.Invitation.OnTV = cmd.On
	return nil
}
