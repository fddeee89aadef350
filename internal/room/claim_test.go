package room_test

import (
	"fmt"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// claimOnRobin is a game of Decrypt in which a new phone has asked for Robin's seat.
func claimOnRobin(t *testing.T) *party {
	p := teams(t)
	p.do("Wren", room.HandOver{Seat: p.seat("Lark")})
	p.do("Lark", room.Start{})
	p.refuse("new phone", room.Claim{Seat: p.seat("Robin")}, room.ErrNotAway)
	p.sleep("Robin")
	p.do("new phone", room.Claim{Seat: p.seat("Robin")})
	return p
}

func TestATeammateGivesAnAbsentPlayersSeatToANewPhone(t *testing.T) {
	p := claimOnRobin(t)
	p.refuse("Lark", room.Approve{Claim: 1}, access.ErrNotApprover)
	p.do("Wren", room.Approve{Claim: 1})
	hushtest.Equal(t, "the new phone", p.sees("new phone").You, room.Person{Seat: room.SeatOf(3), Name: "Robin", Character: "player2", Side: 1, NextSide: 1})
	hushtest.Equal(t, "the old phone", p.sees("Robin").Notice, access.SeatClaimed)
	p.refuse("Wren", room.Approve{Claim: 1}, access.ErrClaimGone)
}

func TestWithNoTeammateHereTheHostAnswersAClaim(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.sleep("Lark", "Swift")
	p.do("new phone", room.Claim{Seat: p.seat("Lark")})
	o := p.sees("new phone")
	hushtest.Equal(t, "approvers", fmt.Sprint(o.People.Names(o.Pending.Approvers)), "[Wren]")
}

func TestAClaimantIsToldWhatBecameOfTheClaim(t *testing.T) {
	for notice, happen := range map[access.Notice]func(*party){
		access.ClaimDenied:   func(p *party) { p.do("Wren", room.Deny{Claim: 1}) },
		access.ClaimExpired:  func(p *party) { p.wait(2 * time.Minute) },
		access.OwnerReturned: func(p *party) { p.wake("Robin") },
		access.ClaimLapsed:   func(p *party) { p.do("Lark", room.Remove{Seat: p.seat("Robin")}) },
		access.NoNotice:      func(p *party) { p.do("new phone", room.Withdraw{}) },
	} {
		p := claimOnRobin(t)
		happen(p)
		hushtest.Equal(t, "notice", p.sees("new phone").Notice, notice)
		p.refuse("Wren", room.Approve{Claim: 1}, access.ErrClaimGone)
	}
}

func TestAClaimLapsesWhenItsSeatJoinsASideThatTheClaimantIsBarredFrom(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.do("Robin", room.Leave{})
	p.join("Finch")
	p.do("Finch", room.Enter{Side: 2})
	p.asleep[p.seat("Finch")] = p.now.Add(-room.AwayWithoutScript) // A whole sleep would outlast the request.
	p.wait(0)
	p.do("Robin", room.Claim{Seat: p.seat("Finch")})
	p.do("Swift", room.Approve{Claim: 1})
	hushtest.Equal(t, "notice", p.sees("Robin").Notice, access.ClaimLapsed)
}

func TestALatecomerEntersWithTheTeamsConsent(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.join("Finch")
	p.do("Finch", room.Enter{Side: 2})
	p.refuse("Wren", room.Approve{Claim: 1}, access.ErrNotApprover)
	p.do("Swift", room.Approve{Claim: 1})
	hushtest.Equal(t, "side", p.sees("Finch").You.Side, 2)
}

func TestABrowserThatSawOneSideStaysOffTheOtherUntilTheNextDeal(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.do("Robin", room.Leave{})
	p.sleep("Lark")
	p.restart(0)
	p.refuse("Robin", room.Claim{Seat: p.seat("Lark")}, access.ErrSeenOther)
	p.join("Robin")
	p.refuse("Robin", room.Enter{Side: 2}, access.ErrSeenOther)
	p.join("Finch")
	p.do("Finch", room.Enter{Side: 1})
	p.do("Wren", room.Approve{Claim: 1})
	p.do("Wren", room.Redeal{})
	p.do("Robin", room.Enter{Side: 2})
}
