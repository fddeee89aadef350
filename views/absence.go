package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// nudge is a link that a player can send to someone who is not looking, to say that the game waits for them.
type nudge struct {
	Names, Game, Link string
}

// absenceOptions is what can be done about an absent partner. It stands below the game, because a slow game is no emergency.
type absenceOptions struct {
	ComputerOffer computerOffer
	TakeOver      takeOver
}

// takeOver is the offer of an away host's role.
type takeOver struct {
	Host string
	Form Form
}

// mayTakeDays reports whether the game may be played at a turn a day, because it is between partners and has no timer.
func (c *Canvas) mayTakeDays() bool { return c.room.Running() && !c.room.Game.Compete && !c.room.Timed }

// allAway reports whether these seats are all of people who are away.
func (c *Canvas) allAway(seats []game.Seat) bool {
	return len(seats) > 0 && !slices.ContainsFunc(seats, func(seat game.Seat) bool {
		p := c.People.Get(seat)
		return !p.Away || p.Computer
	})
}

// Nudge draws the button that sends a "your turn" link. A partner gets it after every move, and a team only once it waits for absentees.
func (c *Canvas) Nudge() Part {
	o, awaited := c.room, c.room.Played.Awaited()
	var n nudge
	waits := o.You.Side != 0 && len(awaited) > 0 && !slices.Contains(awaited, o.You.Seat) && !c.thinking(awaited)
	if waits && (c.allAway(awaited) || !o.Game.Compete) {
		n = nudge{c.Names(awaited), o.Game.ID, c.view.Link}
	}
	return Region(c, "nudge", n)
}

func (c *Canvas) takeOver() takeOver {
	if c.room.HostAbsent || !c.room.May.To(room.TakeOver{}) { // The others can play without a host who is absent.
		return takeOver{}
	}
	return takeOver{c.People.Name(c.room.Host), c.roomForm(true, "takeover")}
}

func (c *Canvas) presentAbsenceOptions(stuck bool) Part {
	var options absenceOptions
	if c.mayTakeDays() && !stuck {
		options = absenceOptions{c.computerOffer(c.allAway(c.room.Played.Awaited())), c.takeOver()}
	}
	return Region(c, "absence-options", options)
}
