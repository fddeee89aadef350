package words

import "hushword/internal/game"

// The refusals of a list. N is the limit or the line, and Word quotes what is wrong.
var (
	ErrTooBig       = game.NewRefusal(game.TooLarge, "the list has too many megabytes")
	ErrTooMany      = game.NewRefusal(game.TooLarge, "the list has too many entries")
	ErrBinary       = game.NewRefusal(game.Invalid, "the list is not text")
	ErrMarkup       = game.NewRefusal(game.Invalid, "the list is a web page or a data file")
	ErrEncoding     = game.NewRefusal(game.Invalid, "the list's encoding cannot be read")
	ErrEmpty        = game.NewRefusal(game.Invalid, "the list has no words")
	ErrAllLong      = game.NewRefusal(game.Invalid, "every entry of the list is too long")
	ErrOpenQuote    = game.NewRefusal(game.Invalid, "a quotation mark in the list is not closed")
	ErrOneOrSeveral = game.NewRefusal(game.Invalid, "a line of the list could be one entry or several")
	ErrWhichColumn  = game.NewRefusal(game.Invalid, "a column of the list looks like notes")   // M is the column
	ErrFolderTooFew = game.NewRefusal(game.Invalid, "a list for every room has too few words") // N of the M needed
)

// refuseLine refuses a list because of one line, and quotes what is wrong on it.
func refuseLine(refusal *game.Refusal, line int, what string) error {
	return refusal.With(game.Details{N: line, Word: example(what)})
}
