package room

import (
	"fmt"
	"slices"

	"hushword/internal/game"
)

// Absent lists the people in the room who are not looking at it. The function is told who counts as away.
func (s *State) Absent(looking func(p *Player, away bool) bool) (absent []Player) {
	for i := range s.players {
		if p := &s.players[i]; isPerson(p) && !looking(p, s.isAway(p.Seat)) {
			absent = append(absent, *p)
		}
	}
	return absent
}

// KeepsFriendsWaiting reports whether a game is running that is not one person's own.
func (s *State) KeepsFriendsWaiting() bool { return s.running() && !s.kind().Private }

// Awaited returns those of these people whose move it is in the running match, and for whom no computer stands in.
func (s *State) Awaited(people []Player) []Player {
	if len(people) == 0 || !s.running() {
		return nil
	}
	awaited := s.match.Observe("", s.table()).Awaited()
	return game.Without(people, func(p Player) bool { return p.Computer || !slices.Contains(awaited, p.Seat) })
}

// Turn names what the running match is waiting for. It is public, and stays the same through a teammate's guesses.
func (s *State) Turn() string {
	return fmt.Sprint(s.settings.Match, " ", s.status.Phase, " ", s.status.Timed)
}
