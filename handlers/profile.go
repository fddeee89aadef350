package handlers

import (
	"hushword/handlers/stream"
	"hushword/internal/person"
	"hushword/views"
)

// profile returns the name and animal that the caller goes by, to fill in for them. The name that
// stands in for someone who has played alone is not theirs, and neither is any if it cannot be read.
func (c *request) profile() person.Profile {
	profile, err := c.site.people.Profile(c.uncancelledCtx(), c.identify().Session())
	if err != nil || profile.Name == c.standInName() {
		profile.Name = ""
	}
	return profile
}

// standInName is for someone who plays alone and has given no name.
func (c *request) standInName() string {
	name, _ := c.language().Say(views.Say("alone.name")) // The tests check every catalogue.
	return name
}

// knownName fills in the name at a room's door.
type knownName string

func addKnownName(c *request, v *stream.Viewer) {
	if !v.TV && c.caller.Session() != "" && !v.Room.Has(c.caller) {
		v.Additions = append(v.Additions, knownName(c.profile().Name))
	}
}

func (name knownName) AddTo(view views.View, _ *stream.Viewpoint) views.View {
	view.KnownName = string(name)
	return view
}
