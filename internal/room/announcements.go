package room

import (
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// Announcement tells the people in a room of a change in who holds a seat or the host's role, or in who may come in.
// It keeps names as they were, so that leaving or renaming hides nothing.
type Announcement struct {
	ID   int              `json:"id"`
	Kind AnnouncementKind `json:"kind"`
	Seat game.Seat        `json:"seat"`
	Name string           `json:"name"`
	By   string           `json:"by"`             // the approver, or the host before
	Side game.Side        `json:"side,omitempty"` // whose secrets were opened, and who is told; 0 tells everyone

	Until     time.Time   `json:"until,omitzero"` // zero lasts until the next deal
	Dismissed []game.Seat `json:"dismissed,omitempty"`
}

// AnnouncementKind is what happened.
type AnnouncementKind string

// The kinds of announcement.
const (
	HostLeft       AnnouncementKind = "host-left"
	HostHandedOver AnnouncementKind = "host-handed-over"
	HostTakenOver  AnnouncementKind = "host-taken-over"
	HostTakenBack  AnnouncementKind = "host-taken-back"
	Admitted       AnnouncementKind = "admitted"
	Welcomed       AnnouncementKind = "welcomed"
	SeatTaken      AnnouncementKind = "seat-taken"
	StoodIn        AnnouncementKind = "stood-in"
	Returned       AnnouncementKind = "returned"
	Opened         AnnouncementKind = "opened"
)

const (
	announcementLasts = 5 * time.Minute
	maxAnnouncements  = 12
)

// announcements are those that still stand, oldest first. Their methods return the next value.
type announcements struct {
	Standing  []Announcement `json:"announcements,omitempty"`
	Announced int            `json:"announced,omitempty"` // the latest ID
}

func (all announcements) with(a Announcement, now time.Time) announcements {
	a.ID = all.Announced + 1
	if a.Side == 0 { // One that guards no secret gives way to the next.
		a.Until = now.Add(announcementLasts).UTC()
		all = all.without(func(old Announcement) bool { return old.Side == 0 })
	}
	standing := game.Append(all.Standing, a)
	return announcements{standing[max(0, len(standing)-maxAnnouncements):], a.ID}
}

func (all announcements) without(is func(Announcement) bool) announcements {
	return announcements{game.Without(all.Standing, is), all.Announced}
}

func (all announcements) expire(now time.Time) announcements {
	return all.without(func(a Announcement) bool { return !a.Until.IsZero() && !now.Before(a.Until) })
}

// dismissedBy sets which of them a seat has put away.
func (all announcements) dismissedBy(seat game.Seat, putAway func(Announcement) bool) announcements {
	all.Standing = slices.Clone(all.Standing)
	for i, a := range all.Standing {
		if dismissed := putAway(a); dismissed && !slices.Contains(a.Dismissed, seat) {
			all.Standing[i].Dismissed = game.Append(a.Dismissed, seat)
		} else if !dismissed {
			all.Standing[i].Dismissed = game.Without(a.Dismissed, func(other game.Seat) bool { return other == seat })
		}
	}
	return all
}

func (c *change) announce(a Announcement) {
	c.settings.announcements = c.settings.announcements.with(a, c.Now)
}

// unread returns what the asker has yet to dismiss. Partners are told of each other, and opponents are not.
func (a asker) unread() (due []Announcement) {
	if a.me == nil {
		return nil
	}
	side := a.sideOf(a.me)
	for _, said := range a.settings.Standing {
		concerned := said.Side == 0 || said.Side == side || side != 0 && !a.game.Compete
		if concerned && !slices.Contains(said.Dismissed, a.me.Seat) {
			said.Dismissed = nil
			due = append(due, said)
		}
	}
	return due
}

func (a asker) notice() access.Notice { return a.settings.Door.Browser(a.session()).Notice }

// Dismiss puts away the caller's notice, and the announcements that they have read.
type Dismiss struct{ UpTo int }

func (Dismiss) rule() rule {
	return rule{who: forAnyone, offered: func(a asker) bool { return a.notice() != access.NoNotice || a.unread() != nil }}
}

func (cmd Dismiss) apply(c *change) error {
	c.settings.Door = c.settings.Door.Tell(c.session(), access.NoNotice, c.Now)
	if c.me != nil {
		c.settings.announcements = c.settings.dismissedBy(c.me.Seat, func(a Announcement) bool {
			return a.ID <= cmd.UpTo || slices.Contains(a.Dismissed, c.me.Seat)
		})
	}
	return nil
}
