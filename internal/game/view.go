package game

import (
	"net/url"
	"strconv"
	"strings"
)

// View is one viewer's knowledge of a match.
//
// Two tags tell the renderer about a view's fields. A "region" is pushed on its
// own when it changes, by the template that the tag names. A "hole" is one that
// templates only print or test for being empty, which makes it cheap to render.
type View struct {
	News    Message // what has just happened
	Prompt  Message // whose move it is, and what this viewer should do
	Aside   string  // what has just appeared on the board, for those who cannot see it
	Need    Message // who is missing, when play cannot go on without them
	Mine    bool    // the viewer is expected to move
	Waiting []Seat  // those whom the game is waiting for
	Moment  Moment
	Counts  []Count
	// Board is the game's own typed view, which the template named after the game lays out.
	Board any
}

// Moment is a public turn of events that the page may mark with motion and sound.
type Moment struct {
	Kind string // "good", "bad" or "plain"
	ID   int    `hole:""` // tells one moment from the next
}

// Count is a public number that a game adds to the page's #state element.
type Count struct {
	Name string
	N    int `hole:""`
}

// Person is what anyone may know of a player.
type Person struct {
	Seat Seat
	Name string
	Away bool
	Seen int // a Match.Secret that their browser was shown in an earlier seat
}

// Table is what a match is told of the room around it.
type Table struct {
	Room    string
	Match   int
	People  []Person
	Problem *Problem // the refusal that this view answers, if any
}

func (t Table) person(seat Seat) Person {
	for _, p := range t.People {
		if p.Seat == seat {
			return p
		}
	}
	return Person{}
}

// Name returns a player's name.
func (t Table) Name(seat Seat) string { return t.person(seat).Name }

// Away reports whether a player has gone quiet.
func (t Table) Away(seat Seat) bool { return t.person(seat).Away }

// Seen returns the Match.Secret that a player's browser was shown in an earlier seat.
func (t Table) Seen(seat Seat) int { return t.person(seat).Seen }

// Names lists players for a sentence.
func (t Table) Names(seats []Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = t.Name(seat)
	}
	return strings.Join(names, ", ")
}

// Offer is a form that the viewer may use now.
type Offer struct {
	Room   string `hole:""`
	Action string
	Match  int `hole:""`
	Step   int `hole:""`
	// ID names the form in the page. While it stays the same, so does what was typed into it.
	ID      string `hole:""`
	Problem *Problem
}

// Offer returns a form for this step. A new turn gives it a new ID, which empties it.
func (t Table) Offer(action string, step, turn int) *Offer {
	o := &Offer{Room: t.Room, Action: action, Match: t.Match, Step: step}
	o.ID = action + "-" + strconv.Itoa(t.Match) + "-" + strconv.Itoa(turn)
	if p := t.Problem; p != nil && p.Action == action {
		o.Problem = p
	}
	return o
}

// Problem is a refused post, on its way back to a page that has no script to keep it.
type Problem struct {
	Refusal
	Action string
	Typed  url.Values
	Placed bool // a slot has shown it, so the top of the page need not
}

// Typed returns what the refused post had in a field.
func (o *Offer) Typed(field string) string {
	if o.Problem == nil {
		return ""
	}
	return o.Problem.Typed.Get(field)
}

// Slot is the place beside a field where its refusal appears.
type Slot struct {
	ID      string
	Refusal *Refusal // nil while there is none
}

// Slot returns the place for one field's refusal.
func (o *Offer) Slot(field string) Slot {
	s := Slot{ID: o.ID + "-" + field + "-slot"}
	if o.Problem != nil && o.Problem.Field == field {
		s.Refusal, o.Problem.Placed = &o.Problem.Refusal, true
	}
	return s
}
