package importer

import (
	"errors"

	"hushword/internal/game"
)

// The refusals of a list. N is the limit or the line, and Word quotes what is wrong.
var (
	ErrTooBig      = game.NewRefusal(game.TooLarge, "the list has too many megabytes")
	ErrTooMany     = game.NewRefusal(game.TooLarge, "the list has too many entries")
	ErrBigWorkbook = game.NewRefusal(game.TooLarge, "the workbook holds too much once it is unpacked")
	ErrTooDeep     = game.NewRefusal(game.Invalid, "the file is nested too deeply")
	ErrEncrypted   = game.NewRefusal(game.Invalid, "the workbook is encrypted, or in an old format")
	ErrBinary      = game.NewRefusal(game.Invalid, "the list is neither text nor a whole workbook")
	ErrMarkup      = game.NewRefusal(game.Invalid, "the list is a web page or XML")
	ErrBadJSON     = game.NewRefusal(game.Invalid, "the list is broken JSON")
	ErrEncoding    = game.NewRefusal(game.Invalid, "the list's encoding cannot be told")
	ErrNoEncoding  = game.NewRefusal(game.Invalid, "there is no such encoding")
	ErrEmpty       = game.NewRefusal(game.Invalid, "the list has no words")
	ErrAllLong     = game.NewRefusal(game.Invalid, "every entry of the list is too long")
	ErrOpenQuote   = game.NewRefusal(game.Invalid, "a quotation mark in the list is not closed")
	ErrCode        = game.NewRefusal(game.Invalid, "the list is program code")
	ErrNoColumn    = game.NewRefusal(game.Invalid, "the list has no such column")  // N is the column
	ErrEmptyColumn = game.NewRefusal(game.Invalid, "the column of words is empty") // Word is its header or number

	errTooMany     = ErrTooMany.With(game.Details{N: MaxEntries})
	errTooDeep     = ErrTooDeep.With(game.Details{N: maxDepth})
	errBigWorkbook = ErrBigWorkbook.With(game.Details{N: maxUnpacked >> 20})

	// errOtherFormat passes a file on to the next format's reader.
	errOtherFormat = errors.New("the file is in another format")
)
