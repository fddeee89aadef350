package views

import (
	"strings"

	"hushword/internal/game"
	"hushword/internal/language"
	"hushword/internal/words"
)

// GameWords is the language of a game's words, as far as it changes how they are shown.
type GameWords struct {
	language string
	// Lang is for the attribute of that name. It is empty if the page has the same, or if the room plays words of its own, which may be in any.
	Lang string
}

// WordsIn describes the words of the game on screen, which was dealt in this language.
func (c *Canvas) WordsIn(language string) GameWords {
	if language == c.language.ID || c.room.UnlistedWords {
		return GameWords{language: language}
	}
	return GameWords{language, language}
}

// Hyphenate is hyphenate for a card or a keyword. A built-in word breaks where its language says.
func (l GameWords) Hyphenate(entry string) string {
	return hyphenateIn(language.Of(l.language), words.Hyphenate(entry, l.language))
}

// Join makes a list of names or words, as the viewer's language writes one.
func (c *Canvas) Join(items []string) string { return c.language.join(items) }

// Names lists people for a sentence.
func (c *Canvas) Names(seats []game.Seat) string { return c.Join(c.People.Names(seats)) }

func (c *Catalogue) join(items []string) string { return strings.Join(items, c.Profile().Separator) }
