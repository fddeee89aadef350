package region

import (
	"html/template"
	"sync"
)

// The most bytes in each of a Cache's two sets of entries. A set that is full is emptied.
const (
	recentBytes = 512 << 10
	commonBytes = 2 << 20
)

// Cache shares HTML among all viewers of all rooms. Running templates is the largest cost of a move, and most of what
// they write is the same for a whole team, or in every room. The zero Cache is ready for use by many goroutines.
//
// A fingerprint only finds an entry. The entry is used if its template and data equal the viewer's own, so
// a viewer gets exactly the bytes that the template would have written for them.
type Cache struct {
	mu sync.Mutex
	// Every rendering begins in recent, where it lasts long enough to serve its room's other viewers.
	// It joins common if another room needs it too, so that what is particular to rooms never crowds that out.
	recent, common entries
}

type key struct {
	templates *template.Template
	sum       uint64
}

type entry struct {
	rendering
	name  string
	data  any
	room  string // that it was rendered for
	bytes int
}

type entries struct {
	byKey map[key]*entry
	bytes int
}

func (c *Cache) get(templates *template.Template, e *element, room string) (rendering, bool) {
	if c == nil {
		return rendering{}, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	k := key{templates, e.sum}
	if found := c.common.find(k, e); found != nil {
		return found.rendering, true
	}
	found := c.recent.find(k, e)
	if found == nil {
		return rendering{}, false
	}
	if found.room != room {
		c.common.add(k, found, commonBytes)
	}
	return found.rendering, true
}

func (c *Cache) put(templates *template.Template, e *element, room string, r rendering) {
	const perEntry, perPart = 200, 48 // bytes, with the map's share and a slice's spare capacity
	if c == nil {
		return
	}
	data, size := e.data.keepable()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.add(key{templates, e.sum}, &entry{r, e.name, data, room, perEntry + size + len(r.html) + perPart*len(r.parts)}, recentBytes)
}

func (all *entries) find(k key, e *element) *entry {
	if found := all.byKey[k]; found != nil && found.name == e.name && e.data.equals(found.data) {
		return found
	}
	return nil
}

func (all *entries) add(k key, e *entry, mostBytes int) {
	if all.byKey == nil {
		all.byKey = map[key]*entry{}
	}
	if all.bytes+e.bytes > mostBytes {
		clear(all.byKey)
		all.bytes = 0
	}
	if e.bytes <= mostBytes {
		all.byKey[k] = e
		all.bytes += e.bytes
	}
}
