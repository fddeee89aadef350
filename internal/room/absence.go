package room

import "hushword/internal/game"

// Position is how far play has come in a room. It is public. A browser remembers the last one that it showed,
// so the room keeps no record of who has seen what.
type Position struct {
	Match int
	Step  int // game.Status.Step, or AtEnd
}

// AtEnd is the step of a match that is over, and of the lobby after it.
const AtEnd = -1

func positionOf(match int, status game.Status) Position {
	if status.Phase == "" || status.Over() {
		return Position{match, AtEnd}
	}
	return Position{match, status.Step}
}

// Position returns how far play has come.
func (s *State) Position() Position { return positionOf(s.settings.Match, s.status) }

// Position returns how far play had come when the room was observed.
func (o *Observation) Position() Position { return positionOf(o.Match, o.Status) }

// previousGame is the latest finished match that has left the screen.
type previousGame struct {
	Match    int                        `json:"match"`
	Outcomes map[game.Seat]game.Outcome `json:"outcomes"`
}

// Previous is how that match ended for the viewer. Its Outcome is empty if they were not in it.
type Previous struct {
	Match   int
	Outcome game.Outcome
}

// keepResult is for a finished match that is about to leave the screen.
func (c *change) keepResult() {
	c.settings.Previous = previousGame{c.settings.Match, map[game.Seat]game.Outcome{}}
	for _, m := range c.members {
		c.settings.Previous.Outcomes[m.Seat] = c.status.For(m.Side)
	}
}

// Missed is what has happened since a player last looked. It is zero if nothing has.
type Missed struct {
	Result game.Outcome // for them, of a game that has ended and left the screen
	Moves  bool         // the running game has gone on
	Step   int          // from this game.Status.Step
}

// MissedSince returns what the viewer has missed, if the last that they saw was this position.
func (o *Observation) MissedSince(seen Position) Missed {
	now, ended := o.Position(), Position{o.Previous.Match, AtEnd}
	switch {
	case seen == now:
	case o.Previous.Outcome != "" && seen.Match <= ended.Match && seen != ended:
		return Missed{Result: o.Previous.Outcome}
	case !o.Running() || o.You.Side == 0:
	case seen.Match < now.Match:
		return Missed{Moves: true}
	case seen.Match == now.Match && seen.Step != AtEnd:
		return Missed{Moves: true, Step: seen.Step}
	}
	return Missed{}
}
