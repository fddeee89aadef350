package views

import (
	"errors"
	"slices"
	"time"

	"hushword/internal/game"
)

// Notifications is the part of a person's own page that turns them on and off.
type Notifications struct {
	Off       bool // the server sends none
	PlainHTTP bool
	Key       string // with which a browser subscribes
	Endpoint  string // at which this one takes them, if it does
	Room      string // the code of the room whose offer led here
}

// PushOffers is what a browser may be offered in a room, as far as the server and its cookies allow.
type PushOffers struct{ Subscribe, Call bool }

// pushOffer is the offer of notifications. It is zero while there is none.
type pushOffer struct{ Code, Path string }

func (c *Canvas) presentPushOffer() Part {
	o := c.room
	if !c.view.Push.Subscribe || !o.Running() || o.You.Side == 0 || o.Kind.Private {
		return Part{}
	}
	var offer pushOffer
	if c.waitsOnAbsentee() {
		offer = pushOffer{c.view.Code, c.view.Path}
	}
	return Region(c, "push-offer", offer)
}

// presentCall draws the button that calls a named room's members, between its games.
func (c *Canvas) presentCall() Part {
	if o := c.room; !c.view.Push.Call || o.You.Seat == "" || o.Title == "" || o.Running() {
		return Part{}
	}
	return Layout(c, "call", c.view.Path)
}

// waitsOnAbsentee reports whether the game is waiting for someone who is away, or was waiting for the viewer when they came back.
func (c *Canvas) waitsOnAbsentee() bool {
	o, returned := c.room, c.Missed().Moves
	return slices.ContainsFunc(o.Played.Awaited(), func(seat game.Seat) bool {
		p := c.People.Get(seat)
		return p.Away && !p.Computer || returned && seat == o.You.Seat
	})
}

// Called is the page that says how many members were called.
type Called struct {
	Page
	Code   string
	At     time.Time
	People int
}

// Notification is what a push message is about.
type Notification struct {
	Code, Title, Game string
	Caller            string // empty for "your turn"
}

// Notification puts a push message into words.
func (l *Language) Notification(n Notification) (title, body string, err error) {
	heading, text := Say("notify.turn"), Message{ID: "notify.in-room", Game: n.Game, Word: n.Code}
	if n.Caller != "" {
		heading = Message{ID: "notify.called", Name: n.Caller}
	}
	if n.Title != "" {
		text = Message{ID: "notify.in-named-room", Game: n.Game, Word: n.Title}
	}
	title, titleErr := l.Say(heading)
	body, bodyErr := l.Say(text)
	return title, body, errors.Join(titleErr, bodyErr)
}
