package views

import (
	"hash/maphash"
	"html/template"
)

// Feed is Region for a list that grows at its end, such as a chat. A browser that shows the start of it is sent only
// the rest, by the template with "-more" after the name, whose root element has its children appended.
func Feed[T comparable](c *Canvas, name string, items []T) template.HTML {
	at, shown, shownSum := len(c.screen.regions), 0, uint64(0)
	if at+1 < len(c.shown.regions) {
		shown, shownSum = int(min(c.shown.regions[at], uint64(len(items)+1))), c.shown.regions[at+1]
	}
	sum, continues := uint64(0), shown == 0
	for i, item := range items {
		sum = mix(sum, maphash.Comparable(seed, item))
		continues = continues || i+1 == shown && sum == shownSum
	}
	c.screen.addToShape(maphash.String(seed, name))
	c.screen.regions = append(c.screen.regions, uint64(len(items)), sum)
	switch {
	case c.whole:
		return Part(c, name, ListOf(items...))
	case continues && shown == len(items):
		return ""
	case continues:
		name, items = name+"-more", items[shown:]
	}
	list := ListOf(items...)
	c.changed = append(c.changed, changedRegion{templateUse{name: name, sum: fingerprint(name, list)}, list})
	return ""
}
