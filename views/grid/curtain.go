package grid

import "hushword/views"

// Curtain is what fills the screen for a second at a turning point. It is the data of the region "grid-curtain".
type Curtain struct {
	Picture string // empty for no curtain
	Says    views.Message
}
