package clock_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room/clock"
)

func at(seconds int) time.Time { return hushtest.Epoch.Add(time.Duration(seconds) * time.Second) }

func TestAClockRunsOutOnceAndStartsAfreshAtTheNextStep(t *testing.T) {
	c := clock.Clock{}.Follow(1, 30*time.Second, false, at(0))
	hushtest.Equal(t, "due before it is worth storing", c.Due(at(4)), false)
	c, expired := c.Run(at(29))
	hushtest.Equal(t, "a second early", [2]any{expired, c.Left}, [2]any{false, time.Second})
	c, expired = c.Run(at(30))
	hushtest.Equal(t, "on time", [2]bool{expired, c.Face().Overtime}, [2]bool{true, true})
	c, expired = c.Run(at(60))
	hushtest.Equal(t, "a second time", expired, false)
	hushtest.Equal(t, "the next step", c.Follow(2, time.Minute, false, at(70)).Face(), clock.Face{Shown: true, Deadline: at(130)})
}

func TestAPauseMissingPlayersAndAnOutageTakeNoTime(t *testing.T) {
	c := clock.Clock{}.Follow(1, time.Minute, false, at(0)).WithPause(true, at(10))
	hushtest.Equal(t, "paused", c.Face(), clock.Face{Shown: true, Paused: true, Left: 50 * time.Second})
	hushtest.Equal(t, "a pause outlasts its step", c.Follow(2, time.Minute, false, at(20)).Ticking(), false)
	c = c.WithPause(false, at(100)).Follow(1, time.Minute, true, at(110)).Follow(1, time.Minute, false, at(200))
	hushtest.Equal(t, "after both", c.Face().Deadline, at(240))
	hushtest.Equal(t, "after an outage", c.GoingOnFrom(at(900)).Face().Deadline, at(940))
}

func TestOnlyTheOfferedLengthsAreTaken(t *testing.T) {
	timers, err := clock.Timers{Writing: 90}.With(nil, new(30))
	hushtest.Must(t, err)
	hushtest.Equal(t, "allowed", [2]time.Duration{timers.For(game.Status{Writing: true}), timers.For(game.Status{})}, [2]time.Duration{90 * time.Second, 30 * time.Second})
	hushtest.Equal(t, "no limit, behind a moment", clock.Timers{}.For(game.Status{Covered: 1}), 0)
	_, err = timers.With(new(45), nil)
	hushtest.Refused(t, err, game.ErrNoSuchOption)
}
