package room_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

func TestOnlyTheHostRunsTheRoom(t *testing.T) {
	p := teams(t)
	wren := p.seat("Wren")
	for _, command := range []room.Command{
		room.Start{}, room.Shuffle{}, room.Lock{}, room.SetOptions{}, room.SetWords{}, room.SwitchGame{},
		room.Remove{Seat: wren}, room.HandOver{Seat: wren}, room.Bench{Seat: wren}, room.GiveSeat{Seat: wren},
	} {
		p.refuse("Lark", command, room.ErrNotHost)
	}
	p.do("Wren", room.HandOver{Seat: p.seat("Lark")})
	p.do("Lark", room.Remove{Seat: wren})
	hushtest.Equal(t, "notice", p.sees("Wren").Notice, access.Removed)
	p.refuse("Lark", room.Remove{Seat: wren}, room.ErrNoPlayer)
}

func TestAHostWhoLeavesIsFollowedByAPlayerWhoIsHere(t *testing.T) {
	p := teams(t)
	p.sleep("Lark")
	p.do("Robin", room.Watch{})
	p.do("Wren", room.Leave{})
	hushtest.Equal(t, "host", p.host(), "Swift")
}

func TestAPlayerButNoSpectatorTakesOverFromAnAbsentHost(t *testing.T) {
	p := pair(t, "Lark")
	p.do("Wren", room.Start{})
	p.refuse("Robin", room.TakeOver{}, game.ErrStale)
	p.sleep("Wren")
	p.refuse("Lark", room.TakeOver{}, game.ErrStale)
	p.do("Robin", room.TakeOver{})
	hushtest.Equal(t, "host", p.host(), "Robin")
}

func TestALockLastsUntilTheRoomIsEmpty(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Lock{})
	p.do("Wren", room.Leave{})
	p.refuse("Lark", room.Join{Name: "Lark"}, access.ErrLocked)
	p.do("Robin", room.Leave{})
	p.join("Lark")
	hushtest.Equal(t, "host", p.host(), "Lark")
}
