package room

import (
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// A named room outlasts its evenings, so at any time some of its members are absent. They keep their place in the room, and
// give up their seat in the next game until they come.

const (
	// absentAfter is longer than a pause in an evening, even though a member's last visit is stored up to an hour late.
	absentAfter = 4 * time.Hour
	// MaxMembers counts the absent too. Past it, whoever has stayed away longest makes way.
	MaxMembers = 300
)

// Member is a person in a room, with the session that stands for them. It never goes into a page.
type Member struct {
	Person
	Session access.Session
}

// Members lists the room's people in order of arrival, here or away, without computers and those who have left.
func (s *State) Members() (members []Member) {
	for i := range s.players {
		if p := &s.players[i]; isPerson(p) {
			members = append(members, Member{s.people[i], p.Session})
		}
	}
	return members
}

func (s *State) unseenFor(p *Player, now time.Time, d time.Duration) bool {
	return s.named() && isPerson(p) && now.Sub(time.Unix(p.SeenAt, 0)) >= d
}

func (s *State) whoIsAbsent(now time.Time) []game.Seat {
	return s.players.seats(func(p *Player) bool { return s.unseenFor(p, now, absentAfter) })
}

func (s *State) isAbsent(seat game.Seat) bool { return slices.Contains(s.absent, seat) }

// full reports whether somebody would have to make way for a newcomer.
func (s *State) full() bool {
	all := len(s.players.seats(anyone))
	return all-len(s.absent) >= MaxPeople || all >= MaxMembers
}

// longestAbsent returns nil unless it is the absent who fill the room.
func (s *State) longestAbsent() (longest *Player) {
	if len(s.players.seats(anyone))-len(s.absent) >= MaxPeople {
		return nil
	}
	for _, seat := range s.absent {
		if p := s.players.bySeat(seat); seat != s.settings.Host && s.sideOf(p) == 0 && (longest == nil || p.SeenAt < longest.SeenAt) {
			longest = p
		}
	}
	return longest
}

// leads reports whether the asker may set up and run games. While the host is absent any member may, or during a game any of its players.
func (a asker) leads() bool {
	return a.isHost() || a.me != nil && a.isAbsent(a.settings.Host) && (!a.players.has(a.playingTonight) || !a.notPlaying())
}

func (s *State) playingTonight(p *Player) bool { return s.personPlaying(p) && !s.isAbsent(p.Seat) }

// expect keeps the seat of an absent member who has been given one on purpose, as for a game over several days.
func (c *change) expect(p *Player) {
	if c.isAbsent(p.Seat) && !slices.Contains(c.settings.Expected, p.Seat) {
		c.settings.Expected = game.Append(c.settings.Expected, p.Seat)
	}
}

// holdsSeatInVain reports whether an absent member would be dealt in. One who is in the running game stays until it is over.
func (s *State) holdsSeatInVain(p *Player) bool {
	return p.Side != 0 && s.isAbsent(p.Seat) && s.playing(p.Seat) == 0 && !slices.Contains(s.settings.Expected, p.Seat)
}

func (s *State) anyoneCame() bool {
	return s.players.has(func(p *Player) bool { return isPerson(p) && !s.isAbsent(p.Seat) })
}

// absenceMatters reports whether followAbsence would change anything.
func (s *State) absenceMatters(now time.Time) bool {
	return s.named() && (!slices.Equal(s.absent, s.whoIsAbsent(now)) || s.players.has(s.holdsSeatInVain) || s.settings.Evening != s.anyoneCame())
}

// followAbsence takes the absent out of the line-up, and ends the evening once everyone is absent.
func (c *change) followAbsence() {
	if c.absent = c.whoIsAbsent(c.Now); !c.named() {
		return
	}
	for _, seat := range c.players.seats(c.holdsSeatInVain) {
		p := c.players.bySeat(seat)
		p.Side, p.Computer = 0, false
	}
	came := c.anyoneCame()
	if c.settings.Evening && !came {
		c.endEvening()
	}
	c.settings.Evening = came
}

// endEvening starts the tally and the allowance of stored games afresh. The standings have every result.
func (c *change) endEvening() {
	c.settings.StoredBytes, c.settings.Again = 0, nil
	c.settings.Tallies = slices.Clone(c.settings.Tallies)
	for i, tally := range c.settings.Tallies {
		c.settings.Tallies[i] = Tally{Game: tally.Game, Dealt: tally.Dealt} // The teams go on taking turns to start.
	}
	for i := range c.players {
		c.players[i].Wins = 0
	}
	c.settings.Door = c.settings.Door.AfterEvening()
}

// noteVisit stores when a member was last here, at most hourly.
func (c *change) noteVisit(p *Player) {
	if c.unseenFor(p, c.Now, ActiveSavedEvery) {
		p.SeenAt = c.Now.Unix()
	}
}

// welcomeBack seats a member who was absent until this request, unless they had chosen to watch.
func (c *change) welcomeBack(p *Player) error {
	c.away = game.Without(c.away, func(seat game.Seat) bool { return seat == p.Seat })
	if p.Side != 0 || p.Resting {
		return nil
	}
	return c.seatPerson(p.Seat)
}
