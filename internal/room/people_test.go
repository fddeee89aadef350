package room_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

func TestANameMustBeThereShortAndFree(t *testing.T) {
	p := pair(t)
	p.refuse("Lark", room.Join{Name: " "}, room.ErrNoName)
	p.refuse("Lark", room.Join{Name: strings.Repeat("a", 21)}, room.ErrNameTooLong)
	hushtest.Equal(t, "taken by", p.refuse("Lark", room.Join{Name: "ROBIN"}, room.ErrNameHere).Name, "Robin")
	p.refuse("Wren", room.Rename{Name: "robin"}, room.ErrNameTaken)
	p.do("Robin", room.Rename{Name: "robin"})
	p.do("Robin", room.Join{Name: "Again"}) // a repeat
	hushtest.Equal(t, "line-up", p.lineUp(), "Wren | robin |")
}

func TestAStrangerSeesTheDoorAndCanOnlyKnock(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Start{})
	o := p.sees("Lark")
	hushtest.Equal(t, "is shown the match", o.Played != nil, false)
	hushtest.Equal(t, "offers", offered(o), "Join")
	p.refuse("Lark", room.Rename{Name: "Lark"}, room.ErrStranger)
}

func TestARoomHoldsAHundredPeople(t *testing.T) {
	p := pair(t)
	for n := 2; n < room.MaxPeople; n++ {
		p.join("Guest " + strconv.Itoa(n))
	}
	p.refuse("Lark", room.Join{Name: "Lark"}, room.ErrCrowded)
}

func TestTheNameOfAPlayerWhoLeftLastsAsLongAsTheMatch(t *testing.T) {
	p := pair(t)
	robin := p.seat("Robin")
	p.do("Wren", room.Start{})
	p.do("Robin", room.Leave{})
	hushtest.Equal(t, "Robin", p.sees("Wren").People.Get(robin), room.Person{Seat: robin, Name: "Robin", Character: "player1", Gone: true})
	hushtest.Equal(t, "notice", p.sees("Robin").Notice, access.Left)
	p.do("Wren", room.End{})
	p.do("Wren", room.ToLobby{})
	hushtest.Equal(t, "people", len(p.sees("Wren").People), 1)
}

func TestAPhoneWithAStreamIsMissedSooner(t *testing.T) {
	p := pair(t)
	result, err := p.state.NoteRequest(access.NewCaller("Robin").Session(), true, p.inputs())
	hushtest.Must(t, err)
	p.commit(result)
	p.asleep[p.seat("Wren")], p.asleep[p.seat("Robin")] = p.now, p.now
	away := func() [2]bool { return [2]bool{p.sees("Wren").You.Away, p.sees("Robin").You.Away} }
	p.wait(29 * time.Second)
	hushtest.Equal(t, "away", away(), [2]bool{false, false})
	p.wait(time.Second)
	hushtest.Equal(t, "away", away(), [2]bool{false, true})
	p.wait(150 * time.Second)
	hushtest.Equal(t, "away", away(), [2]bool{true, true})
}
