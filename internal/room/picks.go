package room

import (
	"slices"

	"hushword/internal/game"
)

// AskForPicks has the computers on the caller's side show what they would answer or guess. Unasked, they wait until a person has picked.
type AskForPicks struct {
	Step int // of the game; the request lapses with the next move
}

func (AskForPicks) rule() rule {
	return rule{who: forPlayers, when: asker.running, ofMatch: true, offered: asker.picksAreHeldBack}
}

func (cmd AskForPicks) apply(c *change) error {
	switch side := c.playing(c.me.Seat); {
	case side == 0:
		return game.ErrNotPlaying
	case cmd.Step != c.status.Step:
		return game.ErrStale
	case c.picksAreHeldBack(): // Otherwise this is a repeat, or a teammate was quicker.
		c.settings.AskedForPicks[side-1] = cmd.Step
	}
	return nil
}

func (s *State) askedForPicks(side game.Side) bool {
	return side != 0 && s.status.Step != 0 && s.settings.AskedForPicks[side-1] == s.status.Step
}

// picksAreHeldBack reports whether asking would make a computer move, in a choice that the asker shares with it.
func (a asker) picksAreHeldBack() bool {
	side := a.playing(a.me.Seat)
	computerOnSide := func(p *Player) bool { return p.Computer && a.playing(p.Seat) == side }
	if side == 0 || !a.players.has(computerOnSide) || a.computer() == nil || a.askedForPicks(side) {
		return false
	}
	table, unasked := a.table(), a.brief()
	asked := unasked
	asked.Asked = true
	return a.players.has(func(p *Player) bool {
		if !computerOnSide(p) {
			return false
		}
		seen := a.match.Observe(p.Seat, table)
		return slices.Contains(seen.Awaited(), a.me.Seat) && a.computer().Due(seen, asked) != a.computer().Due(seen, unasked)
	})
}
