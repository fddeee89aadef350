package decrypt

import "hushword/internal/game"

// GiveClues is the Encryptor's three clues, in the order of the code.
// Its attempt's step is Writing.Step, as is that of Unseal and Pass.
type GiveClues struct{ Clues [3]string }

// Unseal takes the viewer's sealed clues back.
type Unseal struct{}

// Answer is an interception, or a team's own decoding.
type Answer struct{ Code Code }

// Pass gives an away Encryptor's turn to a teammate.
type Pass struct{}

// Draft changes the player's own picks, and with them the team's draft. A digit left at 0 stays as it is.
type Draft struct{ Picks Code }

// Suggest shows the team what a computer would answer, and leaves the draft alone.
type Suggest struct{ Code Code }

// Note is the team's guess at one of the opponents' keywords. Empty text changes nothing.
type Note struct {
	Column int
	Text   string
	Erase  bool // the column's note is to go, if it still says Text
}

// Name is the team's try at the other's keywords, after the game.
type Name struct{ Guesses [Keywords]string }

// The refusals of Decrypt. Those of a clue give its Place, and those of a limit give it as N.
var (
	ErrHeld            = game.NewRefusal(game.Stale, "a team is short of members")
	ErrNoClue          = game.NewRefusal(game.Invalid, "one of the three clues is empty")
	ErrClueTooLong     = game.NewRefusal(game.Invalid, "one of the three clues is too long")
	ErrClueStacked     = game.NewRefusal(game.Invalid, "one of the three clues has a tower of marks")
	ErrClueHasKeyword  = game.NewRefusal(game.Invalid, "a clue contains a keyword")        // Word is the keyword
	ErrClueUsed        = game.NewRefusal(game.Invalid, "the team has used a clue before")  // Word is the clue
	ErrUnreadable      = game.NewRefusal(game.Invalid, "the computers cannot read a clue") // Word is the clue
	ErrKnowsCode       = game.NewRefusal(game.Forbidden, "the player has seen the code")
	ErrBadDigits       = game.NewRefusal(game.Invalid, "an answer is three different digits from 1 to 4")
	ErrAlreadyAnswered = game.NewRefusal(game.Stale, "an answer has been sent already")
	ErrCannotPass      = game.NewRefusal(game.Stale, "the turn cannot be passed on")
	ErrNoteStacked     = game.NewRefusal(game.Invalid, "the note has a tower of marks")
	ErrManyPicks       = game.NewRefusal(game.Invalid, "the team has changed its draft too often")
	ErrManyNotes       = game.NewRefusal(game.Invalid, "the team has changed its notes too often")
	ErrNoColumn        = game.NewRefusal(game.Invalid, "there is no such column")
	ErrNoteChanged     = game.NewRefusal(game.Stale, "the note to erase has been rewritten")
	ErrGuessTooLong    = game.NewRefusal(game.Invalid, "a guess at a keyword is too long")
	ErrGuessStacked    = game.NewRefusal(game.Invalid, "a guess at a keyword has a tower of marks")
	ErrNoteTooLong     = game.NewRefusal(game.Invalid, "the note is too long")
)
