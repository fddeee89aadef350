package hushtest

import "hushword/internal/game/secretcodes"

// InSides has the host of a Secret Codes lobby choose sides.
func (p Party) InSides() Party {
	p[0].Do("options", "sides", "teams")
	return p
}

// PlayInSides makes an evening's Secret Codes one in sides, with two more guests. It must come before the first step.
func (e *Evening) PlayInSides() {
	e.sides = secretcodes.Teams
	for range 2 {
		guest := e.newGuest()
		guest.Sees = e.Room.State().Observe(guest.Caller)
		e.Guests, e.plan = append(e.Guests, guest), append(e.plan, intent{"Join", guest})
	}
	e.plan = append(e.plan, intent{"SetOptions", e.Guests[0]})
}
