package views

import (
	"hash/maphash"
	"strconv"
)

// Tag names a view without rendering it. While the server runs, views that have one tag look the same.
func (r *Renderer) Tag(view View) string {
	c := r.begin(view, Screen{}, false)
	c.presentRoom()
	all := Screen{shape: c.screen.shape}
	all.addToShape(maphash.String(seed, view.Language.ID))
	for _, region := range c.screen.regions {
		all.addToShape(region)
	}
	return strconv.FormatUint(all.shape, 36)
}
