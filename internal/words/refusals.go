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
	ErrCode         = game.NewRefusal(game.Invalid, "the list is program code")
	ErrNoColumn     = game.NewRefusal(game.Invalid, "the list has no such column")             // N is the column
	ErrEmptyColumn  = game.NewRefusal(game.Invalid, "the column of words is empty")            // Word is its header or number
	ErrFolderTooFew = game.NewRefusal(game.Invalid, "a list for every room has too few words") // N of the M needed
)

// refuseLine refuses a list because of one line, and quotes what is wrong on it.
func refuseLine(refusal *game.Refusal, line int, what string) error {
	return refusal.With(game.Details{N: line, Word: example(what)})
}
