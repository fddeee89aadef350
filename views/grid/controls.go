package grid

import (
	rules "hushword/internal/game/grid"
	"hushword/views"
)

// Control is the state of a radio button, box or button that lies over one card.
type Control struct {
	Card           int
	Closed, Chosen bool
}

// Row is the controls over one row of cards.
type Row [rules.Across]Control

// Overlay draws a control over each card, row by row. A closed card's control is never chosen.
func Overlay(closed, chosen rules.Set, draw func(Row) views.Part) (rows [rules.Across]views.Part) {
	for i := range rows {
		var row Row
		for k := range row {
			card := i*rules.Across + k
			row[k] = Control{card, closed.Has(card), chosen.Has(card) && !closed.Has(card)}
		}
		rows[i] = draw(row)
	}
	return rows
}

type guessForm struct {
	views.Container
	Form    views.Form
	Rows    [rules.Across]views.Part
	Confirm views.Part
}

// GuessForm is a radio button over each card, and the button that confirms the guess. The form's field is "card".
func GuessForm(c *views.Canvas, form views.Form, closed rules.Set) views.Part {
	rows := Overlay(closed, 0, func(row Row) views.Part { return views.Layout(c, "grid-guess-row", row) })
	return views.Layout(c, "grid-guess", guessForm{Form: form, Rows: rows, Confirm: views.Layout(c, "grid-guess-confirm", form.Inside())})
}
