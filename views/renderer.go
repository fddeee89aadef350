package views

import (
	"bytes"
	"errors"
	"html/template"
)

// Renderer renders for viewers of one room, and shares among them the HTML of equal
// data until it is Reset. The zero Renderer is ready for use by one goroutine.
type Renderer struct {
	shared  map[sharedKey]sharedHTML
	scratch bytes.Buffer
	canvas  Canvas
}

type sharedKey struct {
	templates *template.Template
	name      string
	sum       uint64
}

// sharedHTML keeps its data, so that sharing rests on equality and never on a fingerprint alone.
type sharedHTML struct {
	data any
	html template.HTML
}

// Reset forgets what has been rendered, and keeps the memory.
func (r *Renderer) Reset() { clear(r.shared) }

func render[T comparable](c *Canvas, set templateSet, use templateUse, data T) template.HTML {
	if use.fixed {
		html, err := renderFixed(c.language, set, use.name, use.sum, data)
		c.err = errors.Join(c.err, err)
		return html
	}
	templates, err := set()
	if err != nil {
		c.err = err
		return ""
	}
	r, key := c.renderer, sharedKey{templates, use.name, use.sum}
	if earlier, ok := r.shared[key].data.(T); ok && earlier == data {
		return r.shared[key].html
	}
	made := sharedHTML{data: data}
	made.html, err = execute(&r.scratch, templates, use.name, made.data)
	if err != nil {
		c.err = errors.Join(c.err, err)
		return ""
	}
	if r.shared == nil {
		r.shared = map[sharedKey]sharedHTML{}
	}
	r.shared[key] = made
	return made.html
}

// Update appends the HTML that brings a screen up to a view: the whole of it the
// first time or when its layout changes, otherwise only the regions that
// changed, and nothing if none did.
func (r *Renderer) Update(out *bytes.Buffer, screen *Screen, view View) error {
	c := r.begin(view, *screen, false)
	state := c.presentRoom().state
	sameShape := c.screen.shape == screen.shape
	screen.shape, screen.regions = c.screen.shape, append(screen.regions[:0], c.screen.regions...)
	if !sameShape {
		whole, err := r.Whole(view)
		out.WriteString(string(whole.HTML))
		return err
	}
	if len(c.changed) == 0 {
		return nil
	}
	// Every push holds the state, which scripts and bots read.
	out.WriteString(string(render(c, c.language.pushes, templateUse{stateRegion, fingerprint(stateRegion, state), true}, state)))
	for _, region := range c.changed {
		if region.name != stateRegion {
			out.WriteString(string(render(c, c.language.pushes, region.templateUse, region.data)))
		}
	}
	return c.err
}

// Whole renders all of a view.
func (r *Renderer) Whole(view View) (Drawn, error) {
	c := r.begin(view, Screen{}, true)
	drawn := c.presentRoom()
	return drawn, c.err
}

func (r *Renderer) begin(view View, shown Screen, whole bool) *Canvas {
	c := &r.canvas
	clear(c.changed)
	*c = Canvas{
		People: view.Room.People, view: view, room: view.Room, language: view.Language, renderer: r,
		whole: whole, shown: shown, screen: Screen{regions: c.screen.regions[:0]}, changed: c.changed[:0],
	}
	return c
}
