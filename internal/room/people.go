package room

import (
	"cmp"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// onlyWatches reports whether somebody has no part in the room: no seat, past or next, and no role.
func (s *State) onlyWatches(p *Player) bool {
	return p.Side == 0 && !s.hasPlayed(p) && p.Seat != s.settings.Host && !s.isAbsent(p.Seat)
}

// makesWay returns who would leave a full room for a browser, or nil. Someone who
// only watches does so for anyone once they are away, and for a returning player at once.
func (s *State) makesWay(session access.Session) *Player {
	away := cmp.Or(s.longestAbsent(), s.players.find(func(p *Player) bool { return s.onlyWatches(p) && s.isAway(p.Seat) }))
	if away != nil || !s.settings.Door.Browser(session).Earned.Played {
		return away
	}
	return s.players.find(s.onlyWatches)
}

// shut says why the asker cannot join, or is nil.
func (a asker) shut() *game.Refusal {
	if refusal := a.settings.Door.Shut(a.session()); refusal != nil || !a.full() || a.makesWay(a.session()) != nil {
		return refusal
	}
	return ErrCrowded
}

// Join lets a stranger in or, without an invitation to a named room, asks its members to.
type Join struct {
	Name string
	New  bool // they have said that they were not playing in the running game
}

func (Join) rule() rule {
	return rule{who: forVisitors, offered: func(a asker) bool {
		if a.uninvited() {
			return a.settings.Door.Shut(a.session()) == nil && !a.hasClaim()
		}
		return a.me == nil && a.shut() == nil
	}}
}

func (cmd Join) apply(c *change) error {
	if c.me != nil {
		return nil // A repeat, or someone coming back by way of the home page.
	}
	if c.uninvited() {
		return c.askToJoin(cmd.Name)
	}
	name, err := CleanName(cmd.Name)
	twin, shut := c.players.namesake(name, nil), c.shut()
	switch {
	// Most who type a name that is here already are its owner, on another device.
	case twin != nil && c.mayClaim(twin):
		return ErrNameAway.With(game.Details{Name: twin.Name})
	case shut != nil:
		return shut
	case err != nil:
		return err
	case twin != nil:
		return ErrNameHere.With(game.Details{Name: twin.Name})
	}
	p, err := c.admit(c.session(), name)
	if err == nil && c.running() {
		p.Unasked = !cmd.New
	}
	return err
}

// admit adds a browser to the room, with what it had earned if it has been here before.
func (c *change) admit(session access.Session, name string) (*Player, error) {
	if leaving := c.makesWay(session); leaving != nil && c.full() {
		if err := c.depart(leaving, access.NoNotice); err != nil {
			return nil, err
		}
	}
	earned := c.settings.Door.Browser(session).Earned
	c.settings.Door = c.settings.Door.Edit(session, func(b *access.Browser) { b.Earned, b.Invited = access.Earned{}, false })
	seat := c.add(Player{Session: session, Name: name, Wins: earned.Wins, LastClued: earned.LastClued}).Seat
	c.settings.announcements = c.settings.dismissedBy(seat, func(Announcement) bool { return true }) // They are from before this arrival.
	if earned.Played {
		c.settings.Played = game.Append(c.settings.Played, seat)
	}
	if !c.running() {
		if err := c.seatPerson(seat); err != nil {
			return nil, err
		}
	}
	if c.settings.Host == "" {
		c.settings.Host = seat
	}
	c.arrive(seat)
	return c.players.bySeat(seat), nil
}

// add gives a new player the next seat.
func (c *change) add(p Player) *Player {
	c.settings.Arrivals++
	p.Seat, p.Joined = SeatOf(c.settings.Arrivals), c.settings.Arrivals
	c.players = append(c.players, p)
	return &c.players[len(c.players)-1]
}

// SayNew says that a latecomer was not playing in the running game.
type SayNew struct{}

func (SayNew) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.me.Unasked && a.running() }}
}

func (SayNew) apply(c *change) error {
	c.me.Unasked = false
	return nil
}

// Rename changes the caller's name.
type Rename struct{ Name string }

func (Rename) rule() rule { return rule{who: forPlayers} }

func (cmd Rename) apply(c *change) error {
	name, err := CleanName(cmd.Name)
	if err != nil {
		return err
	}
	if twin := c.players.namesake(name, c.me); twin != nil {
		return ErrNameTaken.With(game.Details{Name: twin.Name})
	}
	c.me.Name = name
	return nil
}

// Leave takes the caller out of the room.
type Leave struct{}

func (Leave) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return !a.kind().KeepsSeat || a.notPlaying() }}
}

func (Leave) apply(c *change) error {
	c.settings.FormerHosts = c.settings.FormerHosts.without(c.session())
	return c.depart(c.me, access.Left)
}

// depart takes a player out of the room, and out of the game if one is running.
func (c *change) depart(p *Player, why access.Notice) error {
	seat, name, named := p.Seat, p.Name, !c.inLobby() && c.sideOf(p) != 0
	if isPerson(p) {
		c.release(p, why)
		member := game.Find(c.members, func(m game.Member) bool { return m.Seat == seat })
		earned := access.Earned{Played: c.hasPlayed(p), Wins: p.Wins, LastClued: max(p.LastClued, member.LastClued)}
		c.settings.Door = c.settings.Door.Edit(p.Session, func(b *access.Browser) { b.Earned = earned })
	}
	if c.playing(seat) != 0 {
		if err := c.record(c.match.Leave(seat, c.Rand)); err != nil {
			return err
		}
	}
	p.Session, p.Side, p.Wins, p.Computer = "", 0, 0, false
	if !named {
		c.players = c.players.without(func(p *Player) bool { return p.Seat == seat })
	}
	isSeat := func(other game.Seat) bool { return other == seat }
	c.settings.Played, c.settings.Again = game.Without(c.settings.Played, isSeat), game.Without(c.settings.Again, isSeat)
	c.settings.Deck = c.settings.Deck.RetractAll(seat)
	if c.settings.Host == seat {
		c.passHostOn(name)
	}
	return nil
}
