package views

import "hushword/internal/room"

// challenge is the partners' best so far and, after a win, the offer of a harder game.
type challenge struct {
	Game string
	room.Challenge
	Accept Form
}

// presentChallenge is for a game that is over.
func (c *Canvas) presentChallenge() Part {
	o := c.room
	return Region(c, "challenge", challenge{o.Game.ID, o.Next.Challenge, c.roomForm(o.May.To(room.PlayHarder{}), "harder")})
}
