package grid

import "hushword/internal/game"

// maxPointings is how often the pointers that one audience sees may change in a game.
const maxPointings = 4000

// ErrManyPointings refuses a pointer past that limit, which is its N.
var ErrManyPointings = game.NewRefusal(game.Invalid, "the players have pointed too often")

// Point puts the player's finger on a card, or takes it off. It decides nothing.
type Point struct {
	Card int
	On   bool
}

// Pointed is all the cards that one player now points at.
type Pointed struct {
	Seat  game.Seat `json:"seat"`
	Cards Set       `json:"cards"`
}

// Kind names the event in storage.
func (Pointed) Kind() string { return "pointed" }

// Chatter marks the event as one that makes nobody's move stale.
func (Pointed) Chatter() {}

// Pointers is who points where. Its methods return the next value.
type Pointers struct {
	All     []Pointed // in the order in which they began to point
	changes int
}

// By returns the cards that one player points at.
func (p Pointers) By(seat game.Seat) Set {
	return game.Find(p.All, func(one Pointed) bool { return one.Seat == seat }).Cards
}

// At returns who points at a card.
func (p Pointers) At(card int) (seats []game.Seat) {
	for _, one := range p.All {
		if one.Cards.Has(card) {
			seats = append(seats, one.Seat)
		}
	}
	return seats
}

// Allowed reports whether the limit leaves room for one more change.
func (p Pointers) Allowed() bool { return p.changes < maxPointings }

// Decide returns the event of a player's move, or none if it changes nothing. Nobody can point at a covered card.
func (p Pointers) Decide(seat game.Seat, move Point, covered [Cards]bool) ([]game.Event, error) {
	switch cards := p.By(seat); {
	case !IsCard(move.Card):
		return nil, ErrNoCard
	case cards.Has(move.Card) == move.On:
		return nil, nil
	case covered[move.Card]:
		return nil, game.ErrStale
	case !p.Allowed():
		return nil, ErrManyPointings.With(game.Details{N: maxPointings})
	default:
		return []game.Event{Pointed{seat, cards ^ 1<<move.Card}}, nil
	}
}

// With applies an event.
func (p Pointers) With(e Pointed) Pointers {
	if p.By(e.Seat) == 0 {
		p.All = game.Append(p.All, e)
	}
	p.changes++
	return p.edit(func(one Pointed) Set {
		if one.Seat == e.Seat {
			return e.Cards
		}
		return one.Cards
	})
}

// Without takes every finger off some cards.
func (p Pointers) Without(cards Set) Pointers {
	return p.edit(func(one Pointed) Set { return one.Cards &^ cards })
}

// Cleared takes all fingers off the board.
func (p Pointers) Cleared() Pointers { return Pointers{changes: p.changes} }

func (p Pointers) edit(cards func(Pointed) Set) Pointers {
	next := p.Cleared()
	for _, one := range p.All {
		if one.Cards = cards(one); one.Cards != 0 {
			next.All = append(next.All, one)
		}
	}
	return next
}
