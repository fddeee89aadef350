package views

import (
	"bytes"
	"hash/maphash"
	"html/template"
	"strconv"

	"hushword/internal/room"
	"hushword/views/region"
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
	KnownName  string // that a stranger goes by elsewhere
	CalledBack bool   // the room that this learner stepped out of has begun a game
	Daily      DailyFigures
	Push       PushOffers
}

// Address is where a room is.
type Address struct {
	Code    string
	Path    string // from the root of the host
	Link    string // the whole address, to share
	QRQuery string // ends the address of its QR code
	Site    string // the whole address of the home page, without its last slash
}

// Address returns where a room is, for a site that people reach at this scheme and host.
func (v *Views) Address(origin, code string) Address {
	path := v.Base + "/r/" + code
	return Address{Code: code, Path: path, Link: origin + path, Site: origin + v.Base}
}

// Screen is what one stream's browser shows. The zero Screen shows nothing yet.
type Screen = region.Screen

// Update appends the HTML that brings a screen up to the view. That is the whole view at first and
// whenever a layout changes, otherwise only the regions that have changed, and nothing if none has.
func (v View) Update(out *bytes.Buffer, screen *Screen) error {
	c := newCanvas(v, *screen)
	defer c.release()
	shown := c.presentRoom()
	if c.err != nil {
		return c.err
	}
	return c.writer().Update(out, screen, shown.root, shown.state) // Every push holds the state, which scripts and bots read.
}

// WholeView is a whole view, and what its page needs to know about it.
type WholeView struct {
	HTML template.HTML
	// Idle says that the viewer has nothing to write, so a page without script may reload itself.
	Idle bool
	Mine bool // it is the viewer's move
	// Alert is the view's Problem, if no field on the page shows it.
	Alert Message
}

// Whole renders all of the view.
func (v View) Whole() (whole WholeView, err error) {
	c := newCanvas(v, Screen{})
	defer c.release()
	shown := c.presentRoom()
	whole = shown.WholeView
	whole.HTML, err = c.html(shown.root)
	return whole, err
}

var languageSeed = maphash.MakeSeed()

// Poll returns the view's tag and, unless that is the tag that the browser shows, all of its HTML.
// While the server runs, views that have the same tag look the same.
func (v View) Poll(shownTag string) (tag string, html template.HTML, err error) {
	c := newCanvas(v, Screen{})
	defer c.release()
	root := c.presentRoom().root
	if tag = strconv.FormatUint(c.tree.Sum(root)+maphash.String(languageSeed, v.Language.ID), 36); tag != shownTag {
		html, err = c.html(root)
	}
	return tag, html, err
}
