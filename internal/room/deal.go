package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/words"
)

// These commands lead from one match to the next.

// maxStoredBytes is for all of a room's matches, or for one evening's in a named room.
// One takes about 10 KB, and none is deleted to make space.
const maxStoredBytes = 64 << 20

// missing says what keeps a game with sides of these sizes from starting, or is nil.
func (s *State) missing(n sizes) *game.Refusal {
	switch short := n.missing(s.game); {
	case short != nil:
		return short
	case !s.players.has(func(p *Player) bool { return isPerson(p) && p.Side != 0 }):
		return ErrNeedPerson
	case s.HasComputers() && s.computer() == nil:
		return ErrNoComputer
	}
	return s.dealer().Missing()
}

func (a asker) readyToDeal() bool { return a.missing(a.players.sizes()) == nil }

// goesOn reports whether the game on screen is over, and another may follow it.
func (a asker) goesOn() bool { return a.over() && !a.kind().OneGame }

func readsForDeal(s *State) Reads {
	return Reads{History: true, OwnWords: s.settings.Deck.Own.InPlay(), Results: s.settings.Match > 0 && s.isChallenging()}
}

// Start deals a game from the lobby.
type Start struct{}

func (Start) rule() rule {
	return rule{who: forLeader, when: asker.inLobby, ofMatch: true, offered: asker.readyToDeal, reads: readsForDeal}
}

func (Start) apply(c *change) error { return c.dealNext() }

// Rematch deals again once a game is over. Newcomers is the Next.NewcomersSum that the host was shown.
type Rematch struct{ Newcomers int }

func (Rematch) rule() rule {
	return rule{who: forLeader, when: asker.goesOn, ofMatch: true, offered: asker.readyToDeal, reads: readsForDeal}
}

func (cmd Rematch) apply(c *change) error {
	if sum := c.newcomersSum(); sum != 0 && sum != cmd.Newcomers {
		return ErrLineUpChanged
	}
	return c.dealNext()
}

// AskRematch tells the host that the caller would play again.
type AskRematch struct{}

func (AskRematch) rule() rule {
	return rule{who: forPlayers, ofMatch: true, when: func(a asker) bool {
		return a.over() && !a.leads() && !slices.Contains(a.settings.Again, a.me.Seat)
	}}
}

func (AskRematch) apply(c *change) error {
	c.settings.Again = game.Append(c.settings.Again, c.me.Seat)
	return nil
}

// Redeal is the same game with other words, so the same people play in the same roles, and the same team starts.
type Redeal struct{}

func (Redeal) rule() rule {
	return rule{who: forLeader, ofMatch: true, reads: readsForDeal, when: func(a asker) bool {
		return a.running() && !a.status.Begun && !a.kind().FixedDeal && a.missing(a.memberSizes()) == nil
	}}
}

func (Redeal) apply(c *change) error {
	c.settings.Volunteers = c.settings.RoleHolders
	return c.deal(c.players.seats(func(p *Player) bool { return c.playing(p.Seat) != 0 }))
}

func (c *change) dealNext() error {
	if refusal := c.missing(c.players.sizes()); refusal != nil {
		return refusal
	}
	c.tally().Dealt++
	return c.deal(c.players.seats(inLineUp))
}

func (c *change) deal(seats []game.Seat) error {
	if c.settings.StoredBytes+c.bytes >= maxStoredBytes {
		return ErrRoomFull.With(game.Details{N: maxStoredBytes >> 20})
	}
	c.clearMatch()
	setup := game.Setup{Language: c.language(), Options: c.options, Played: c.tally().Dealt - 1}
	var sides [2][]game.Seat
	for i := range c.players {
		p := &c.players[i]
		setup.LastClued = max(setup.LastClued, p.LastClued)
		if slices.Contains(seats, p.Seat) {
			setup.Members, sides[p.Side-1] = append(setup.Members, p.member()), append(sides[p.Side-1], p.Seat)
		}
	}
	setup.RoleHolders, c.settings.Volunteers = c.roleHoldersAmong(sides), [2]game.Seat{}
	c.trimTalk(linesOutlastingADeal)
	setup.Words = c.dealer().Deal(c.Stock, sides, c.Rand)
	rules := len(c.game.Rules)
	c.settings.Match++
	c.settings.MatchSettings, c.onScreen = MatchSettings{Playing: true, RoleHolders: setup.RoleHolders}, onScreen{match: c.game.Rules[rules-1]}
	c.result.Writes.Deal = &Deal{Match: c.settings.Match, Game: c.game.ID, Rules: rules, Words: words.Remember(setup.Words)}
	err := c.record(c.game.Deal(setup, c.Rand))
	c.lookUpBest()
	return err
}

// clearMatch takes the match off the screen, and keeps what outlasts it.
func (c *change) clearMatch() {
	if !c.inLobby() {
		c.settings.Kind = c.kind().then
	}
	if c.over() {
		c.keepResult()
	}
	for _, m := range c.members {
		if !slices.Contains(c.settings.Played, m.Seat) && c.players.person(m.Seat) != nil {
			c.settings.Played = game.Append(c.settings.Played, m.Seat)
		}
	}
	c.settings.StoredBytes += c.bytes
	c.settings.MatchSettings, c.onScreen = MatchSettings{}, onScreen{}

	c.players = c.players.without((*Player).gone)
	for i := range c.players {
		p := &c.players[i]
		p.Unasked = false
		if isPerson(p) && !c.isAway(p.Seat) {
			p.Computer = false // A stand-in stays on only for someone who is still away.
		}
	}
	c.settings.Door = c.settings.Door.AfterMatch(c.inside())
	c.settings.announcements = c.settings.announcements.without(func(a Announcement) bool { return a.Side != 0 })
}

// ToLobby returns a finished room to the lobby.
type ToLobby struct{}

func (ToLobby) rule() rule { return rule{who: forLeader, when: asker.goesOn, ofMatch: true} }

func (ToLobby) apply(c *change) error {
	c.clearMatch()
	c.seatWaiting()
	return nil
}

// SwitchGame changes the room's game, and goes to the lobby.
type SwitchGame struct{ Game string }

func (SwitchGame) rule() rule {
	return rule{who: forLeader, when: func(a asker) bool { return a.inLobby() || a.goesOn() }, ofMatch: true}
}

func (cmd SwitchGame) apply(c *change) error {
	left := c.game
	switch {
	case c.resources.Game(cmd.Game) == nil:
		return ErrNoGame
	case cmd.Game == left.ID && c.inLobby():
		return nil
	case cmd.Game == left.ID:
		return ToLobby{}.apply(c)
	}
	hadComputers := c.players.computerOn(0) != nil
	c.clearMatch()
	c.players = c.players.without(func(p *Player) bool { return !isPerson(p) })
	c.settings.Game, c.settings.Volunteers = cmd.Game, [2]game.Seat{}
	if err := c.readGames(); err != nil {
		return err
	}
	c.switchLineUp(left)
	if hadComputers {
		c.fillWithComputers()
	}
	return nil
}
