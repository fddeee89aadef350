// Package talk owns chat, for any game: what makes a line, how much may be said, and who hears it.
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
	ErrEmpty   = game.NewRefusal(game.Invalid, "the line of chat is empty")
	ErrTooLong = game.NewRefusal(game.Invalid, "the line of chat is too long")
	ErrStacked = game.NewRefusal(game.Invalid, "the line of chat has a tower of marks")
	ErrFull    = game.NewRefusal(game.Invalid, "the chat is full")
)

// Said is a line of chat, as it is stored among a match's events.
type Said struct {
	Side game.Side `json:"team"` // who hears it
	Seat game.Seat `json:"seat"`
	Text string    `json:"text"`
	// Earlier is how many lines the speaker had sent before, which tells a repeated post from the same words said twice.
	Earlier int `json:"step"`
}

// Kind names the stored event.
func (Said) Kind() string { return "said" }

// Line is something said, and how far the game had come at the time.
type Line struct {
	Said
	Step int // a game.Status.Step
}

// Chat is what one audience has said. The zero Chat is empty.
type Chat struct {
	Lines []Line // shared, so they must not be changed
	bytes int
}

// Check returns the event that a typed line makes, or none if it repeats a post that was taken already.
func (c Chat) Check(said Said) ([]game.Event, error) {
	said.Text = text.Clean(said.Text)
	switch {
	case said.Text == "":
		return nil, ErrEmpty
	case text.Stacked(said.Text):
		return nil, ErrStacked
	case !text.Fits(said.Text, maxLine):
		return nil, ErrTooLong.With(game.Details{N: maxLine})
	case slices.ContainsFunc(c.Lines, func(line Line) bool { return line.Said == said }):
		return nil, nil
	case len(c.Lines) >= maxLines, c.bytes >= maxBytes:
		return nil, ErrFull.With(game.Details{N: len(c.Lines)})
	}
	return []game.Event{said}, nil
}

// With returns the chat with one more line.
func (c Chat) With(line Line) Chat { return Chat{game.Append(c.Lines, line), c.bytes + len(line.Text)} }

// CountBy returns how many of the lines are one speaker's.
func (c Chat) CountBy(seat game.Seat) (lines int) {
	for i := range c.Lines {
		if c.Lines[i].Seat == seat {
			lines++
		}
	}
	return lines
}
