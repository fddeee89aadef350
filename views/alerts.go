package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// alerts is whatever about people needs the viewer's attention.
type alerts struct {
	Need     Message
	Told     List[Message] // how the viewer lost a seat, what became of their claim, and who holds what now
	Check    int           // the number by which an approver knows the viewer's claim
	Pending  Message       // the viewer's claim, and who must answer it
	Claims   List[claim]
	TakeOver takeOver
	Transfer string        // the link that carries the viewer's seat to another device
	Watcher  List[watcher] // one for a spectator, else none
	Seating  seating

	Dismiss, Withdraw, Return, TakeBack, Stay Form
}

// claim is one that the viewer may answer.
type claim struct {
	ID, Check     int
	Question      Message
	Approve, Deny Form
}

// reclaim is the way back to a seat from a new browser.
type reclaim struct {
	Seats List[namedSeat]
	Claim Form
}

// watcher is what a spectator can do about it.
type watcher struct {
	Queued  bool // has a seat in the next game
	Reclaim reclaim
	Teams   bool
	Sides   List[game.Side] // those with a place for this browser

	New, Enter, Sit, Watch Form
}

var notices = map[room.Notice]string{
	room.Left:          "notice.left",
	room.Removed:       "notice.removed",
	room.SeatMoved:     "notice.moved",
	room.SeatClaimed:   "notice.claimed",
	room.ClaimDenied:   "notice.denied",
	room.ClaimExpired:  "notice.expired",
	room.ClaimLapsed:   "notice.lapsed",
	room.OwnerReturned: "notice.returned",
}

func (c *Canvas) alerts(need Message) alerts {
	o, may := c.room, c.room.May
	a := alerts{
		Need: need, TakeBack: c.roomForm(may.TakeBack, "takeback"),
		Withdraw: c.roomForm(may.Withdraw, "withdraw"), Return: c.roomForm(may.Return, "return"), Stay: c.roomForm(may.CancelTransfer, "stay"),
	}
	a.Seating = c.seating(need.ID != "")
	if o.Notice != room.NoNotice {
		a.Told.Add(Say(notices[o.Notice]))
	}
	latest := 0
	for _, said := range o.Announcements {
		a.Told.Add(c.announcement(said))
		latest = said.ID
	}
	a.Dismiss = c.Form(may.Dismiss, "dismiss", latest, 0)
	if o.Pending != nil {
		a.Check = o.Pending.Check
	}
	switch {
	case o.Pending != nil && o.Pending.Approvers == nil:
		a.Pending = Say("claim.nobody")
	case o.Pending != nil:
		a.Pending = Message{ID: "claim.waiting", Name: o.People.Names(o.Pending.Approvers)}
	case o.You.Seat != "" && o.You.Side == 0 && !o.InLobby():
		a.Watcher.Add(c.watcher())
	}
	for _, open := range o.Claims {
		a.Claims.Add(c.claim(open))
	}
	if o.Transfer != "" {
		a.Transfer = c.view.Link + "/move/" + o.Transfer
	}
	if !c.leisurely() || need.ID != "" {
		a.TakeOver = c.takeOver()
	}
	return a
}

// announcements has each kind's wording for others, and then for the person whom it names.
var announcements = map[room.AnnouncementKind][2]string{
	room.HostLeft:       {"told.host-left", "told.host-left.you"},
	room.HostHandedOver: {"told.host-given", "told.host-given.you"},
	room.HostTakenOver:  {"told.host-taken", "told.host-taken"},
	room.HostTakenBack:  {"told.host-back", "told.host-back"},
	room.Admitted:       {"told.admitted", "told.admitted"},
	room.SeatTaken:      {"told.seat-taken", "told.seat-taken.you"},
	room.StoodIn:        {"told.stood-in", "told.stood-in"},
	room.Returned:       {"told.returned", "told.returned"},
}

func (c *Canvas) announcement(a room.Announcement) Message {
	said := Message{ID: announcements[a.Kind][0], Name: a.Name, Word: a.By}
	if a.Seat == c.room.You.Seat {
		said.ID = announcements[a.Kind][1]
	}
	return said
}

func (c *Canvas) claim(open room.OpenClaim) claim {
	question := Message{ID: "claim.seat", Name: c.People.Name(open.Seat), Team: open.Side}
	replaced := slices.IndexFunc(c.People, func(p room.Person) bool { return p.Side == open.Side && p.Computer && !p.StandIn })
	switch {
	case open.Side != 0 && replaced >= 0:
		question.ID, question.Word = "claim.computer", c.People[replaced].Name
	case open.Side != 0 && c.room.Game.Teams:
		question.ID = "claim.team"
	case open.Side != 0:
		question.ID = "claim.partner"
	case open.Claimant != "":
		question.ID, question.Word = "claim.seat-named", c.People.Name(open.Claimant)
	}
	return claim{open.ID, open.Check, question, c.Form(true, "approve", 0, open.ID), c.Form(true, "deny", 0, open.ID)}
}

func (c *Canvas) reclaim() reclaim {
	r := reclaim{Claim: c.roomForm(c.room.May.Claim, "claim", "seat")}
	for _, seat := range c.room.Claimable {
		r.Seats.Add(namedSeat{seat, c.People.Name(seat)})
	}
	return r
}

func (c *Canvas) watcher() watcher {
	o, may := c.room, c.room.May
	return watcher{
		Queued: o.You.NextSide != 0, Reclaim: c.reclaim(), Teams: o.Game.Teams, Sides: ListOf(o.OpenSides...),
		New: c.roomForm(may.SayNew, "new"), Enter: c.roomForm(may.Enter, "enter"),
		Sit: c.roomForm(may.Sit, "sit"), Watch: c.roomForm(may.Watch, "watch"),
	}
}
