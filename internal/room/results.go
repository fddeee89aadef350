package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hushword/internal/game"
	"hushword/internal/room/standings"
)

// This file says who has the credit for a finished match. Package standings adds the results up.

// ArrivalOf is the reverse of SeatOf.
func ArrivalOf(seat game.Seat) int {
	joined, _ := strconv.Atoi(strings.TrimPrefix(string(seat), "p")) // No seat is 0, as is a computer.
	return joined
}

// Holders lists the members as the standings know them.
func (s *State) Holders() (holders []standings.Holder) {
	for i := range s.players {
		if p := &s.players[i]; isPerson(p) {
			holders = append(holders, s.holder(p))
		}
	}
	return holders
}

func (s *State) holder(p *Player) standings.Holder {
	return standings.Holder{Seat: p.Joined, Session: string(p.Session), Name: p.Name, Character: s.people.Get(p.Seat).Character}
}

// noteFormerHolder lets the standings name someone who leaves, and know them if they come back.
func (c *change) noteFormerHolder(p *Player) {
	if c.named() || c.hasPlayed(p) {
		c.result.Writes.Former = append(c.result.Writes.Former, c.holder(p))
	}
}

// credit returns whom a part counts for. It is not its owner's if a computer finished the game for them, or made most of their moves.
func credit(part Part, actors []game.Actor) int {
	ownLead := 0
	for _, actor := range actors {
		switch {
		case actor.Seat != part.Seat:
		case actor.StandIn:
			ownLead--
		default:
			ownLead++
		}
	}
	switch {
	case part.Computer && part.Session == "":
		return standings.Computer
	case part.Computer || ownLead < 0:
		return standings.StandIn
	}
	return ArrivalOf(part.Seat)
}

// scoring returns the match's moves and feats, if its game keeps any.
func (m *onScreen) scoring() ([]game.Actor, []game.Feat) {
	if scored, isScored := m.match.(game.Scored); isScored {
		return scored.Actors(), scored.Feats()
	}
	return nil, nil
}

// resultOf sums up a finished match. One that was ended early counts for nobody, and nor does a deal that can be learnt by heart.
func (m *onScreen) resultOf(g *game.Game, past Past, lesson bool) *standings.Result {
	ending := past.Ending
	result := &standings.Result{Match: past.Match, Game: g.ID, Outcome: ending.Outcome, Winner: ending.Winner}
	if !ending.At.IsZero() {
		result.At = ending.At.Unix()
	}
	if ending.Outcome == game.Ended || lesson || ending.Daily.Date != "" && !ending.Daily.FirstTry() {
		return result
	}
	actors, feats := m.scoring()
	credits := func(in func(Part) bool) (seats []int) {
		for _, part := range ending.Cast {
			if part.Side != 0 && in(part) {
				seats = append(seats, credit(part, actors))
			}
		}
		return seats
	}
	side := func(side game.Side) []int {
		return credits(func(part Part) bool { return side == 0 || part.Side == side })
	}
	if result.Teams = [][]int{side(0)}; g.Compete {
		result.Teams = [][]int{side(1), side(2)}
	}
	for _, feat := range feats {
		by := side(feat.Side)
		if feat.By.Seat != "" {
			by = credits(func(part Part) bool { return part.Seat == feat.By.Seat })
		}
		if by != nil && !feat.By.StandIn && !slices.Contains(by, standings.StandIn) {
			result.Feats = append(result.Feats, standings.Feat{ID: feat.ID, N: feat.N, Fewest: feat.Fewest, By: by})
		}
	}
	return result
}

// Unsettled reports whether a match is still to come, or is being played.
func (s *State) Unsettled(match int) bool {
	return match > s.settings.Match || match == s.settings.Match && s.running()
}

// SumUp replays one of the room's matches that was stored without a result, and returns its Past with one. The first
// formats stored no ending either, so past may be zero. It returns the zero Past for a match that never finished.
func (s *State) SumUp(deal Deal, moves []Move, past Past, former []standings.Holder) (summed Past, err error) {
	defer func() {
		if p := recover(); p != nil {
			summed, err = Past{}, fmt.Errorf("panic in replay: %v", p)
		}
	}()
	g := s.resources.Game(deal.Game)
	if g == nil {
		return Past{}, errors.New("unknown game")
	}
	m, err := replay(g, deal, moves)
	if err != nil || !m.over() {
		return Past{}, err
	}
	if past.Match == 0 {
		past = Past{Match: deal.Match, Ending: s.recallEnding(&m, former)}
	}
	past.Result = m.resultOf(g, past, s.kind().Coached)
	return past, nil
}

// recallEnding has no date, and names the players as the room last knew them.
func (s *State) recallEnding(m *onScreen, former []standings.Holder) Ending {
	ending := Ending{Outcome: m.status.Outcome, Winner: m.status.Winner, LostOn: m.status.LostOn}
	actors, _ := m.scoring()
	for _, member := range m.members {
		const unknown = "?"
		now, then := s.people.Get(member.Seat), game.Find(former, func(h standings.Holder) bool { return SeatOf(h.Seat) == member.Seat })
		part := Part{
			Seat: member.Seat, Name: cmp.Or(now.Name, then.Name, unknown), Character: cmp.Or(now.Character, then.Character, Animals[0]),
			Side: member.Side, Computer: member.Computer || now.Computer && !now.StandIn,
		}
		if p := s.players.person(member.Seat); p != nil {
			part.Session = p.Session
		}
		for _, actor := range actors {
			if actor.Seat == member.Seat && part.Session != "" {
				part.Computer = actor.StandIn // as of their last move
			}
		}
		ending.Cast = append(ending.Cast, part)
	}
	return ending
}
