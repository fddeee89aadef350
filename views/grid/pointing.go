package grid

import (
	"net/url"

	rules "hushword/internal/game/grid"
	"hushword/views"
)

// pointersShown is how many of a card's pointers fit on it. The rest are only counted.
const pointersShown = 3

// Pointers is who points at one card.
type Pointers struct {
	First [pointersShown]Pointer
	Count int
}

// Pointer is a player who points.
type Pointer struct{ Name, Character string }

type placedPointers struct {
	Card int
	Pointers
}

// Unnamed counts those who are not among the first.
func (p Pointers) Unnamed() int { return max(0, p.Count-pointersShown) }

// PointersByCard returns each Card's Pointers.
func PointersByCard(c *views.Canvas, pointers rules.Pointers) (cards [rules.Cards]Pointers) {
	for _, one := range pointers.All {
		for card := range cards {
			if !one.Cards.Has(card) {
				continue
			}
			at := &cards[card]
			if at.Count < pointersShown {
				person := c.People.Get(one.Seat)
				at.First[at.Count] = Pointer{person.Name, person.Character}
			}
			at.Count++
		}
	}
	return cards
}

// ReadPoint reads the form "point". A page without script points with the guess form's own field, "card".
func ReadPoint(f url.Values) rules.Point {
	switch {
	case f.Has("off"):
		return rules.Point{Card: views.Number(f, "off")}
	case f.Has("on"):
		return rules.Point{Card: views.Number(f, "on"), On: true}
	}
	return rules.Point{Card: views.Number(f, "card"), On: true}
}

type pointForm struct {
	Form    views.Form
	GuessID string
	Own     views.List[pointedCard]
}

type pointedCard struct {
	Card int
	Word string
}

// PointForm lets a guesser point at the card that they have chosen in the guess form, and stop pointing at their own cards.
// It is a region, which a game draws for every viewer, below the guess form. It is empty unless that form is offered.
func PointForm(c *views.Canvas, guess views.Form, own rules.Set, word func(card int) string) views.Part {
	var shown pointForm
	if guess.Offered {
		shown.Form, shown.GuessID = c.Form(true, "point", guess.Step, guess.Turn), guess.ID()
		for card := range rules.Cards {
			if own.Has(card) {
				shown.Own.Add(pointedCard{card, word(card)})
			}
		}
	}
	return views.Region(c, "grid-point", shown)
}
