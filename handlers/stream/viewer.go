// Package stream keeps open pages up to date. Each page has an event stream, to which the Hub pushes
// what has changed in its view of a room. While its stream is silent, a page asks Polls for the same view.
package stream

import (
	"hash/maphash"

	"hushword/internal/live"
	"hushword/internal/room/access"
	"hushword/views"
)

// Viewer is one browser's way of looking at one room. Pages, pushes and polls all get their view from it.
type Viewer struct {
	Viewpoint
	Additions []Addition
}

// Viewpoint is the part of a Viewer that every view needs.
type Viewpoint struct {
	Room     *live.Room
	Caller   access.Caller // nobody on a television, even if its browser has a seat
	Browser  access.Caller // whose cookie it is, which decides whether a television may show a private room
	TV       bool
	Address  views.Address
	Language *views.Language
	// OtherRoom, if set, is a second room that an Addition reads, so its changes update this view too.
	OtherRoom *live.Room
}

// An Addition lets a feature put into a view something that the room's state does not hold.
// It must be comparable, and equal additions must add the same, because polls are cached by them.
type Addition interface {
	AddTo(view views.View, from *Viewpoint) views.View
}

// View returns the room as it stands, and as this viewer may know it.
func (v *Viewer) View() views.View {
	view := views.View{Address: v.Address, Language: v.Language, TV: v.TV}
	if v.TV {
		view.Room = v.Room.State().ObserveOnTelevision(v.Browser)
	} else {
		view.Room = v.Room.State().Observe(v.Caller)
	}
	for _, addition := range v.Additions {
		view = addition.AddTo(view, &v.Viewpoint)
	}
	return view
}

// revision changes whenever the view may have changed.
func (v *Viewer) revision() uint64 {
	if v.OtherRoom != nil {
		return v.Room.Revision() + v.OtherRoom.Revision()
	}
	return v.Room.Revision()
}

// hash is the same for viewers that get the same view.
func (v *Viewer) hash(seed maphash.Seed) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	maphash.WriteComparable(&h, v.Viewpoint)
	for _, addition := range v.Additions {
		maphash.WriteComparable(&h, addition)
	}
	return h.Sum64()
}
