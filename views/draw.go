package views

import "hushword/views/region"

// A presenter describes a view with three functions: Region, Layout and Feed. Each takes a template's name and
// its data, and returns a Part, to be put in the data of whatever holds it. The HTML must follow from that data alone.

// Part stands for a region, a layout or a feed. The zero Part is nothing.
type Part = region.Part

// Container is embedded in data that holds Parts. Its template gives them their places with {{draw $ .First .Second}}.
type Container = region.Container

// Region is a piece of the view that is pushed on its own when its data changes. Its template has one root element,
// which calls the template "swap". That element's id must be the same whenever the region has the same place in the view.
func Region[T comparable](c *Canvas, name string, data T) Part {
	return region.Add(&c.tree, name, data)
}

// Layout is a piece of the view that is never pushed on its own. When its data changes, the region
// that holds it is pushed, or the whole view if no region does.
func Layout[T comparable](c *Canvas, name string, data T) Part {
	return region.AddLayout(&c.tree, name, data)
}

// Feed is a region for a list that grows at its end, such as a chat. A browser that shows the start of the list is sent
// only the rest, by the template with "-more" after the name, whose root element has its children appended.
func Feed[T comparable](c *Canvas, name string, items []T) Part {
	return region.AddFeed(&c.tree, name, items)
}
