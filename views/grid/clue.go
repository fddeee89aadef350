package grid

import (
	"net/url"
	"strconv"

	rules "hushword/internal/game/grid"
	"hushword/views"
)

// AnyNumber stands for the number "any", in a game that has it.
const AnyNumber = -1

// Clue is what the clue's form holds.
type Clue struct {
	Word   string
	Number int
	Meant  rules.Set
}

// ReadClue reads the clue's form. It takes the number "marked" as the count of the marks, for a page with no script to fill it in.
func ReadClue(f url.Values) Clue {
	clue := Clue{Word: f.Get("word"), Number: views.Number(f, "number")}
	for _, value := range f["meant"] {
		card, err := strconv.Atoi(value)
		if err != nil || !rules.IsCard(card) {
			card = rules.Cards // That is nobody's agent, so the rules refuse it.
		}
		clue.Meant |= 1 << card
	}
	if clue.Meant != 0 && (f.Get("number") == "marked" || f.Get("number") == "") {
		clue.Number = clue.Meant.Len()
	}
	return clue
}

// ClueForm is the form in which a giver writes a clue, and marks the cards that it means.
type ClueForm struct {
	Form       views.Form    // with slots for "word" and "number"
	Draft      Clue          // what the form starts with
	Unmarkable rules.Set     // the cards that are not the giver's to mean
	MarksLabel views.Message // says what the marks are, and who sees them
	OffersAny  bool          // "any" is among the numbers

	Preparing bool          // the clue is kept for a later turn, and not given
	Kept      views.Message // says what the server holds of such a clue
}

type clueLayout struct {
	views.Container
	Form             views.Form
	Preparing        bool
	Kept, MarksLabel views.Message
	Marks            [rules.Across]views.Part
	Fields           views.Part
}

// markRow has the form's turn for its ids, so that no mark is left over from the last clue.
type markRow struct {
	Turn  int
	Cards Row
}

type clueFields struct {
	Form                 views.Form
	Number               int
	Preparing, OffersAny bool
}

// Present draws the form. After a refusal it has what was posted, and not the draft.
func (f ClueForm) Present(c *views.Canvas) views.Part {
	draft := f.Draft
	if refused := f.Form.Problem; refused != nil {
		draft = ReadClue(refused.Typed)
	}
	form := f.Form.Prefilled("word", draft.Word)
	return views.Layout(c, "grid-clue-form", clueLayout{
		Form: f.Form, Preparing: f.Preparing, Kept: f.Kept, MarksLabel: f.MarksLabel,
		Marks:  Overlay(f.Unmarkable, draft.Meant, func(row Row) views.Part { return views.Layout(c, "grid-mark-row", markRow{form.Turn, row}) }),
		Fields: views.Layout(c, "grid-clue-fields", clueFields{form.Inside(), draft.Number, f.Preparing, f.OffersAny}),
	})
}

// Slip is the place above the cards, which holds the clue that is being guessed.
type Slip struct {
	Word         string // empty while there is no clue
	Number, Left int    // the guesses that are left are negative for no limit
	List         views.GameWords
	Giver        string
	Character    string // the giver's

	Warning, Explanation views.Message // stand in for the clue, in a phase that has none

	Vacant  bool // the viewer waits for someone else's clue
	Opening bool // the cards have just been dealt
}

// Size is the class that fits the word on the slip.
func (s Slip) Size() string { return views.SlipSize(s.Word) }

// Present draws the slip, which is a region.
func (s Slip) Present(c *views.Canvas) views.Part { return views.Region(c, "grid-clue", s) }
