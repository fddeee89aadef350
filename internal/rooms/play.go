package rooms

import (
	"context"
	"slices"
	"strings"

	"hushword/db"
	"hushword/internal/game"
)

// Tally is the evening's results in one game.
type Tally struct {
	Game  string `json:"game"`
	Dealt int    `json:"dealt"` // finished or not
	Won   int    `json:"won,omitempty"`
	Lost  int    `json:"lost,omitempty"`
	Drawn int    `json:"drawn,omitempty"`
	Teams [2]int `json:"teams,omitzero"` // wins
}

func (c *change) tally() *Tally {
	c.Tallies = slices.Clone(c.Tallies)
	for i := range c.Tallies {
		if c.Tallies[i].Game == c.Game {
			return &c.Tallies[i]
		}
	}
	c.Tallies = append(c.Tallies, Tally{Game: c.Game})
	return &c.Tallies[len(c.Tallies)-1]
}

func (c *change) play() error {
	move := game.Move{Seat: c.me.seat, Action: c.action, Step: c.number("step"), Fields: c.fields}
	events, err := c.match.Decide(move, c.table(c.room.code), c.room.rooms.rng)
	if err != nil || len(events) == 0 {
		return err
	}
	if _, chatter := events[0].(game.Chatter); chatter {
		if err := c.room.allowChatter(c.me.seat, c.now); err != nil {
			return err
		}
	}
	return c.record(events)
}

// missing says what keeps the next game from starting, if anything does.
func (s *state) missing(rs *Rooms) game.Message {
	sizes := s.lineUp()
	if short := 2*s.game.MinSide - sizes[0] - sizes[1]; short > 0 {
		return game.Message{ID: "lobby.need-players", N: short}
	}
	for i, side := range game.Sides {
		if short := s.game.MinSide - sizes[i]; short > 0 {
			return game.Message{ID: "lobby.need-team", Team: side, N: short}
		}
	}
	return s.missingWords(rs.Library)
}

func (c *change) start() error {
	tally := c.tally()
	tally.Dealt++
	return c.deal(tally.Dealt - 1)
}

// redeal is the same game with other words, so the same team starts.
func (c *change) redeal() error { return c.deal(c.tally().Dealt - 1) }

func (c *change) deal(played int) error {
	if missing := c.missing(c.room.rooms); missing.ID != "" {
		return game.Reject("", missing)
	}
	words, err := c.drawWords()
	if err != nil {
		return err
	}
	c.clearMatch()
	setup := game.Setup{Words: words, Tokens: c.tokens(), Played: played}
	for i := range c.players {
		p := &c.players[i]
		if setup.LastClued = max(setup.LastClued, p.lastClued); p.side != 0 {
			setup.Members = append(setup.Members, p.member())
		}
	}
	c.Match++
	c.Playing, c.match = true, c.game.Empty
	row := db.InsertMatchParams{
		RoomID: c.room.id, Number: int64(c.Match), Game: c.Game, Rules: int64(c.game.Rules), Words: strings.Join(words, "\n"),
	}
	c.writes = append(c.writes, func(ctx context.Context, q *db.Queries) error { return q.InsertMatch(ctx, row) })
	return c.record(c.game.Deal(setup, c.room.rooms.rng))
}

func (s *state) tokens() int {
	if len(s.game.Tokens) == 0 || slices.Contains(s.game.Tokens, s.Tokens) {
		return s.Tokens
	}
	return s.game.Tokens[0]
}

func (c *change) end() error { return c.record(c.match.End()) }

// closeMatch carries what outlasts a match into the room.
func (c *change) closeMatch() {
	status := c.match.Status()
	switch tally := c.tally(); {
	case status.Winner != 0:
		tally.Teams[status.Winner-1]++
	case status.Outcome == game.Won:
		tally.Won++
	case status.Outcome == game.Lost:
		tally.Lost++
	case status.Outcome == game.Draw:
		tally.Drawn++
	}
	for _, m := range c.match.Members() {
		p := c.bySeat(m.Seat)
		p.lastClued = max(p.lastClued, m.LastClued)
		if status.For(m.Side) == game.Won {
			p.wins++
		}
	}
}

// clearMatch forgets everything that belonged to the match on screen.
func (c *change) clearMatch() {
	c.Playing, c.match, c.seq, c.Clock = false, nil, 0, clock{}
	c.players = slices.DeleteFunc(c.players, func(p player) bool { return p.gone() })
	for i := range c.players {
		c.players[i].unasked = false
	}
	c.Claims = without(c.Claims, func(cl claim) bool { return cl.Side != 0 })
	c.forgetSecrets()
}

func (c *change) toLobby() error {
	c.clearMatch()
	c.seatWaiting()
	return nil
}

func (c *change) switchGame() error {
	next := c.room.rooms.game(c.fields.Get("game"))
	switch {
	case next == nil:
		return game.Reject("game", game.Say("refuse.no-game"))
	case next != c.game:
		c.Game, c.game = next.ID, next
		c.clearMatch()
		c.reseat()
	case !c.inLobby():
		return c.toLobby()
	}
	return nil
}
