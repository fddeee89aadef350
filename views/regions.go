package views

import (
	"hash/maphash"
	"html/template"
	"strings"
)

// A view is drawn as regions inside layouts. Each is one template and a comparable
// value, and its HTML follows from that value alone. So a stream that remembers a
// fingerprint of each value knows what to send without rendering anything, and
// viewers who hold equal values can be sent the same bytes.
//
// A presenter runs in one of two ways. For a whole view, Region and Layout return
// HTML. For an update they only take fingerprints and return nothing, and the regions
// that changed are rendered afterwards. If a layout has changed, or which regions there
// are, the presenter is run again for the whole view.

// Region draws a part of the view that can be pushed on its own. Its template has one
// root element, which calls the template "swap" and has an id that is the same
// whenever the region stands at the same place among the others.
func Region[T comparable](c *Canvas, name string, data T) template.HTML {
	return region(c, name, false, data)
}

// Place is Region for one that starts out blank, and is then the same in every room.
func Place[T comparable](c *Canvas, name string, blank bool, data T) template.HTML {
	return region(c, name, blank, data)
}

// FixedRegion is Region for data that is the same in many rooms. See fixed.go.
func FixedRegion[T comparable](c *Canvas, name string, data T) template.HTML {
	return region(c, name, true, data)
}

func region[T comparable](c *Canvas, name string, fixed bool, data T) template.HTML {
	named, at := maphash.String(seed, name), len(c.screen.regions)
	use := templateUse{name, maphash.Comparable(seed, data) + named, fixed}
	c.screen.addToShape(named)
	c.screen.regions = append(c.screen.regions, use.sum)
	switch {
	case c.whole:
		return render(c, c.language.pages, use, data)
	case at < len(c.shown.regions) && c.shown.regions[at] != use.sum:
		c.changed = append(c.changed, changedRegion{use, data})
	}
	return ""
}

// Layout draws what stands around regions. Its data holds their HTML, and whatever else seldom changes.
func Layout[T comparable](c *Canvas, name string, data T) template.HTML {
	sum := fingerprint(name, data)
	if c.whole {
		return render(c, c.language.pages, templateUse{name: name, sum: sum}, data)
	}
	c.screen.addToShape(sum)
	return ""
}

// Part renders a piece of a region at once, whichever way the presenter is being run.
// It is for a piece that many regions have in common, since it is rendered only once.
func Part[T comparable](c *Canvas, name string, data T) template.HTML {
	return render(c, c.language.pages, templateUse{name: name, sum: fingerprint(name, data)}, data)
}

// Join puts regions one after another.
func Join(regions []template.HTML) template.HTML {
	var joined strings.Builder
	size := 0
	for _, html := range regions {
		size += len(html)
	}
	joined.Grow(size)
	for _, html := range regions {
		joined.WriteString(string(html))
	}
	return template.HTML(joined.String()) //nolint:gosec // Each is a template's whole output.
}

var seed = maphash.MakeSeed()

func fingerprint[T comparable](name string, data T) uint64 {
	return maphash.Comparable(seed, data) + maphash.String(seed, name)
}

// Screen is what one stream's browser is showing. The zero Screen shows nothing yet.
type Screen struct {
	shape   uint64   // of the layouts, and of which regions there are
	regions []uint64 // a fingerprint of each
}

func (s *Screen) addToShape(sum uint64) { s.shape = mix(s.shape, sum) }

// mix adds a fingerprint to others so that the order counts.
func mix(others, sum uint64) uint64 { return others*1099511628211 + sum }

// templateUse is a template, with the fingerprint of the data that it is to be run on.
type templateUse struct {
	name  string
	sum   uint64
	fixed bool
}

type changedRegion struct {
	templateUse
	data any
}
