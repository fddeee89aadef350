package live

import (
	"errors"
	"strings"
	"testing"

	"hushword/internal/room"
)

func TestWhenMemoryIsFullOnlyHeavyGamesLoseTheirChat(t *testing.T) {
	rs := New(Config{})
	light, heavy, chat := &Room{rooms: rs}, &Room{rooms: rs}, &room.Result{Chatter: true}
	moves := []room.Move{{Events: strings.Repeat("x", heavyWeight)}}
	light.weigh(true, moves)
	for range maxWeight / heavyWeight {
		if err := heavy.spaceFor(chat); err != nil {
			t.Fatal(err)
		}
		heavy.weigh(false, moves)
	}
	if err := heavy.spaceFor(chat); !errors.Is(err, ErrBusy) {
		t.Errorf("the heavy game's chat got %v", err)
	}
	err := errors.Join(light.spaceFor(chat), heavy.spaceFor(new(room.Result)))
	heavy.weigh(true, nil)
	if err := errors.Join(err, heavy.spaceFor(chat)); err != nil {
		t.Error(err)
	}
}
