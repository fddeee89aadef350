package views

import "hushword/internal/room/deck"

var ownSummaries = map[deck.Use]string{deck.Alone: "own.alone", deck.Mixed: "own.mixed", deck.Unused: "own.unused"}

// dealSummary says which words will really be dealt.
func (c *Canvas) dealSummary() (lines List[Message]) {
	o, next, blend := c.room, c.room.Next, c.room.Next.Blend
	notAlone := next.Own.Use == deck.Alone && blend.Own+blend.Guests < o.Game.Words
	if next.Own.Count > 0 && !notAlone {
		lines.Add(Message{ID: ownSummaries[next.Own.Use], N: next.Own.Count})
	}
	if next.Words < o.Game.Words {
		lines.Add(Message{ID: "lobby.need-words", N: next.Words, M: o.Game.Words})
		return lines
	}
	c.unknownWords(&lines)
	if next.Own.Use == deck.Alone && blend.Listed > 0 && next.Unknown.Own > 0 {
		lines.Add(Say("computer.fills"))
	}
	bySides := o.Game.HiddenWords && next.GuestsAdd // The guests' words then take places by chance.
	switch {
	case blend.TooFew > 0 && next.Own.Use == deck.Mixed:
		lines.Add(Message{ID: "own.by-lot", M: next.Enough})
	case blend.TooFew > 0:
		lines.Add(Message{ID: "own.top-up", N: blend.TooFew, M: next.Enough})
	case blend.Own > 0 && blend.Own < o.Game.Words && !bySides:
		lines.Add(Message{ID: "own.share", N: blend.Own, M: o.Game.Words})
	}
	if next.GuestWords > 0 {
		lines.Add(Message{ID: "guests.count", N: next.GuestWords})
	}
	if blend.Guests > 0 {
		lines.Add(Message{ID: "guests.share", N: blend.Guests, M: o.Game.Words})
	}
	if bySides {
		lines.Add(Say("guests.by-sides"))
	}
	return lines
}
