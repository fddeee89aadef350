package room

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// Notice is how a browser lost its seat, what became of its claim, or why its lesson stopped.
type Notice string

// The notices.
const (
	NoNotice      Notice = ""
	Left          Notice = "left"
	Removed       Notice = "removed"
	SeatMoved     Notice = "moved"
	SeatClaimed   Notice = "claimed"
	ClaimDenied   Notice = "denied"
	ClaimExpired  Notice = "expired"
	ClaimLapsed   Notice = "lapsed"
	OwnerReturned Notice = "returned"
	CalledBack    Notice = "called-back"
)

// lasts is long for a lost seat, since that phone may be in a pocket.
func (n Notice) lasts() time.Duration {
	switch n {
	case Removed, SeatMoved, SeatClaimed:
		return 12 * time.Hour
	}
	return 2 * time.Minute
}

func (c *change) tell(session Session, notice Notice) {
	known := c.browser(session)
	known.Notice, known.NoticeUntil = notice, time.Time{}
	if notice != NoNotice {
		known.NoticeUntil = c.Now.Add(notice.lasts()).UTC()
	}
	c.remember(known)
}

// Announcement tells the people in a room of a change in who holds a seat or the host's role.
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
	SeatTaken      AnnouncementKind = "seat-taken"
	StoodIn        AnnouncementKind = "stood-in"
	Returned       AnnouncementKind = "returned"
)

const (
	announcementLasts = 5 * time.Minute
	maxAnnouncements  = 12
)

func (c *change) announce(a Announcement) {
	c.settings.Announced++
	a.ID = c.settings.Announced
	if a.Side == 0 { // One that guards no secret gives way to the next.
		a.Until = c.Now.Add(announcementLasts).UTC()
		c.settings.Announcements = without(c.settings.Announcements, func(old Announcement) bool { return old.Side == 0 })
	}
	all := game.Append(c.settings.Announcements, a)
	c.settings.Announcements = all[max(0, len(all)-maxAnnouncements):]
}

// announcementsFor returns what a player has yet to dismiss. In a game without teams, partners are told of each other.
func (s *State) announcementsFor(p *Player) (due []Announcement) {
	side := s.sideOf(p)
	for _, a := range s.settings.Announcements {
		concerned := a.Side == 0 || a.Side == side || side != 0 && !s.game.Teams
		if concerned && !slices.Contains(a.Dismissed, p.Seat) {
			a.Dismissed = nil
			due = append(due, a)
		}
	}
	return due
}

// editDismissals replaces each announcement's list of those who have dismissed it.
func (c *change) editDismissals(edit func(Announcement) []game.Seat) {
	c.settings.Announcements = slices.Clone(c.settings.Announcements)
	for i, a := range c.settings.Announcements {
		c.settings.Announcements[i].Dismissed = edit(a)
	}
}

// Dismiss puts away the caller's notice, and the announcements that they have read.
type Dismiss struct{ UpTo int }

func (Dismiss) rule() rule { return rule{who: forAnyone, when: always} }

func (cmd Dismiss) apply(c *change) error {
	c.tell(c.caller.session, NoNotice)
	if c.me == nil {
		return nil
	}
	c.editDismissals(func(a Announcement) []game.Seat {
		if a.ID > cmd.UpTo || slices.Contains(a.Dismissed, c.me.Seat) {
			return a.Dismissed
		}
		return game.Append(a.Dismissed, c.me.Seat)
	})
	return nil
}

func passed(until, now time.Time) bool { return !until.IsZero() && !now.Before(until) }

func (s *State) noticesDue(now time.Time) bool {
	return slices.ContainsFunc(s.settings.Announcements, func(a Announcement) bool { return passed(a.Until, now) }) ||
		slices.ContainsFunc(s.settings.Browsers, func(b knownBrowser) bool { return passed(b.NoticeUntil, now) || passed(b.WaitUntil, now) })
}

func (c *change) expireNotices() {
	c.settings.Announcements = without(c.settings.Announcements, func(a Announcement) bool { return passed(a.Until, c.Now) })
	for _, known := range c.settings.Browsers {
		if passed(known.WaitUntil, c.Now) {
			known.WaitUntil = time.Time{}
			c.remember(known)
		}
		if passed(known.NoticeUntil, c.Now) {
			c.tell(known.Session, NoNotice)
		}
	}
}

// clearNotices leaves behind whatever was said about the last match.
func (c *change) clearNotices() {
	c.settings.Announcements = without(c.settings.Announcements, func(a Announcement) bool { return a.Side != 0 })
	for _, known := range c.settings.Browsers {
		if known.Notice != NoNotice && c.bySession(known.Session) != nil {
			c.tell(known.Session, NoNotice)
		}
	}
}
