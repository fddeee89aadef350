package room

import (
	"slices"

	"hushword/internal/game"
)

// MaxPeople counts players and spectators.
const MaxPeople = 100

// hasPlayed reports whether somebody has been dealt in here. Having the code is not enough to be trusted with the room.
func (s *State) hasPlayed(p *Player) bool {
	return p.Wins > 0 || p.LastClued > 0 || slices.Contains(s.settings.Played, p.Seat) || game.SideOf(s.members, p.Seat) != 0
}

func (s *State) someoneHereHasPlayed() bool {
	return s.player(func(p *Player) bool { return isPerson(p) && s.hasPlayed(p) && !s.isAway(p.Seat) }) != nil
}

// onlyWatches reports whether somebody has no part in the room: no seat, past or next, and no role.
func (s *State) onlyWatches(p *Player) bool {
	return p.Side == 0 && !s.hasPlayed(p) && p.Seat != s.settings.Host
}

// placeFor returns who would make way for a browser in a full room, or nil. Someone
// who only watches does so for anyone once they are away, and for a player at once.
func (s *State) placeFor(session Session) *Player {
	if away := s.player(func(p *Player) bool { return s.onlyWatches(p) && s.isAway(p.Seat) }); away != nil || !s.browser(session).Played {
		return away
	}
	return s.player(s.onlyWatches)
}

func (s *State) full() bool { return len(s.seats(anyone)) >= MaxPeople }

// shut says why a browser cannot join, if it cannot.
func (s *State) shut(session Session) *game.Refusal {
	switch {
	case s.browser(session).KeptOut:
		return ErrKeptOut
	case s.settings.Locked:
		return ErrLocked
	case s.full() && s.placeFor(session) == nil:
		return ErrCrowded
	}
	return nil
}

// Join lets a stranger in.
type Join struct {
	Name string
	New  bool // they have said that they were not playing in the running game
}

func (Join) rule() rule { return rule{who: forVisitors, when: always} }

func (cmd Join) apply(c *change) error {
	if c.me != nil {
		return nil // A repeat, or someone coming back by way of the home page.
	}
	name, err := cleanName(cmd.Name)
	twin, shut := c.namesake(name), c.shut(c.caller.session)
	switch {
	// Most who type a name that is here already are its owner, on another device.
	case twin != nil && c.mayClaim(c.caller.session, twin):
		return ErrNameAway.With(game.Details{Name: twin.Name})
	case shut != nil:
		return shut
	case err != nil:
		return err
	case twin != nil:
		return ErrNameHere.With(game.Details{Name: twin.Name})
	}
	p, err := c.admit(name)
	if err == nil && c.running() {
		p.Unasked = !cmd.New
	}
	return err
}

// admit adds the caller to the room, with what they had earned if they have been here before.
func (c *change) admit(name string) (*Player, error) {
	session := c.caller.session
	if making := c.placeFor(session); making != nil && c.full() {
		if err := c.depart(making, NoNotice); err != nil {
			return nil, err
		}
	}
	c.settings.Arrivals++
	known := c.browser(session)
	p := Player{Seat: SeatOf(c.settings.Arrivals), Joined: c.settings.Arrivals, Session: session, Name: name, Wins: known.Wins, LastClued: known.LastClued}
	if known.Played {
		c.settings.Played = game.Append(c.settings.Played, p.Seat)
	}
	known.Played, known.Wins, known.LastClued = false, 0, 0
	c.remember(known)
	c.players = append(c.players, p)
	if !c.running() {
		if err := c.seatPerson(p.Seat); err != nil {
			return nil, err
		}
	}
	if c.settings.Host == "" {
		c.settings.Host = p.Seat
	}
	c.arrive(p.Seat)
	return c.bySeat(p.Seat), nil
}

// SayNew says that a latecomer was not playing in the running game.
type SayNew struct{}

func (SayNew) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return p.Unasked && s.running() }}
}

func (SayNew) apply(c *change) error {
	c.me.Unasked = false
	return nil
}

func (c *change) chosen(seat game.Seat) (*Player, error) {
	p := c.person(seat)
	if p == nil {
		return nil, ErrNoPlayer
	}
	return p, nil
}

// Leave takes the caller out of the room.
type Leave struct{}

func (Leave) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return !s.kind().KeepsSeat || notPlaying(s, p) }}
}

func (Leave) apply(c *change) error {
	c.forgetFormerHost(c.me.Session)
	return c.depart(c.me, Left)
}

// depart takes a player out of the room, and out of the game if one is running.
func (c *change) depart(p *Player, notice Notice) error {
	seat, name, named := p.Seat, p.Name, !c.inLobby() && c.sideOf(p) != 0
	if isPerson(p) {
		c.release(p, notice)
		c.keepEarnings(p)
	}
	if c.playing(seat) != 0 {
		if err := c.record(c.match.Leave(seat, c.Rand)); err != nil {
			return err
		}
	}
	p.Session, p.Side, p.Wins, p.Computer = "", 0, 0, false
	if !named {
		c.players = slices.DeleteFunc(c.players, func(p Player) bool { return p.Seat == seat })
	}
	c.settings.Played = without(c.settings.Played, func(played game.Seat) bool { return played == seat })
	c.settings.Again = without(c.settings.Again, func(asker game.Seat) bool { return asker == seat })
	c.settings.GuestWords = without(c.settings.GuestWords, func(given guestWord) bool { return given.Seat == seat })
	if c.settings.Host == seat {
		c.passHostOn(name)
	}
	return nil
}

// keepEarnings lets a player's wins, and their place among the clue givers, outlast their seat.
func (c *change) keepEarnings(p *Player) {
	known := c.browser(p.Session)
	member := find(c.members, func(m game.Member) bool { return m.Seat == p.Seat })
	known.Played, known.Wins, known.LastClued = c.hasPlayed(p), p.Wins, max(p.LastClued, member.LastClued)
	c.remember(known)
}
