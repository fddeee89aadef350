package room

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// A game may have a role, such as a giver, that one member of each side takes for a whole match.

// Volunteer takes the game's role on the caller's side in the next game. The host may name somebody else, or a computer.
type Volunteer struct{ Seat game.Seat }

func (cmd Volunteer) rule() rule {
	r := rule{who: forLeader, ofMatch: true, when: func(a asker) bool { return a.inLobby() && a.game.Role != "" }}
	if cmd.Seat == "" {
		r.who = forPlayers
		r.offered = func(a asker) bool { return a.me.Side != 0 && a.settings.Volunteers[a.me.Side-1] != a.me.Seat }
	}
	return r
}

func (cmd Volunteer) apply(c *change) error {
	switch p := c.players.bySeat(cmp.Or(cmd.Seat, c.me.Seat)); {
	case p == nil:
		return ErrNoPlayer
	case p.Side == 0:
		return ErrNoTeam
	default:
		c.settings.Volunteers[p.Side-1] = p.Seat
		return nil
	}
}

// settleVolunteers forgets a volunteer who is no longer on that side.
func (c *change) settleVolunteers() {
	for i, seat := range c.settings.Volunteers {
		if p := c.players.bySeat(seat); p == nil || p.Side != game.Sides[i] {
			c.settings.Volunteers[i] = ""
		}
	}
}

// roleHoldersAmong returns who takes the role on each side: its volunteer, or else the person who has gone longest without
// giving clues, and then the earliest to join. Computers take their turn only on a side that has no two people to share it.
func (s *State) roleHoldersAmong(sides [2][]game.Seat) (holders [2]game.Seat) {
	if s.game.Role == "" {
		return holders
	}
	for i, seats := range sides {
		if people := game.Without(seats, func(seat game.Seat) bool { return s.players.person(seat) == nil }); len(people) > 1 {
			seats = people
		}
		if holders[i] = s.settings.Volunteers[i]; !slices.Contains(sides[i], holders[i]) && seats != nil {
			holders[i] = slices.MinFunc(seats, func(a, b game.Seat) int { return s.players.bySeat(a).LastClued - s.players.bySeat(b).LastClued })
		}
	}
	return holders
}
