package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Play is a move in the game on screen, which may have some left once it is over.
type Play struct {
	Step int // from the game's observation that the player acted on
	Move game.Move
}

func (Play) rule() rule {
	return rule{who: forPlayers, when: func(s *State, _ *Player) bool { return !s.inLobby() }, ofMatch: true}
}

func (cmd Play) apply(c *change) error {
	c.takeSeatBack()
	seat, before := c.me.Seat, c.match
	if err := c.play(seat, cmd); err != nil || c.seatedComputer() == nil {
		return err
	}
	// The rules have had their say first.
	return c.computer().Object(before.Observe(seat, c.table()), c.brief(), cmd.Move)
}

func (c *change) play(seat game.Seat, cmd Play) error {
	if err := c.checkSpaceToMove(); err != nil {
		return err
	}
	p := c.bySeat(seat)
	attempt := game.Attempt{Seat: seat, Step: cmd.Step, Move: cmd.Move, StandIn: p.Computer && isPerson(p)}
	events, err := c.match.Decide(attempt, c.table(), c.Rand)
	if err != nil || len(events) == 0 {
		return err
	}
	_, c.result.Chatter = events[0].(game.Chatter)
	return c.record(events)
}

// missing says what keeps the next game from starting, or is nil.
func (s *State) missing() *game.Refusal { return s.missingOf(s.lineUp()) }

func (s *State) missingOf(sizes [2]int) *game.Refusal {
	if short := 2*s.game.MinSide - sizes[0] - sizes[1]; short > 0 {
		return ErrNeedPlayers.With(game.Details{N: short})
	}
	for i, side := range game.Sides {
		if short := s.game.MinSide - sizes[i]; short > 0 {
			return ErrNeedTeam.With(game.Details{Team: side, N: short})
		}
	}
	switch {
	case s.player(func(p *Player) bool { return isPerson(p) && p.Side != 0 }) == nil:
		return ErrNeedPerson
	case s.HasComputers() && s.computer() == nil:
		return ErrNoComputer
	}
	if n := s.wordCount(); n < s.game.Words {
		return ErrNeedWords.With(game.Details{N: n, M: s.game.Words})
	}
	return nil
}

// Deals reports whether a command needs Deck.History.
func Deals(command Command) bool {
	switch command.(type) {
	case Start, Rematch, Redeal, StartAlone, StartLesson:
		return true
	}
	return false
}

// Start deals a game from the lobby.
type Start struct{}

func (Start) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (Start) apply(c *change) error { return c.dealNext() }

// Rematch deals again once a game is over. Newcomers is the Next.NewcomersSum that the host was shown.
type Rematch struct{ Newcomers int }

func (Rematch) rule() rule { return rule{who: forHost, when: goesOn, ofMatch: true} }

func (cmd Rematch) apply(c *change) error {
	if sum := c.newcomersSum(); sum != 0 && sum != cmd.Newcomers {
		return ErrLineUpChanged
	}
	return c.dealNext()
}

// AskRematch tells the host that the caller would play again.
type AskRematch struct{}

func (AskRematch) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool {
		return s.over() && p.Seat != s.settings.Host && !slices.Contains(s.settings.Again, p.Seat)
	}, ofMatch: true}
}

func (AskRematch) apply(c *change) error {
	c.settings.Again = game.Append(c.settings.Again, c.me.Seat)
	return nil
}

// Redeal is the same game with other words, so the same people play and the same team starts.
type Redeal struct{}

func (Redeal) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool {
		return s.running() && !s.status.Begun && !s.kind().FixedDeal && s.missingOf(s.memberCounts()) == nil
	}, ofMatch: true}
}

func (Redeal) apply(c *change) error {
	return c.deal(c.seats(func(p *Player) bool { return c.playing(p.Seat) != 0 }))
}

func (c *change) dealNext() error {
	if refusal := c.missing(); refusal != nil {
		return refusal
	}
	c.tally().Dealt++
	return c.deal(c.seats(func(p *Player) bool { return p.Side != 0 }))
}

func (c *change) deal(seats []game.Seat) error {
	if err := c.checkSpaceToDeal(); err != nil {
		return err
	}
	c.clearMatch()
	setup := game.Setup{Words: c.drawWords(), Language: c.language(), Options: c.options, Played: c.tally().Dealt - 1}
	for i := range c.players {
		p := &c.players[i]
		setup.LastClued = max(setup.LastClued, p.LastClued)
		if slices.Contains(seats, p.Seat) {
			setup.Members = append(setup.Members, p.member())
		}
	}
	c.settings.Match++
	c.settings.Playing = true
	rules := len(c.game.Rules)
	c.match = c.game.Rules[rules-1]
	c.result.Writes.Deal = &Deal{Match: c.settings.Match, Game: c.game.ID, Rules: rules, Words: words.Remember(setup.Words)}
	return c.record(c.game.Deal(setup, c.Rand))
}

// End cuts the running game short.
type End struct{}

func (End) rule() rule { return rule{who: forHost, when: inPlay, ofMatch: true} }

func (End) apply(c *change) error { return c.record(c.match.End()) }

// clearMatch forgets everything that belonged to the match on screen.
func (c *change) clearMatch() {
	if !c.inLobby() {
		c.settings.Kind = c.kind().Then
	}
	for _, m := range c.members {
		if !slices.Contains(c.settings.Played, m.Seat) && c.person(m.Seat) != nil {
			c.settings.Played = game.Append(c.settings.Played, m.Seat)
		}
	}
	c.keepResult()
	c.settings.StoredBytes += c.matchBytes
	c.matchBytes = 0
	c.setMatch(nil)
	c.settings.Playing, c.moves, c.settings.Clock, c.settings.Daily = false, 0, clock{}, Daily{}
	c.settings.Again, c.settings.Link = nil, ""
	c.players = slices.DeleteFunc(c.players, func(p Player) bool { return p.gone() })
	for i := range c.players {
		p := &c.players[i]
		p.Unasked = false
		if isPerson(p) && !c.isAway(p.Seat) {
			p.Computer = false // A stand-in stays on only for someone who is still away.
		}
	}
	c.settings.Claims = without(c.settings.Claims, func(cl claim) bool { return cl.Side != 0 })
	c.forgetSecrets()
	c.clearNotices()
}

// ToLobby returns a finished room to the lobby.
type ToLobby struct{}

func (ToLobby) rule() rule { return rule{who: forHost, when: goesOn, ofMatch: true} }

func (ToLobby) apply(c *change) error {
	c.clearMatch()
	c.seatWaiting()
	return nil
}

// SwitchGame changes the room's game, and goes to the lobby.
type SwitchGame struct{ Game string }

func (SwitchGame) rule() rule { return rule{who: forHost, when: betweenGames, ofMatch: true} }

func (cmd SwitchGame) apply(c *change) error {
	next := c.shelf.Game(cmd.Game)
	switch {
	case next == nil:
		return ErrNoGame
	case next == c.game && c.inLobby():
		return nil
	case next == c.game:
		return ToLobby{}.apply(c)
	}
	hadComputers := c.computerOn(0) != nil
	c.clearMatch()
	c.players = slices.DeleteFunc(c.players, func(p Player) bool { return !isPerson(&p) })
	c.saveLineUp()
	if err := c.setGame(next); err != nil {
		return err
	}
	c.reseat()
	if hadComputers {
		c.fillWithComputers()
	}
	return nil
}
