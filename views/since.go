package views

import (
	"fmt"

	"hushword/internal/game"
	"hushword/internal/room"
)

// Seen is the position that a page shows, and the one at which its viewer had left. They are equal if nothing was missed.
type Seen struct{ Left, At room.Position }

// SeenFormat is how a page and its cookie write a Seen.
const SeenFormat = "%d.%d~%d.%d"

func (s Seen) String() string {
	return fmt.Sprintf(SeenFormat, s.Left.Match, s.Left.Step, s.At.Match, s.At.Step)
}

// Then returns what a page that stays open has seen at a later position. A move ends the summary of an absence.
func (s Seen) Then(now room.Position) Seen {
	if s.At == now {
		return s
	}
	return Seen{now, now}
}

// Missed says what has happened without the viewer.
func (c *Canvas) Missed() room.Missed {
	if !c.view.Seen.Known() {
		return room.Missed{}
	}
	return c.room.MissedSince(c.view.Seen.Left)
}

var missedResults = map[game.Outcome]string{game.Won: "since.won", game.Lost: "since.lost", game.Draw: "since.draw", game.Ended: "since.ended"}

// tellMissed begins the news with the result of a game that ended without the viewer. It also adds the Seen that the script stores.
func (c *Canvas) tellMissed(now *status) {
	if result := c.Missed().Result; result != "" {
		now.News, now.Then = Say(missedResults[result]), now.News
	}
	if c.room.You.Seat != "" {
		now.Seen = c.view.Seen
	}
}

// Known reports whether the page has a position to remember, which a stranger's and the television's have not.
func (s Seen) Known() bool { return s != Seen{} }
