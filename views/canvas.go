package views

import (
	"html/template"
	"slices"

	"hushword/internal/room"
)

// View is one viewer's knowledge of a room, and how they are looking at it.
type View struct {
	Address
	Room     *room.Observation
	Language *Language
	TV       bool
	Problem  *Problem // the refusal that this view answers, if any
	Seen     Seen     // zero if the browser has shown nothing of the room

	// These come from outside the room.
	CalledBack bool // the room that this learner stepped out of has begun a game
	Streak     int  // that a finished daily board counts towards
}

// Address is where a room is.
type Address struct {
	Code string
	Path string // from the root of the host
	Link string // the whole address, to share
	Site string // the whole address of the home page, without its last slash
}

// Address returns where a room is, for a site that people reach at this scheme and host.
func (v *Views) Address(origin, code string) Address {
	path := v.Base + "/r/" + code
	return Address{Code: code, Path: path, Link: origin + path, Site: origin + v.Base}
}

// Drawn is a whole view.
type Drawn struct {
	HTML template.HTML
	// Idle says that the viewer has nothing to write, so a page without script may reload itself.
	Idle bool
	Mine bool // it is the viewer's move
	// Unplaced is the view's Problem, if no field on the page shows it.
	Unplaced Message

	state state
}

// Canvas is what a presenter draws one view on, with Region and Layout.
type Canvas struct {
	People room.People

	view     View
	room     *room.Observation
	language *Language
	renderer *Renderer
	placed   bool // a form has a place for the view's Problem
	err      error

	whole         bool
	shown, screen Screen // before this view, and with it
	changed       []changedRegion
}

// Form returns a form if it is offered, and otherwise the zero Form. A new turn gives it
// a new id, which empties it. The fields are those with a slot for a refusal beside them.
func (c *Canvas) Form(offered bool, action string, step, turn int, fields ...string) Form {
	if !offered {
		return Form{}
	}
	form := Form{Offered: true, Room: c.view.Path, Action: action, Name: action, Match: c.room.Match, Step: step, Turn: turn}
	if problem := c.view.Problem; problem != nil && problem.Action == action {
		form.Problem = problem
		c.placed = c.placed || slices.Contains(fields, problem.Field)
	}
	return form
}

// TV reports whether the view is the television's.
func (c *Canvas) TV() bool { return c.view.TV }

// ClockShown reports whether a timer is set for this step.
func (c *Canvas) ClockShown() bool { return c.room.Clock.Shown }

// roomForm is Form for an action that has no step or turn.
func (c *Canvas) roomForm(offered bool, action string, fields ...string) Form {
	return c.Form(offered, action, 0, 0, fields...)
}
