package views

import (
	"hushword/internal/game"
	"hushword/internal/room"
)

// seating says who is left out of the room's game, and which games would seat everyone.
type seating struct {
	Benched Message
	Roomier List[string]
}

// advice is a game's Advice, with the host's forms: to follow it, and to give a small party opponents.
type advice struct {
	Advice
	Follow, FaceComputers Form
}

func isPresent(p room.Person) bool { return !p.Gone && !p.Away && !p.Computer }

// present counts the people who are here now.
func (c *Canvas) present() (n int) {
	for _, p := range c.People {
		if isPresent(p) {
			n++
		}
	}
	return n
}

// benched names those who are here, and for whom the next game has no seat.
func (c *Canvas) benched() Message {
	var seats []game.Seat
	for _, p := range c.People {
		if c.room.Next.Full && isPresent(p) && p.NextSide == 0 {
			seats = append(seats, p.Seat)
		}
	}
	if seats == nil {
		return Message{}
	}
	return Message{ID: "seats.benched", Name: c.Names(seats)}
}

func (c *Canvas) seating() seating {
	o, present := c.room, c.present()
	s := seating{Benched: c.benched()}
	for _, g := range o.Next.Games {
		if present > o.Game.Seats && present <= g.Seats {
			s.Roomier.Add(g.ID)
		}
	}
	return s
}

func (c *Canvas) advice() (a advice) {
	o := c.room
	if advise := c.language.views.Game(o.Game.ID).Advise; advise != nil {
		a.Advice = advise(o.Next.Options, c.present())
	}
	a.FaceComputers = c.roomForm(o.May.To(room.FaceComputers{}), "face-computers")
	if a.Field != "" && o.May.To(room.SetOptions{}) {
		a.Follow = c.roomForm(true, "options")
		a.Follow.Name = "follow"
	}
	return a
}
