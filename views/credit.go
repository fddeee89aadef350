package views

import (
	"errors"

	"hushword/internal/game"
)

// Credit names who made a move. A computer that stood in is named as such, even after the owner of the seat is back.
func (c *Canvas) Credit(actor game.Actor) string {
	name := c.People.Name(actor.Seat)
	if !actor.StandIn {
		return name
	}
	credit, err := c.language.Say(Message{ID: "computer.for", Name: name})
	c.err = errors.Join(c.err, err)
	return credit
}

// Actor returns who would make a seat's move now.
func (c *Canvas) Actor(seat game.Seat) game.Actor {
	return game.Actor{Seat: seat, StandIn: c.People.Get(seat).StandIn}
}

// HonourMostFrequent gives an honour to whoever is named most often. Two may share it, but if more are level it is not given.
func (c *Canvas) HonourMostFrequent(actors []game.Actor, honour Honour) (Honour, bool) {
	counts := map[game.Actor]int{}
	for _, actor := range actors {
		counts[actor]++
	}
	var best []string
	for _, p := range c.People {
		for _, actor := range [...]game.Actor{{Seat: p.Seat}, {Seat: p.Seat, StandIn: true}} {
			switch n := counts[actor]; {
			case n > honour.For.N:
				best, honour.For.N, honour.Picture = []string{c.Credit(actor)}, n, c.Picture(actor)
			case n > 0 && n == honour.For.N:
				best = append(best, c.Credit(actor))
			}
		}
	}
	honour.For.Name = c.Join(best)
	return honour, len(best) == 1 || len(best) == 2
}

// Picture names the character that stands for whoever made a move.
func (c *Canvas) Picture(actor game.Actor) string {
	if actor.StandIn {
		return "computer0"
	}
	return c.People.Get(actor.Seat).Character
}
