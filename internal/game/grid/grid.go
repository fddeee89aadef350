// Package grid owns what games on a grid of 25 words have in common: sets of cards, what makes a clue,
// pointing, and races between teammates.
package grid

import (
	"math/bits"
	"strings"

	"hushword/internal/game"
	"hushword/internal/text"
)

// The numbers of a grid.
const (
	Across    = 5
	Cards     = Across * Across
	MaxNumber = 9 // of a clue
	maxClue   = 40
)

// The refusals of a clue or a card.
var (
	ErrClueTooLong = game.NewRefusal(game.Invalid, "the clue is too long") // N is the limit
	ErrClueStacked = game.NewRefusal(game.Invalid, "the clue has a tower of marks")
	ErrNotOneWord  = game.NewRefusal(game.Invalid, "the clue is more than one word")
	ErrNoLetter    = game.NewRefusal(game.Invalid, "the clue has no letter or digit")
	ErrOnBoard     = game.NewRefusal(game.Invalid, "the clue is on the board") // as Word
	ErrBadNumber   = game.NewRefusal(game.Invalid, "a clue's number is from 0 to 9")
	ErrNotAgents   = game.NewRefusal(game.Invalid, "a clue is meant for a card that is none of the giver's open agents")
	ErrUnreadable  = game.NewRefusal(game.Invalid, "the computer cannot read the clue") // Word is the clue
	ErrGuessFirst  = game.NewRefusal(game.Invalid, "a turn has at least one guess")
	ErrNoCard      = game.NewRefusal(game.Invalid, "there is no such card")
)

// Set has a bit for each card.
type Set uint32

// Has reports whether a card is in the set.
func (s Set) Has(card int) bool { return s&(1<<card) != 0 }

// Len counts the cards.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// IsCard reports whether a number is that of a card.
func IsCard(card int) bool { return card >= 0 && card < Cards }

// CheckDraft makes the checks that need no board, and that half a clue can pass.
func CheckDraft(word string, number int) error {
	switch {
	case text.Stacked(word):
		return ErrClueStacked
	case !text.Fits(word, maxClue):
		return ErrClueTooLong.With(game.Details{N: maxClue})
	case strings.Contains(word, " "):
		return ErrNotOneWord
	case number < 0 || number > MaxNumber:
		return ErrBadNumber
	}
	return nil
}

// CheckClue refuses what may not be given on a board, whose covered cards no longer count. The language is that of its words.
func CheckClue(word string, number int, board [Cards]string, covered [Cards]bool, language string) error {
	if err := CheckDraft(word, number); err != nil {
		return err
	}
	if !text.HasLetterOrDigit(word) {
		return ErrNoLetter
	}
	clue := text.NewClue(word, language)
	for card, onBoard := range board {
		if !covered[card] && clue.Is(onBoard) {
			return ErrOnBoard.With(game.Details{Word: onBoard})
		}
	}
	return nil
}
