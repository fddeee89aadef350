package region

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"reflect"
)

// Templates returns a set of templates, which it may parse on first use.
type Templates func() (*template.Template, error)

// Writer writes a tree's HTML.
type Writer struct {
	Tree *Tree
	// Pages and Pushes are the same templates, but in Pushes a region's root element is marked as a replacement.
	Pages, Pushes Templates
	Cache         *Cache // nil to share nothing
	Room          string // tells this room's viewers from those of other rooms
}

// rendering is what one template wrote, and where it drew other parts. It has nothing of those parts' own HTML.
type rendering struct {
	html  string
	parts []placedPart
}

type placedPart struct {
	at   int // in the rendering's html
	part Part
}

// Write appends a part, with all that it holds.
func (w Writer) Write(out *bytes.Buffer, p Part) error {
	e := w.Tree.find(p)
	if e == nil {
		return errors.New("a part is not of this view")
	}
	return w.write(out, w.Pages, e)
}

func (w Writer) write(out *bytes.Buffer, templates Templates, e *element) error {
	r, err := w.render(out, templates, e)
	if err != nil {
		return err
	}
	from := 0
	for _, placed := range r.parts {
		out.WriteString(r.html[from:placed.at])
		if err := w.Write(out, placed.part); err != nil {
			return fmt.Errorf("in %s: %w", e.name, err)
		}
		from = placed.at
	}
	out.WriteString(r.html[from:])
	return nil
}

// render runs an element's template, unless the cache has the result. It borrows the free space at the end of out.
func (w Writer) render(out *bytes.Buffer, templates Templates, e *element) (rendering, error) {
	set, err := templates()
	if err != nil {
		return rendering{}, err
	}
	if r, ok := w.Cache.get(set, e, w.Room); ok {
		return r, nil
	}
	run := &execution{out: out, start: out.Len()}
	defer out.Truncate(run.start)
	if err := set.ExecuteTemplate(out, e.name, e.data.forTemplate(run)); err != nil {
		return rendering{}, err
	}
	r := rendering{string(run.written()), run.parts}
	w.Cache.put(set, e, w.Room, r)
	return r, nil
}

// execution is one run of a template.
type execution struct {
	out   *bytes.Buffer
	start int // where its output begins
	parts []placedPart
}

func (e *execution) written() []byte { return e.out.Bytes()[e.start:] }

// Container is embedded in data that holds Parts. Its template gives them their places with Draw.
type Container struct{ run *execution }

// Holder is data that embeds a Container.
type Holder interface{ container() *Container }

func (c *Container) container() *Container { return c }

// Draw is the templates' function that gives Parts, or arrays of them, their place in the output.
// A part is escaped as the content of an element, so it may not stand inside a tag.
func Draw(data Holder, parts ...reflect.Value) (template.HTML, error) {
	run := data.container().run
	written := run.written()
	if bytes.LastIndexByte(written, '<') > bytes.LastIndexByte(written, '>') {
		return "", errors.New("a part is drawn inside a tag")
	}
	for _, v := range parts {
		if err := run.place(v); err != nil {
			return "", err
		}
	}
	return "", nil
}

func (e *execution) place(v reflect.Value) error {
	if v.Kind() == reflect.Array {
		for i := range v.Len() {
			if err := e.place(v.Index(i)); err != nil {
				return err
			}
		}
		return nil
	}
	p, ok := reflect.TypeAssert[Part](v)
	if !ok {
		return fmt.Errorf("a %s is not a Part", v.Type())
	}
	if p != (Part{}) {
		e.parts = append(e.parts, placedPart{len(e.written()), p})
	}
	return nil
}
