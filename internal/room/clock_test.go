package room_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/clock"
)

func (p *party) timeLeft() time.Duration { return p.sees("Robin").Clock.Deadline.Sub(p.now) }

func TestTheClockPausesAndOutlastsAnOutage(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.SetOptions{Writing: new(30), Answering: new(30)})
	p.do("Wren", room.Start{})
	p.wait(time.Minute)
	hushtest.Equal(t, "a late clue is in overtime", p.sees("Robin").Clock.Overtime, true)

	p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
	p.wait(10 * time.Second)
	p.restart(time.Hour)
	hushtest.Equal(t, "time on coming back", p.timeLeft(), 20*time.Second)
	p.wait(5 * time.Second)
	hushtest.Equal(t, "time", p.timeLeft(), 15*time.Second)

	p.refuse("Robin", room.Pause{}, room.ErrNotHost)
	p.do("Wren", room.Pause{})
	p.wait(time.Minute)
	p.do("Wren", room.Resume{})
	p.wait(14 * time.Second)
	hushtest.Equal(t, "phase with a second left", p.sees("Robin").Status.Phase, secretcodes.PhaseGuess)
	p.wait(time.Second)
	o, _ := p.sees("Robin").Played.(*secretcodes.Observation)
	last, _ := o.Last.(secretcodes.TurnEnded)
	hushtest.Equal(t, "why the turn ended", last.Why, secretcodes.TimeUp)
	hushtest.Equal(t, "the next clock", p.timeLeft(), 30*time.Second)
}

func TestThereIsNoClockUnlessTheHostAsks(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Start{})
	p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
	p.wait(time.Hour)
	hushtest.Equal(t, "clock shown", p.sees("Robin").Clock.Shown, false)
	hushtest.Equal(t, "phase", p.sees("Robin").Status.Phase, secretcodes.PhaseGuess)
}

func TestTheClockIsHeldWhileATeamIsShortOfPlayers(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.SetOptions{Writing: new(300), Answering: new(300)})
	p.do("Wren", room.Start{})
	p.sleep("Robin")
	p.wait(time.Hour)
	hushtest.Equal(t, "clock", p.sees("Wren").Clock, clock.Face{Shown: true, Paused: true, Left: 2 * time.Minute})
	p.wake("Robin")
	p.wait(time.Minute)
	hushtest.Equal(t, "time", p.timeLeft(), time.Minute)
}
