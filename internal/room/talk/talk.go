// Package talk owns chat and reactions, for any game and audience: what makes a line, how much may be said, and who hears it.
// Whether somebody may speak just now is for the game to say.
package talk

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

// These limits are for one audience in one game.
const (
	maxLine  = 200 // characters
	maxLines = 1000
	maxBytes = 400 << 10
)

// The refusals of a line. Those of a limit give it as N.
var (
	ErrEmpty      = game.NewRefusal(game.Invalid, "the line of chat is empty")
	ErrTooLong    = game.NewRefusal(game.Invalid, "the line of chat is too long")
	ErrStacked    = game.NewRefusal(game.Invalid, "the line of chat has a tower of marks")
	ErrNoReaction = game.NewRefusal(game.Invalid, "there is no such reaction")
	ErrFull       = game.NewRefusal(game.Invalid, "the chat is full")
)

// Reaction is one of a few things that can be said with a tap.
type Reaction string

// Reactions lists them in the order in which they are offered.
var Reactions = [...]Reaction{"laugh", "wow", "think", "clap", "love", "groan"}

// Said is a line of chat or a reaction. A side's is stored among its match's events.
type Said struct {
	Side     game.Side `json:"team"` // who hears it; 0 for the whole room
	Seat     game.Seat `json:"seat"`
	Text     string    `json:"text"`
	Reaction Reaction  `json:"reaction,omitempty"` // in place of Text
	// Earlier numbers the speaker's lines from 0, which tells a repeated post from the same words said twice.
	Earlier int `json:"step"`
}

// Kind names the stored event.
func (Said) Kind() string { return "said" }

// Line is something said, in its chat. A line of table talk is stored as this.
type Line struct {
	Said
	Step int `json:"-"` // the game.Status.Step at which a side's line was said

	// A line of table talk outlasts its speaker's seat, so it has these of its own.
	Number    int    `json:"number"`
	Name      string `json:"name"`
	Character string `json:"character"`
}

// Chat is what one audience has said. The zero Chat is empty.
type Chat struct {
	Lines []Line // shared, so they must not be changed
	bytes int
}

// ChatOf returns the chat that has these lines.
func ChatOf(lines []Line) (c Chat) {
	for _, line := range lines {
		c.Lines, c.bytes = append(c.Lines, line), c.bytes+len(line.Text)
	}
	return c
}

// Check returns what was posted as it is to be kept. That is not new if it is refused, or repeats a post that was taken already.
func (c Chat) Check(said Said) (kept Said, isNew bool, err error) {
	if said.Text = text.Clean(said.Text); said.Reaction != "" {
		said.Text = ""
	}
	switch {
	case said.Reaction != "" && !slices.Contains(Reactions[:], said.Reaction):
		return said, false, ErrNoReaction
	case said.Reaction == "" && said.Text == "":
		return said, false, ErrEmpty
	case text.Stacked(said.Text):
		return said, false, ErrStacked
	case !text.Fits(said.Text, maxLine):
		return said, false, ErrTooLong.With(game.Details{N: maxLine})
	case slices.ContainsFunc(c.Lines, func(line Line) bool { return line.Said == said }):
		return said, false, nil
	case len(c.Lines) >= maxLines, c.bytes >= maxBytes:
		return said, false, ErrFull.With(game.Details{N: len(c.Lines)})
	}
	return said, true, nil
}

// With returns the chat with one more line.
func (c Chat) With(line Line) Chat { return Chat{game.Append(c.Lines, line), c.bytes + len(line.Text)} }

// NextBy returns the Earlier of a speaker's next line.
func (c Chat) NextBy(seat game.Seat) (next int) {
	for i := range c.Lines {
		if c.Lines[i].Seat == seat {
			next = max(next, c.Lines[i].Earlier+1)
		}
	}
	return next
}

// LatestReactions returns up to so many, oldest first.
func (c Chat) LatestReactions(most int) (reactions []Line) {
	for i := len(c.Lines) - 1; i >= 0 && len(reactions) < most; i-- {
		if c.Lines[i].Reaction != "" {
			reactions = append(reactions, c.Lines[i])
		}
	}
	slices.Reverse(reactions)
	return reactions
}
