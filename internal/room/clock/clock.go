// Package clock owns a game's timer: how long each step may take, and how much of that is left.
// It is told of the game's steps and of the time, and knows nothing else of a room.
package clock

import (
	"cmp"
	"slices"
	"time"

	"hushword/internal/game"
)

// Timers are the seconds that a room allows for a step of each kind, or 0 for no limit.
type Timers struct {
	Writing   int `json:"writing,omitempty"`
	Answering int `json:"answering,omitempty"`
}

// Choices are the lengths that either timer may have.
var Choices = [...]int{0, 30, 60, 90, 120, 180, 300}

// With returns the timers with each length that is not nil, or game.ErrNoSuchOption.
func (t Timers) With(writing, answering *int) (Timers, error) {
	t = Timers{*cmp.Or(writing, &t.Writing), *cmp.Or(answering, &t.Answering)}
	if !slices.Contains(Choices[:], t.Writing) || !slices.Contains(Choices[:], t.Answering) {
		return Timers{}, game.ErrNoSuchOption
	}
	return t, nil
}

// For returns the time allowed for a game's present step, or 0 for no limit.
func (t Timers) For(status game.Status) time.Duration {
	seconds := t.Answering
	if status.Writing {
		seconds = t.Writing
	}
	if seconds == 0 {
		return 0
	}
	return time.Duration(seconds+status.Covered) * time.Second
}

// A running clock is stored this often. A restart resumes from the stored time,
// so an outage gives players up to this much and never takes any.
const savedEvery = 5 * time.Second

// Clock times one step. It holds the time left and not a deadline, which would run on while the server is down.
// The zero Clock times nothing.
type Clock struct {
	Timed    int           `json:"timed"` // the game.Status.Timed that it was set for
	Left     time.Duration `json:"left"`
	Paused   bool          `json:"paused,omitempty"`
	Held     bool          `json:"held,omitempty"` // the game is waiting for players
	Overtime bool          `json:"overtime,omitempty"`

	since time.Time // when Left was true, while it is ticking
}

// Ticking reports whether the time left is falling.
func (c Clock) Ticking() bool { return c.Timed != 0 && !c.Paused && !c.Held && !c.Overtime }

// GoingOnFrom returns the clock as it was stored, running from now. It is for after a restart or an outage.
func (c Clock) GoingOnFrom(now time.Time) Clock {
	c.since = time.Time{}
	if c.Ticking() {
		c.since = now
	}
	return c
}

func (c Clock) left(now time.Time) time.Duration {
	if !c.Ticking() {
		return c.Left
	}
	return max(0, c.Left-now.Sub(c.since))
}

// Follow starts the clock afresh when the game has moved to a new step, and holds it while players are missing.
func (c Clock) Follow(timed int, allowed time.Duration, held bool, now time.Time) Clock {
	if timed != c.Timed {
		c = Clock{Timed: timed, Left: allowed, Paused: c.Paused}.GoingOnFrom(now)
	}
	if held != c.Held {
		c.Left, c.Held = c.left(now), held
		c = c.GoingOnFrom(now)
	}
	return c
}

// WithPause returns the clock paused, or running again.
func (c Clock) WithPause(paused bool, now time.Time) Clock {
	c.Left, c.Paused = c.left(now), paused
	return c.GoingOnFrom(now)
}

// Due reports whether Run would change the clock.
func (c Clock) Due(now time.Time) bool {
	return c.Ticking() && now.Sub(c.since) >= min(c.Left, savedEvery)
}

// Run returns the clock as it is to be stored now, and whether its time has just run out.
func (c Clock) Run(now time.Time) (next Clock, expired bool) {
	if !c.Due(now) {
		return c, false
	}
	c.Left = c.left(now)
	c.Overtime = c.Left == 0 // until the game moves on, which it may do at once
	return c.GoingOnFrom(now), c.Overtime
}

// Face is what players see of a clock. It is zero unless a timer is set for this step.
type Face struct {
	Shown, Paused, Overtime bool
	Left                    time.Duration // while it is paused
	Deadline                time.Time     // while it runs
}

// Face returns what players see.
func (c Clock) Face() Face {
	switch {
	case c.Timed == 0:
		return Face{}
	case c.Ticking():
		return Face{Shown: true, Deadline: c.since.Add(c.Left)}
	}
	return Face{Shown: true, Paused: c.Paused || c.Held, Overtime: c.Overtime, Left: c.Left}
}
