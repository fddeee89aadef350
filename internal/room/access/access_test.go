package access_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room/access"
)

var now = hushtest.Epoch

func dice() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// teams is a running game in which a and c face b, the host, and d. A spectator, e, has never played.
func teams(away ...game.Seat) access.Inside {
	in := access.Inside{Running: true, Compete: true, Open: [2]bool{true, true}}
	for i, seat := range []game.Seat{"a", "b", "c", "d", "e"} {
		p := access.Occupant{Seat: seat, Session: access.Session(seat), Host: seat == "b", Away: game.Find(away, func(s game.Seat) bool { return s == seat }) != ""}
		if seat != "e" {
			p.Side, p.HasPlayed = game.Sides[i%2], true
		}
		in.People = append(in.People, p)
	}
	return in
}

func TestAClaimGoesToTeammatesThenTheHostThenAnyPlayer(t *testing.T) {
	seat, place := access.Claim{Session: "x", Seat: "a"}, access.Claim{Session: "e", Seat: "e", Side: 1}
	for want, got := range map[string][]game.Seat{
		"[c]":     teams("a").Approvers(seat),
		"[b]":     teams("a", "c").Approvers(seat),
		"[d]":     teams("a", "b", "c").Approvers(seat),
		"[b c d]": teams("a", "b", "c", "d").AbsentApprovers(seat),
		"[a c]":   teams().Approvers(place),
		"[]":      teams("a", "c").Approvers(place), // Opponents let nobody into a team that has members.
	} {
		hushtest.Equal(t, "approvers", fmt.Sprint(got), want)
	}
}

func TestAClaimEndsWithANoticeOfWhy(t *testing.T) {
	door, err := access.Door{}.File(access.Claim{Session: "x", Seat: "a"}, now, dice())
	hushtest.Must(t, err)
	door, err = door.File(access.Claim{Session: "y", Seat: "a"}, now, dice())
	hushtest.Must(t, err)
	hushtest.Equal(t, "rivals share a number", door.ClaimBy("x").Check == door.ClaimBy("y").Check, false)

	denied, err := door.Deny(1, "c", teams("a"), now)
	hushtest.Must(t, err)
	outrun, _, err := door.Approve(2, "c", teams("a"), now)
	hushtest.Must(t, err)
	for want, after := range map[access.Notice]access.Door{
		access.ClaimDenied: denied, access.ClaimLapsed: outrun,
		access.OwnerReturned: door.Settle(teams(), now), access.ClaimExpired: door.Settle(teams("a"), now.Add(2*time.Minute)),
	} {
		hushtest.Equal(t, "the notice and the claim", fmt.Sprint(after.Browser("x").Notice, after.ClaimBy("x").ID), fmt.Sprint(want, 0))
	}
	hushtest.Equal(t, "claims at the door that all those came from", len(door.Claims), 2)

	_, _, err = door.Approve(1, "b", teams("a"), now)
	hushtest.Refused(t, err, access.ErrNotApprover)
	_, err = denied.File(access.Claim{Session: "x", Seat: "a"}, now, dice())
	hushtest.Refused(t, err, access.ErrDeniedLately)
	hushtest.Equal(t, "asking after the wait", denied.Expire(now.Add(2*time.Minute)).MayAsk("x"), true)
}

func TestWhatABrowserHasSeenOutlastsAFloodButNotTheMatch(t *testing.T) {
	door := access.Door{}.Saw("x", 1, 7)
	for i := range 400 {
		door = door.KeepOut(access.Session(strconv.Itoa(i)))
	}
	hushtest.Equal(t, "browsers remembered", len(door.Browsers), 150)
	hushtest.Equal(t, "barred from each side", [2]bool{door.Barred("x", 1), door.Barred("x", 2)}, [2]bool{false, true})
	hushtest.Equal(t, "barred in the next match", door.AfterMatch(teams()).Barred("x", 2), false)
	hushtest.Equal(t, "the last to be removed", door.Shut("399"), access.ErrKeptOut)
	hushtest.Equal(t, "browsers once all are let back in", len(door.Readmit().Browsers), 1)
}

func TestALinkCarriesItsSeatForFiveMinutes(t *testing.T) {
	owner := access.NewCaller("cookie")
	door := access.Door{}.OfferTransfer("a", owner, now, dice())
	token := door.TransferToken("a", owner)
	seat, err := door.TransferredSeat(token, now.Add(299*time.Second))
	hushtest.Must(t, err)
	hushtest.Equal(t, "the seat", seat, "a")
	_, late := door.TransferredSeat(token, now.Add(5*time.Minute))
	_, used := door.Release(owner.Session(), "a", access.SeatMoved, now).TransferredSeat(token, now)
	_, forged := door.TransferredSeat(door.TransferToken("a", access.NewCaller("other")), now)
	for _, err := range []error{late, used, forged} {
		hushtest.Refused(t, err, access.ErrNoTransfer)
	}
}
