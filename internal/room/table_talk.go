package room

import (
	"hushword/internal/game"
	"hushword/internal/room/talk"
)

// Table talk is the whole room's chat. Package talk has the rules of a line.

// Say is a line or, with Reaction set, a reaction for everyone in the room.
type Say struct {
	Earlier  int // the talk.Chat.NextBy that the caller's page showed
	Text     string
	Reaction talk.Reaction
}

func (Say) rule() rule {
	return rule{who: forPlayers, offered: func(a asker) bool { return a.hushed() == nil }}
}

// hushed says why the asker may not talk to the table just now, or is nil.
func (a asker) hushed() *game.Refusal {
	switch {
	case a.settings.Talk.Off:
		return ErrTalkOff
	case a.running() && a.match.KnowsAnswer(a.me.Seat, a.table()):
		return ErrKnowsAnswer
	}
	return nil
}

func (cmd Say) apply(c *change) error {
	if refusal := c.hushed(); refusal != nil {
		return refusal
	}
	me := c.people.Get(c.me.Seat)
	said, isNew, err := c.tableTalk.Check(talk.Said{Seat: me.Seat, Text: cmd.Text, Reaction: cmd.Reaction, Earlier: cmd.Earlier})
	if !isNew {
		return err
	}
	line := talk.Line{Said: said, Number: c.settings.Talk.Dropped + len(c.tableTalk.Lines) + 1, Name: me.Name, Character: me.Character}
	c.tableTalk, c.result.Writes.Said, c.result.Chatter = c.tableTalk.With(line), &line, true
	return nil
}

// TalkSettings is what a room's settings hold of its table talk. The lines are stored apart.
type TalkSettings struct {
	Off     bool `json:"off,omitempty"`
	Dropped int  `json:"dropped,omitempty"` // how many of the first lines have been deleted
}

// linesOutlastingADeal keeps the end of a conversation, and gives each game a chat's whole allowance.
const linesOutlastingADeal = 20

// trimTalk deletes all but the latest lines.
func (c *change) trimTalk(kept int) {
	if dropped := len(c.tableTalk.Lines) - kept; dropped > 0 {
		c.settings.Talk.Dropped += dropped
		c.tableTalk, c.result.Writes.TalkDropped = talk.ChatOf(c.tableTalk.Lines[dropped:]), c.settings.Talk.Dropped
	}
}

// AllowTalk turns table talk on or off. Turning it off deletes what was said.
type AllowTalk struct{ On bool }

func (AllowTalk) rule() rule { return rule{who: forHost} }

func (cmd AllowTalk) apply(c *change) error {
	if c.settings.Talk.Off = !cmd.On; !cmd.On {
		c.trimTalk(0)
	}
	return nil
}

// TableTalk is the room's chat, as one viewer has it.
type TableTalk struct {
	talk.Chat               // for those in the room
	Reactions []talk.Line   // the latest few, which are all that the television has of it
	Hushed    *game.Refusal // why the viewer may not talk, or nil
	Off       bool
}

const reactionsOnTelevision = 8
