package views

import "hushword/internal/game"

// Box is a game as it stands on a shelf.
type Box struct {
	ID      string
	Suits   Message // how many it is best for
	Seats   Message // how many of those present it seats, if not all
	Chosen  bool
	BestFit bool // for those present
}

// shelf is the games that a room can play, and the host's way to switch.
type shelf struct {
	Boxes  List[Box]
	Switch Form
}

// Box describes the game for someone who has no room yet.
func (g *Game) Box() Box {
	return Box{ID: g.Rules.ID, Suits: Message{ID: "box.suits", N: g.BestFor.Fewest, M: g.BestFor.Most}}
}

// bestFit returns the game whose best sizes hold this many people most narrowly, or nil.
func bestFit(games []*Game, people int) (best *Game) {
	for _, g := range games {
		if g.BestFor.holds(people) && (best == nil || g.BestFor.span() < best.BestFor.span()) {
			best = g
		}
	}
	return best
}

// Sizes is a range of numbers of players.
type Sizes struct{ Fewest, Most int }

func (s Sizes) holds(people int) bool { return s.Fewest <= people && people <= s.Most }
func (s Sizes) span() int             { return s.Most - s.Fewest }

func (c *Canvas) shelf(offered bool) shelf {
	s, views := shelf{Switch: c.roomForm(offered, "game")}, c.language.views
	best := bestFit(views.Games, c.present())
	for _, rules := range c.room.Next.Games {
		g := views.Game(rules.ID)
		box := g.Box()
		box.Seats, box.Chosen, box.BestFit = c.seatsIn(rules), rules.ID == c.room.Game.ID, g == best
		s.Boxes.Add(box)
	}
	return s
}

// seatsIn says how many of those present a game seats, unless some option seats them all.
func (c *Canvas) seatsIn(g *game.Game) Message {
	present, most := c.present(), max(g.Seats, c.language.views.Game(g.ID).MostSeats)
	if present <= most {
		return Message{}
	}
	return Message{ID: "box.seats", N: most, M: present}
}
