package grid

import (
	rules "hushword/internal/game/grid"
	"hushword/views"
)

// Card is one word of the grid, as one viewer knows it. Roles are named by the game.
type Card struct {
	Word     string
	Key      string // its role on the key that the viewer holds, if any
	Turned   string // its role, if the latest guess has just shown it
	Shown    string // its role, in a game whose cards stay turned over; such a card is also Found
	Picture  string // its character, if it is Found, Fatal or Turned: see Characters
	Found    bool
	Fatal    bool // guessing it lost the game
	RuledOut bool // the viewer may not guess it, although it is not found

	Pointers Pointers   // see PointersByCard
	Details  views.Part // follows the word: the game's own badges, and what a screen reader says
}

// FaceUp reports whether the card lies turned over, with its character showing.
func (c Card) FaceUp() bool { return c.Found || c.Fatal }

// Reasons are what the script says, without asking the server, when a closed card is tapped. Each has "%s" for its Word.
type Reasons struct{ Found, RuledOut views.Message }

type cards struct {
	views.Container
	Cards [rules.Cards]views.Part
	Why   Reasons
}

type cardWord struct {
	Word    string
	List    views.GameWords
	OnStrip bool
}

// Wide reports whether the word would take two lines of a strip on the television, and so hide the face above it.
func (w cardWord) Wide() bool {
	return w.OnStrip && !views.TVFits(1.3, 9.4, 2, []string{w.Word})
}

type placedCard struct {
	views.Container
	Index          int
	Card           Card
	Word, Pointers views.Part
}

// Cards is the grid of words in a language, in which each card is a region. A viewer who never guesses needs no reasons.
func Cards(c *views.Canvas, language string, card func(index int) Card, why Reasons) views.Part {
	layout, list := cards{Why: why}, c.WordsIn(language)
	for i := range layout.Cards {
		shown := card(i)
		// The pointers are a region of their own, so that the end of a turn does not push every card that had one.
		placed := placedCard{Index: i, Card: shown, Pointers: views.Region(c, "grid-pointers", placedPointers{i, shown.Pointers})}
		placed.Card.Pointers, placed.Word = Pointers{}, views.Layout(c, "grid-word", cardWord{shown.Word, list, shown.FaceUp()})
		layout.Cards[i] = views.Region(c, "grid-card", placed)
	}
	return views.Layout(c, "grid", layout)
}
