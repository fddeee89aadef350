package rooms

import (
	"slices"

	"hushword/internal/game"
)

// Alerts is whatever about people needs the viewer's attention.
type Alerts struct {
	Need     game.Message
	Notice   game.Message // how the viewer lost a seat, or what became of their claim
	Pending  game.Message // the viewer's claim, and who must answer it
	Requests []Request
	Transfer *Transfer
	Watcher  *Watcher
	HostAway game.Message

	Withdraw, TakeOver *game.Offer
}

// Request is a claim that the viewer may answer.
type Request struct {
	ID            int `hole:""`
	Question      game.Message
	Approve, Deny *game.Offer
}

// Transfer is the link that carries the viewer's seat to another device.
type Transfer struct {
	Link string
	Stay *game.Offer
}

// Choice is a player whom a form can name.
type Choice struct {
	Seat game.Seat `hole:""`
	Name string    `hole:""`
}

// Reclaim is the way back to a seat from a new browser.
type Reclaim struct {
	Seats []Choice
	Claim *game.Offer
}

// Watcher is what a spectator can do about it.
type Watcher struct {
	Queued  bool // has a seat in the next game
	Reclaim Reclaim
	Teams   bool
	Sides   []game.Side // those with a place for this browser

	New, Enter, Sit, Watch *game.Offer
}

// Door is what a stranger sees.
type Door struct {
	Code     string `hole:""`
	Game     string
	Running  bool
	Claiming bool
	Reclaim  Reclaim
	Remark   game.Message
	Join     *game.Offer
}

// Menu is what a player can do at any time.
type Menu struct {
	Code, Link string `hole:""`
	Name       string `hole:""`
	Others     []Choice

	Rename, Transfer, Leave             *game.Offer
	HandOver, Remove, Lock, Unlock, End *game.Offer
	Redeal                              Redeal `region:"redeal"`
}

// Redeal is a region of its own, or the first clue would push the whole menu.
type Redeal struct{ Deal *game.Offer }

func (w *viewer) alerts() (a Alerts) {
	if w.TV {
		return a
	}
	if cl, waiting := w.claimBy(w.Caller.session); waiting {
		a.Pending, a.Withdraw = game.Say("claim.nobody"), w.offer("withdraw")
		if approvers := w.approvers(cl); approvers != nil {
			a.Pending = game.Message{ID: "claim.waiting", Name: w.table.Names(approvers)}
		}
	} else if w.me == nil || w.sideOf(w.me) == 0 {
		a.Notice = game.Say(w.trace(w.Caller.session).Notice)
	}
	if w.me == nil {
		return a
	}
	for _, cl := range w.Claims {
		if slices.Contains(w.approvers(cl), w.me.seat) {
			a.Requests = append(a.Requests, w.request(cl))
		}
	}
	if t, shown := w.transferOf(w.me.seat); shown {
		a.Transfer = &Transfer{Link: w.link + "/move/" + t.token(w.Caller), Stay: w.offer("stay")}
	}
	if a.TakeOver = w.offer("takeover"); a.TakeOver != nil {
		a.HostAway = game.Message{ID: "need.host", Name: w.table.Name(w.Host)}
	}
	if !w.inLobby() && w.sideOf(w.me) == 0 && a.Withdraw == nil {
		a.Watcher = w.watcher()
	}
	return a
}

func (w *viewer) request(cl claim) Request {
	question := game.Message{ID: "claim.seat", Name: w.table.Name(cl.Seat), Team: cl.Side}
	switch claimant := w.bySession(cl.Session); {
	case cl.Side != 0 && w.game.Teams:
		question.ID = "claim.team"
	case cl.Side != 0:
		question.ID = "claim.partner"
	case claimant != nil:
		question.ID, question.Word = "claim.seat-named", claimant.name
	}
	return Request{cl.ID, question, w.table.Offer("approve", 0, cl.ID), w.table.Offer("deny", 0, cl.ID)}
}

func (w *viewer) choices(is func(*player) bool) (choices []Choice) {
	for _, seat := range w.seats(is) {
		choices = append(choices, Choice{seat, w.table.Name(seat)})
	}
	return choices
}

func (w *viewer) reclaim() (r Reclaim) {
	r.Seats = w.choices(func(p *player) bool {
		return w.isAway(p.seat) && !w.barred(w.Caller.session, w.playing(p.seat))
	})
	if r.Seats != nil {
		r.Claim = w.offer("claim")
	}
	return r
}

func (w *viewer) watcher() *Watcher {
	v := &Watcher{
		Queued: w.me.side != 0, Reclaim: w.reclaim(), Teams: w.game.Teams,
		New: w.offer("new"), Sit: w.offer("sit"), Watch: w.offer("watch"),
	}
	for _, side := range game.Sides {
		if w.open(side) && !w.barred(w.me.session, side) {
			v.Sides = append(v.Sides, side)
		}
	}
	if v.Sides != nil {
		v.Enter = w.offer("enter")
	}
	return v
}

func (w *viewer) door(status *Status) *Door {
	d := &Door{Code: w.table.Room, Game: w.Game, Running: w.running()}
	if _, d.Claiming = w.claimBy(w.Caller.session); !d.Claiming {
		d.Reclaim = w.reclaim()
	}
	status.Prompt = game.Say("door.prompt.name")
	if d.Running {
		status.Prompt = game.Say("door.prompt.running")
	}
	switch {
	case w.Locked:
		status.Prompt = game.Say("door.locked")
	case len(w.seats(anyone)) >= maxPeople:
		status.Prompt = game.Say("door.crowded")
	default:
		// The form's id leaves out the match, so a deal does not wipe a half-typed name.
		d.Join = w.offer("join")
		d.Join.ID = "join"
		if !d.Running && w.freeSide() == 0 {
			d.Remark = game.Say("door.full")
		}
	}
	return d
}

func (w *viewer) menu() *Menu {
	m := &Menu{
		Code: w.table.Room, Link: w.link, Name: w.me.name,
		Rename: w.offer("rename"), Transfer: w.offer("transfer"), Leave: w.offer("leave"),
	}
	if w.me.seat != w.Host {
		return m
	}
	m.Lock, m.Unlock, m.End = w.offer("lock"), w.offer("unlock"), w.offer("end")
	if deal := w.offer("redeal"); deal != nil && w.missing(w.rooms).ID == "" {
		m.Redeal.Deal = deal
	}
	if m.Others = w.choices(func(p *player) bool { return p != w.me }); m.Others != nil {
		m.HandOver, m.Remove = w.offer("host"), w.offer("remove")
	}
	return m
}
