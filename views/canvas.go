package views

import (
	"bytes"
	"errors"
	"html/template"
	"slices"
	"sync"

	"hushword/internal/room"
	"hushword/views/region"
)

// Canvas is what a presenter describes one view on, with Region, Layout and Feed.
type Canvas struct {
	People room.People

	view         View
	room         *room.Observation
	language     *Language
	problemShown bool // a form has a slot for the view's Problem
	err          error

	// These keep their memory from one view to the next.
	tree region.Tree
	crew sharedCrew
	out  bytes.Buffer
}

var canvases = sync.Pool{New: func() any { return new(Canvas) }}

// newCanvas returns a canvas for a view that will replace what a browser shows. The caller must release it.
func newCanvas(view View, shown Screen) *Canvas {
	view.Address = view.shownAddress()
	c, _ := canvases.Get().(*Canvas)
	c.People, c.view, c.room, c.language, c.problemShown, c.err = view.Room.People, view, view.Room, view.Language, false, nil
	c.tree.Begin(shown)
	return c
}

func (c *Canvas) release() { canvases.Put(c) }

func (c *Canvas) writer() region.Writer {
	w := region.Writer{Tree: &c.tree, Pages: c.language.pages, Pushes: c.language.pushes, Room: c.view.Code}
	if c.view.Problem == nil { // A Problem holds all that was posted, which may be a whole file, so it is not kept.
		w.Cache = &c.language.views.cache
	}
	return w
}

// html renders a part, for a page to hold.
func (c *Canvas) html(part Part) (template.HTML, error) {
	c.out.Reset()
	err := c.writer().Write(&c.out, part)
	return template.HTML(c.out.String()), errors.Join(c.err, err) //nolint:gosec // html/template wrote all of it.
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
		c.problemShown = c.problemShown || slices.Contains(fields, problem.Field)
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
