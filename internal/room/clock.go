package room

import (
	"time"
)

// Timers are the seconds that a room allows for a step of each kind, or 0 for no limit.
type Timers struct {
	Writing   int `json:"writing,omitempty"`
	Answering int `json:"answering,omitempty"`
}

// TimerChoices are the lengths that either may have.
var TimerChoices = [...]int{0, 30, 60, 90, 120, 180, 300}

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

func (s *State) timeLeft(now time.Time) time.Duration {
	if !s.settings.Clock.ticking() {
		return s.settings.Clock.Left
	}
	return max(0, s.settings.Clock.Left-now.Sub(s.clockFrom))
}

func (s *State) clockDue(now time.Time) bool {
	return s.settings.Clock.ticking() && (s.timeLeft(now) == 0 || now.Sub(s.clockFrom) >= clockSavedEvery)
}

// settleClock winds the clock when the game has moved to a new step, and holds it while players are missing.
func (c *change) settleClock() {
	allowed := c.settings.Timers.Answering
	if c.status.Writing {
		allowed = c.settings.Timers.Writing
	}
	if allowed == 0 || !c.running() {
		c.settings.Clock = clock{}
		return
	}
	if timed := c.status.Timed; timed != c.settings.Clock.Timed {
		c.settings.Clock = clock{Timed: timed, Left: time.Duration(allowed) * time.Second, Paused: c.settings.Clock.Paused}
		c.clockFrom = c.Now
	}
	if held := c.match.ShortHanded(c.table()); held != c.settings.Clock.Held {
		c.readClock()
		c.settings.Clock.Held = held
	}
}

func (c *change) readClock() { c.settings.Clock.Left, c.clockFrom = c.timeLeft(c.Now), c.Now }

func (c *change) runClock() error {
	c.settleClock()
	if !c.clockDue(c.Now) {
		return nil
	}
	c.readClock()
	if c.settings.Clock.Left > 0 {
		return nil
	}
	c.settings.Clock.Overtime = true // until the game moves on, which it may do at once
	return c.record(c.match.Expire())
}

// AfterOutage takes up a room in which nobody could move for a while. As after a restart,
// the clock goes on from its stored time. Storing that again shows that the outage is over.
func (s *State) AfterOutage(inputs Inputs) (Result, error) {
	resumed := *s
	resumed.clockFrom = inputs.Now
	return resumed.change(inputs, func(c *change) error {
		if c.settings.Clock.ticking() {
			c.result.Writes.Settings = &c.settings
		}
		return nil
	})
}

// Pause stops the clock.
type Pause struct{}

func (Pause) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.settings.Clock.ticking() }, ofMatch: true}
}

func (Pause) apply(c *change) error {
	c.readClock()
	c.settings.Clock.Paused = true
	return nil
}

// Resume starts a paused clock again.
type Resume struct{}

func (Resume) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.settings.Clock.Paused }, ofMatch: true}
}

func (Resume) apply(c *change) error {
	c.readClock()
	c.settings.Clock.Paused = false
	return nil
}
