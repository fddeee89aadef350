package room

import (
	"cmp"
	"errors"

	"hushword/internal/game"
	"hushword/internal/room/talk"
)

// maxMoves is for one match, talk included. A game takes under a hundred, and the host can still end one that is full.
const maxMoves = 10_000

func (s *State) checkSpaceToMove() error {
	if s.moves >= maxMoves {
		return ErrMatchFull.With(game.Details{N: maxMoves})
	}
	return nil
}

// Play is a move in the game on screen, which may have some left once it is over.
type Play struct {
	Step int // from the game's observation that the player acted on
	Move game.Move
}

func (Play) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return !a.inLobby() }, ofMatch: true}
}

func (cmd Play) apply(c *change) error {
	c.takeSeatBack()
	seat, before := c.me.Seat, c.match
	if err := c.play(seat, cmd); err != nil || !c.HasComputers() || c.computer() == nil {
		return err
	}
	// The rules have had their say first.
	return c.computer().Object(before.Observe(seat, c.table()), c.brief(), cmd.Move)
}

func (c *change) play(seat game.Seat, cmd Play) error {
	if err := c.checkSpaceToMove(); err != nil {
		return err
	}
	p := c.players.bySeat(seat)
	attempt := game.Attempt{Seat: seat, Step: cmd.Step, Move: cmd.Move, StandIn: p.Computer && isPerson(p)}
	events, err := c.match.Decide(attempt, c.table(), c.Rand)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.By != "" {
		named := refusal.Details
		named.Name = c.people.Name(refusal.By)
		return refusal.With(named)
	}
	if err != nil || len(events) == 0 {
		return err
	}
	_, c.result.Chatter = events[0].(game.Chatter)
	return c.record(events)
}

// Chat is a line to the caller's own side, in a game that has such a chat.
type Chat struct {
	Earlier int // the talk.Chat.NextBy that the caller's page showed
	Text    string
}

func (Chat) rule() rule {
	return rule{who: forPlayers, when: asker.chatsOpen, ofMatch: true, offered: func(a asker) bool { return a.silenced() == nil }}
}

func (a asker) chatsOpen() bool { return a.running() || a.chatSide() != 0 }

// chatSide returns the side on which the asker is playing, or which still confers after the end, or 0.
func (a asker) chatSide() game.Side {
	if a.me == nil {
		return 0
	}
	side := game.SideOf(a.members, a.me.Seat)
	if conferring, ok := a.match.(game.Conferring); ok && a.over() && side != 0 && conferring.Confers(side, a.table()) {
		return side
	}
	return a.playing(a.me.Seat)
}

// silenced says why the asker may not write to their side just now, or is nil.
func (a asker) silenced() error {
	chatting, hasChat := a.match.(game.Chatting)
	switch {
	case a.chatSide() == 0:
		return game.ErrNotPlaying
	case !hasChat:
		return game.ErrNotYourMove
	}
	err := chatting.Silenced(a.me.Seat, a.table())
	if err == nil && !a.inChat() {
		return game.ErrNotYourMove
	}
	return err
}

// inChat reports whether the asker reads a side's chat.
func (a asker) inChat() bool {
	chatting, hasChat := a.match.(game.Chatting)
	return hasChat && a.chatSide() != 0 && chatting.InChat(a.me.Seat, a.table())
}

func (cmd Chat) apply(c *change) error {
	c.takeSeatBack()
	if err := cmp.Or(c.checkSpaceToMove(), c.silenced()); err != nil {
		return err
	}
	side := c.chatSide()
	said, isNew, err := c.chats[side-1].Check(talk.Said{Side: side, Seat: c.me.Seat, Text: cmd.Text, Earlier: cmd.Earlier})
	if !isNew {
		return err
	}
	c.result.Chatter = true
	return c.record([]game.Event{said})
}

// End cuts the running game short.
type End struct{}

func (End) rule() rule { return rule{who: forLeader, when: asker.running, ofMatch: true} }

func (End) apply(c *change) error { return c.record(c.match.End()) }
