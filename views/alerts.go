package views

import (
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// alerts is the news about people that needs the viewer's attention: absences, claims, and changes of host.
type alerts struct {
	Need          Message
	Told          List[Message] // how the viewer lost a seat, what became of their claim, and who holds what now
	Check         int           // the number by which an approver knows the viewer's claim
	Pending       Message       // the viewer's claim, and who must answer it
	Reach         nudge         // the way to call those who must answer it, if none of them is here
	LostRole      List[Message] // how the viewer stopped being the host
	Claims        List[claim]
	TakeOver      takeOver
	Transfer      string        // the link that carries the viewer's seat to another device
	Watcher       List[watcher] // one for a spectator, else none
	ComputerOffer computerOffer

	Dismiss, Withdraw, Return, TakeBack, Stay Form
}

// claim is a request for a seat or a side, which the viewer may approve or deny.
type claim struct {
	ID, Check     int
	Question      Message
	Approve, Deny Form
}

// reclaim is the way back to a seat from a new browser.
type reclaim struct {
	Seats List[claimable]
	Claim Form
}

type claimable struct {
	Seat    game.Seat
	Name    string
	StandIn bool
}

// watcher is what a spectator can do to get a seat.
type watcher struct {
	AtOnce    bool // they can join the running game without asking
	Queued    bool // has a seat in the next game
	Reclaim   reclaim
	OpenSides List[openSide] // in the running game, for this browser

	New, Enter, Sit, Watch Form
}

// openSide is a side that a latecomer may ask to play on.
type openSide struct {
	Side game.Side
	Team bool
	Asks Message
}

var notices = map[access.Notice]string{
	access.Left:          "notice.left",
	access.Removed:       "notice.removed",
	access.SeatMoved:     "notice.moved",
	access.SeatClaimed:   "notice.claimed",
	access.ClaimDenied:   "notice.denied",
	access.ClaimExpired:  "notice.expired",
	access.ClaimLapsed:   "notice.lapsed",
	access.OwnerReturned: "notice.returned",
	access.CalledBack:    "notice.called-back",
}

func (c *Canvas) alerts(need Message) alerts {
	o, may := c.room, c.room.May
	a := alerts{
		Need: need, TakeBack: c.roomForm(may.To(room.TakeBack{}), "takeback"),
		Withdraw: c.roomForm(may.To(room.Withdraw{}), "withdraw"), Return: c.roomForm(may.To(room.Return{}), "return"), Stay: c.roomForm(may.To(room.CancelTransfer{}), "stay"),
	}
	a.ComputerOffer = c.computerOffer(need.ID != "")
	if o.Notice != access.NoNotice {
		a.Told.Add(Say(notices[o.Notice]))
	}
	latest := 0
	for _, said := range o.Announcements {
		a.Told.Add(c.announcement(said))
		latest = said.ID
	}
	a.Dismiss = c.Form(may.To(room.Dismiss{}), "dismiss", latest, 0)
	if o.Pending != nil {
		a.Check = o.Pending.Check
	}
	switch {
	case o.Pending != nil && o.Door != nil && o.Door.Uninvited:
		a.Pending = Say("invite.waiting")
	case o.Pending != nil && o.Pending.Needed != nil:
		a.Reach = nudge{c.Names(o.Pending.Needed), o.Game.ID, c.view.Link}
		a.Pending = Message{ID: "claim.needs", Name: a.Reach.Names, N: len(o.Pending.Needed)}
	case o.Pending != nil && o.Pending.Approvers == nil:
		a.Pending = Say("claim.impossible")
	case o.Pending != nil:
		a.Pending = Message{ID: "claim.waiting", Name: c.Names(o.Pending.Approvers)}
	case o.You.Seat != "" && o.You.Side == 0 && !o.InLobby():
		a.Watcher.Add(c.watcher())
	}
	for _, open := range o.Claims {
		a.Claims.Add(c.claim(open))
	}
	if may.To(room.TakeBack{}) {
		a.LostRole = c.lostRole()
	}
	if o.Transfer != "" {
		a.Transfer = c.view.Site + "/r/" + c.view.Code + "/move/" + o.Transfer
	}
	if !c.mayTakeDays() || need.ID != "" {
		a.TakeOver = c.takeOver()
	}
	return a
}

// lostRole tells a former host how they lost the role. It is shown for as long as they can take the role back,
// because their phone may wake long after the announcement has gone.
func (c *Canvas) lostRole() (said List[Message]) {
	lost, host := c.room.LostRole, c.People.Name(c.room.Host)
	switch {
	case lost.WithSeat:
		return ListOf(Say("host.lost.with-seat"))
	case lost.To != "":
		said.Add(Message{ID: "host.lost.to", Name: lost.To})
	default:
		said.Add(Say("host.lost.somehow"))
	}
	if host != "" && host != lost.To {
		said.Add(Message{ID: "host.now", Name: host})
	}
	return said
}

// announcements has each kind's wording for others, and then for the person whom it names.
var announcements = map[room.AnnouncementKind][2]string{
	room.HostLeft:       {"told.host-left", "told.host-left.you"},
	room.HostHandedOver: {"told.host-given", "told.host-given.you"},
	room.HostTakenOver:  {"told.host-taken", "told.host-taken"},
	room.HostTakenBack:  {"told.host-back", "told.host-back"},
	room.Admitted:       {"told.admitted", "told.admitted"},
	room.Welcomed:       {"invite.welcomed", "invite.welcomed"},
	room.SeatTaken:      {"told.seat-taken", "told.seat-taken.you"},
	room.StoodIn:        {"told.stood-in", "told.stood-in"},
	room.Returned:       {"told.returned", "told.returned"},
	room.Opened:         {"private.opened", "private.opened"},
}

func (c *Canvas) announcement(a room.Announcement) Message {
	said := Message{ID: announcements[a.Kind][0], Name: a.Name, Word: a.By}
	if a.Seat == c.room.You.Seat {
		said.ID = announcements[a.Kind][1]
	}
	return said
}

func (c *Canvas) claim(open room.OpenClaim) claim {
	question := Message{ID: "claim.seat", Name: c.People.Name(open.Seat), Team: c.Team(open.Side)}
	replaced := c.People.Name(open.Replaces)
	switch {
	case open.Television:
		question.ID = "invite.question.tv"
	case open.Name != "":
		question.ID, question.Name = "invite.question", open.Name
	case open.Side != 0 && replaced != "":
		question.ID, question.Word = "claim.computer", replaced
	case open.Side != 0 && c.room.Game.HasTeams():
		question.ID = "claim.team"
	case open.Side != 0:
		question.ID = "claim.partner"
	case open.Claimant != "":
		question.ID, question.Word = "claim.seat-named", c.People.Name(open.Claimant)
	}
	return claim{open.ID, open.Check, question, c.Form(true, "approve", 0, open.ID), c.Form(true, "deny", 0, open.ID)}
}

func (c *Canvas) reclaim() reclaim {
	r := reclaim{Claim: c.roomForm(c.room.May.To(room.Claim{}), "claim", "seat")}
	for _, seat := range c.room.Claimable {
		p := c.People.Get(seat)
		r.Seats.Add(claimable{seat, p.Name, p.StandIn})
	}
	return r
}

func (c *Canvas) watcher() watcher {
	o, may := c.room, c.room.May
	return watcher{
		AtOnce: slices.ContainsFunc(o.OpenSides, func(open room.OpenSide) bool { return open.AtOnce }),
		Queued: o.You.NextSide != 0, Reclaim: c.reclaim(), OpenSides: c.openSides(),
		New: c.roomForm(may.To(room.SayNew{}), "new"), Enter: c.roomForm(may.To(room.Enter{}), "enter"),
		Sit: c.roomForm(may.To(room.Sit{}), "sit"), Watch: c.roomForm(may.To(room.Watch{}), "watch"),
	}
}

func (c *Canvas) openSides() (sides List[openSide]) {
	teams := c.room.Game.HasTeams()
	for _, open := range c.room.OpenSides {
		side := open.Side
		asks := Message{ID: "watch.enter-key", Team: c.Team(side), Word: strconv.Itoa(int(side)), Name: c.People.Name(open.Replaces)}
		switch {
		case open.AtOnce:
			asks.ID = "watch.join-team"
		case asks.Name != "" && teams:
			asks.ID = "watch.replace-on-team"
		case asks.Name != "":
			asks.ID = "watch.replace"
		case teams:
			asks.ID = "watch.enter-team"
		}
		sides.Add(openSide{side, teams, asks})
	}
	return sides
}
