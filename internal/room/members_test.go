package room_test

import (
	"strconv"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

const week = 7 * 24 * time.Hour

// come is a request from each of these browsers.
func (p *party) come(names ...string) {
	p.Helper()
	for _, name := range names {
		result, err := p.state.NoteRequest(access.NewCaller(name).Session(), false, p.inputs())
		hushtest.Must(p, err)
		p.commit(result)
	}
}

// joinInvited skips the comparison with the record, which is slow in a large room.
func (p *party) joinInvited(name string) error {
	caller := access.NewCaller(name).Holding(p.sees("Wren").Invitation.Token)
	result, err := p.state.Decide(room.Request{Caller: caller, Command: room.Join{Name: name}}, p.inputs())
	if err == nil {
		p.store(result.Writes)
		p.state = result.Next
	}
	return err
}

func TestTheAbsentDoNotFillANamedRoomAndTheLongestAbsentMakesWay(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Keep{Title: "Club"})
	p.record.Settings.Arrivals = room.MaxMembers - 1
	for n := 3; n < room.MaxMembers; n++ {
		name := "Guest " + strconv.Itoa(n)
		p.record.Players = append(p.record.Players, room.Player{
			Seat: room.SeatOf(n), Joined: n, Session: access.NewCaller(name).Session(), Name: name, SeenAt: p.now.Unix() + int64(n),
		})
	}
	p.restart(0)
	hushtest.Refused(t, p.joinInvited("Lark"), room.ErrCrowded)
	p.restart(week)
	p.come("Wren")
	hushtest.Equal(t, "spectators to remove", p.sees("Wren").Watchers, 0)
	hushtest.Must(t, p.joinInvited("Lark"))
	hushtest.Equal(t, "Robin's seat", p.seat("Robin"), room.SeatOf(2))
	hushtest.Must(t, p.joinInvited("Teal"))
	hushtest.Equal(t, "Robin's seat, once the room has all the members that it may", p.seat("Robin"), "")
	hushtest.Equal(t, "Robin needs a new invitation", p.sees("Robin").Door.Uninvited, false)
}

func TestEachEveningOfANamedRoomHasItsOwnTallyAndAllowance(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Keep{Title: "Club"})
	p.record.Settings.StoredBytes = 64 << 20
	p.record.Settings.Tallies, p.record.Players[0].Wins = []room.Tally{{Game: "secret-codes", Dealt: 3, Won: 3}}, 3
	p.restart(time.Hour)
	p.refuse("Wren", room.Start{}, room.ErrRoomFull)
	p.restart(week)
	p.come("Robin", "Wren")
	hushtest.Equal(t, "the line-up", p.lineUp(), "Robin | Wren |")
	hushtest.Equal(t, "wins in the tally", p.sees("Wren").Next.Tallies[0].Won+p.sees("Wren").You.Wins, 0)
	p.do("Wren", room.Start{})
}

func TestARemovalOutlastsYearsOfMembersWhoLeave(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Keep{Title: "Club"})
	p.do("Wren", room.Remove{Seat: p.seat("Robin")})
	for n := range 200 {
		door := &p.record.Settings.Door
		*door = door.Edit(access.Session(strconv.Itoa(n)), func(b *access.Browser) { b.Played, b.Invited = true, true })
		if n%20 == 0 {
			p.restart(week)
			p.come("Wren")
		}
	}
	p.restart(0)
	hushtest.Refused(t, p.joinInvited("Robin"), access.ErrKeptOut)
}
