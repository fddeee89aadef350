package rooms

import (
	"time"
)

// timers are the seconds that a room may allow for each step.
var timers = []int{0, 30, 60, 90, 120, 180, 300}

// A running clock is stored this often. A restart resumes from the stored time,
// so an outage gives players up to this much and never takes any.
const clockSavedEvery = 5 * time.Second

// clock holds the time left rather than a deadline, which would run on while the server is down.
type clock struct {
	Timed    int           `json:"timed"` // the game.Status.Timed that it was set for
	Left     time.Duration `json:"left"`
	Paused   bool          `json:"paused,omitempty"`
	Held     bool          `json:"held,omitempty"` // the game is waiting for players
	Overtime bool          `json:"overtime,omitempty"`
}

func (c clock) ticking() bool { return c.Timed != 0 && !c.Paused && !c.Held && !c.Overtime }

func (s *state) timeLeft(now time.Time) time.Duration {
	if !s.Clock.ticking() {
		return s.Clock.Left
	}
	return max(0, s.Clock.Left-now.Sub(s.clockFrom))
}

func (s *state) clockDue(now time.Time) bool {
	return s.Clock.ticking() && (s.timeLeft(now) == 0 || now.Sub(s.clockFrom) >= clockSavedEvery)
}

// settleClock winds the clock when the game has moved to a new step, and holds it while players are missing.
func (c *change) settleClock() {
	if c.Timer == 0 || !c.running() {
		c.Clock = clock{}
		return
	}
	if timed := c.match.Status().Timed; timed != c.Clock.Timed {
		c.Clock = clock{Timed: timed, Left: time.Duration(c.Timer) * time.Second, Paused: c.Clock.Paused}
		c.clockFrom = c.now
	}
	if held := c.match.View("", c.table(c.room.code)).Need.ID != ""; held != c.Clock.Held {
		c.readClock()
		c.Clock.Held = held
	}
}

func (c *change) readClock() { c.Clock.Left, c.clockFrom = c.timeLeft(c.now), c.now }

func (c *change) runClock() error {
	if c.settleClock(); !c.clockDue(c.now) {
		return nil
	}
	if c.readClock(); c.Clock.Left > 0 {
		return nil
	}
	c.Clock.Overtime = true // until the game moves on, which it may do at once
	return c.record(c.match.Expire())
}

func (c *change) togglePause() error {
	c.readClock()
	c.Clock.Paused = !c.Clock.Paused
	return nil
}
