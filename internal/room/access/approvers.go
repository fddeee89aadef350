package access

import (
	"slices"

	"hushword/internal/game"
)

// Inside is what a door is told of its room.
type Inside struct {
	People  []Occupant // without the computers that have seats of their own
	Running bool
	Compete bool    // the sides are opponents, and not partners
	Open    [2]bool // for each side, whether the running game has a place on it
}

// Occupant is a person in the room.
type Occupant struct {
	Seat                  game.Seat
	Session               Session
	Side                  game.Side // in the match on screen or, in the lobby, in the next
	Away, Host, HasPlayed bool
	Outsider              bool // came after the room lost its name, so its history is not for them
}

func (in Inside) bySeat(seat game.Seat) Occupant {
	return game.Find(in.People, func(p Occupant) bool { return p.Seat == seat })
}

func (in Inside) bySession(session Session) Occupant {
	return game.Find(in.People, func(p Occupant) bool { return p.Session == session })
}

func (in Inside) playing(p Occupant) game.Side {
	if !in.Running {
		return 0
	}
	return p.Side
}

// Approvers are those who may answer a claim: the present teammates or partner; failing those the host; failing that any present player.
// Any present member may answer one from outside.
func (in Inside) Approvers(claim Claim) (seats []game.Seat) {
	side := claim.Side
	if side == 0 {
		side = in.bySeat(claim.Seat).Side
	}
	for _, fits := range []func(Occupant) bool{
		func(p Occupant) bool {
			return claim.FromOutside() || side != 0 && p.Side != 0 && (p.Side == side || !in.Compete)
		},
		func(p Occupant) bool { return p.Host },
		func(p Occupant) bool { return p.Side != 0 || !in.Running },
	} {
		for _, p := range in.People {
			if fits(p) && in.mayAnswer(p, claim) {
				seats = append(seats, p.Seat)
			}
		}
		if seats != nil {
			break
		}
	}
	return seats
}

// mayAnswer keeps anyone from letting their own second browser into a seat, or a team, that is not theirs to give.
func (in Inside) mayAnswer(p Occupant, claim Claim) bool {
	switch opposes := in.Compete && claim.Side != 0 && in.playing(p) == claim.Side.Other(); {
	case p.Away, p.Session == claim.Session, p.Outsider && claim.Seat != "" && claim.Side == 0 && !in.bySeat(claim.Seat).Outsider:
		return false
	case opposes:
		return !slices.ContainsFunc(in.People, func(member Occupant) bool { return member.Side == claim.Side })
	}
	return p.Host || in.Trusts(p.Seat)
}

// Trusts reports whether somebody may act for the room. Having its code is not enough while someone who has played in it is here.
func (in Inside) Trusts(seat game.Seat) bool {
	return in.bySeat(seat).HasPlayed || !slices.ContainsFunc(in.People, func(p Occupant) bool { return p.HasPlayed && !p.Away })
}

// AbsentApprovers are those who could answer a claim if they came back.
func (in Inside) AbsentApprovers(claim Claim) (seats []game.Seat) {
	for i, p := range in.People {
		back := in
		back.People = slices.Clone(in.People)
		back.People[i].Away = false
		if p.Seat != claim.Seat && slices.Contains(back.Approvers(claim), p.Seat) {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}
