// Package grid is what players meet in every game on a grid of 25 words: the cards, the controls
// that lie over them, and the clue with its form. A game says what is on each card, and what may be done.
package grid

import (
	"embed"

	rules "hushword/internal/game/grid"
	"hushword/views"
)

//go:embed templates messages assets
var files embed.FS

// Shared is for a game on the grid to list among what it uses.
var Shared = &views.Shared{
	Name: "grid", Files: files,
	Wordings: []views.Wording{
		{Refusal: rules.ErrClueTooLong, Message: "refuse.too-long", Field: "word"},
		{Refusal: rules.ErrClueStacked, Message: "refuse.stacked", Field: "word"},
		{Refusal: rules.ErrNotOneWord, Message: "grid.refuse.one-word", Field: "word"},
		{Refusal: rules.ErrNoLetter, Message: "grid.refuse.no-letter", Field: "word"},
		{Refusal: rules.ErrOnBoard, Message: "grid.refuse.on-board", Field: "word"},
		{Refusal: rules.ErrBadNumber, Message: "grid.refuse.number", Field: "number"},
		{Refusal: rules.ErrNoCard, Message: "grid.refuse.no-card", Field: "card"},
		{Refusal: rules.ErrUnreadable, Message: "computer.unreadable", Field: "word"},
		{Refusal: rules.ErrNotAgents, Message: "grid.refuse.meant", Field: "word"},
		{Refusal: rules.ErrGuessFirst, Message: "grid.refuse.guess-first"},
		{Refusal: rules.ErrManyPointings, Message: "grid.refuse.many-pointings"},
		{Refusal: rules.ErrBeatenToClue, Message: "grid.beaten.clue"},
		{Refusal: rules.ErrBeatenToGuess, Message: "grid.beaten.guess"},
		{Refusal: rules.ErrBeatenToStop, Message: "grid.beaten.stop"},
	},
}
