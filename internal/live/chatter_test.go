package live_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/decrypt"
	"hushword/internal/live"
	"hushword/internal/room"
)

func TestTalkIsLimitedToABurstAndThenTwoASecond(t *testing.T) {
	p := gather(t, open(t), decrypt.Game, "Wren", "Lark", "Robin", "Swift")
	p.do("Wren", room.Start{})
	say := func(name, text string) error {
		o := p.sees(name)
		return p.try(name, room.Chat{Earlier: o.Chat.NextBy(o.You.Seat), Text: text})
	}
	for _, allowed := range []int{20, 2} {
		for range allowed {
			hushtest.Must(t, say("Lark", "hello"))
		}
		hushtest.Refused(t, say("Lark", "hello"), live.ErrTooFast)
		hushtest.Must(t, say("Swift", "hush"))
		p.wait(time.Second)
	}
}
