package views

import (
	"bytes"
	"reflect"
	"slices"

	"hushword/internal/rooms"
)

// Screen is what one stream's browser is showing. The zero Screen shows nothing yet.
type Screen struct{ marks []mark }

var wholeView = &fieldPlan{template: "live", plan: planOf(reflect.TypeFor[rooms.View]())}

// Update appends the HTML that brings a screen up to view: the whole of it the
// first time or when its layout changes, otherwise only the regions that
// changed, and nothing if none did.
func (l *Language) Update(out *bytes.Buffer, screen *Screen, view *rooms.View) error {
	w := newWalker()
	defer w.release()
	w.region(reflect.ValueOf(view), wholeView)

	var err error
	if len(screen.marks) == 0 || screen.marks[0].sum() != w.regions[0].sum() {
		err = l.Render(out, "live", view)
	} else {
		err = l.patch(out, screen.marks, w.regions)
	}
	screen.marks = slices.Grow(screen.marks[:0], len(w.regions))
	for _, r := range w.regions {
		screen.marks = append(screen.marks, r.mark)
	}
	return err
}

// patch walks the old and new trees together. An unchanged region has the same
// children in both, and a changed one is sent with all that is within it.
func (l *Language) patch(out *bytes.Buffer, old []mark, regions []region) error {
	due, changed := make([]*region, 0, 16), false
	for i, j := 0, 0; i < len(regions); {
		r := &regions[i]
		same := r.sum() == old[j].sum()
		if same && !r.always {
			i, j = i+1, j+1
			continue
		}
		due, changed = append(due, r), changed || !same
		i, j = i+r.size(), j+old[j].size()
	}
	if !changed {
		return nil
	}
	for _, r := range due {
		if err := l.outOfBand(out, r); err != nil {
			return err
		}
	}
	return nil
}

// outOfBand marks a region's one root element as a replacement for the element with its id.
func (l *Language) outOfBand(out *bytes.Buffer, r *region) error {
	start := out.Len()
	if err := l.stamp(out, r.template, r.data); err != nil {
		return err
	}
	const swap = ` hx-swap-oob="outerMorph"`
	at, end := start+bytes.IndexByte(out.Bytes()[start:], '>'), out.Len()
	out.WriteString(swap)
	html := out.Bytes()
	copy(html[at+len(swap):], html[at:end])
	copy(html[at:], swap)
	return nil
}
