// Package deck owns which words a room is dealt: a list or its packs, the host's own words and the
// guests', blended so that nothing comes again too soon and nobody's hidden words can be worked out.
// A new option for dealing is a field of Deck, a method that sets it, and its effect in Dealer.
package deck

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/words"
)

const fallbackLanguage = "en"

// Deck is a room's choice of words. It is stored as JSON. Its methods return the next Deck, and leave this one as it was.
type Deck struct {
	Language string   `json:"language"` // the built-in list chosen last
	List     string   `json:"list"`
	Packs    []string `json:"packs,omitempty"` // of a built-in list; none means the standard one
	Own      Own      `json:"own,omitzero"`

	GuestsAdd  bool        `json:"guestsAdd,omitempty"` // while it is off, their words are kept and not dealt
	GuestWords []guestWord `json:"guestWords,omitempty"`

	Known known `json:"known,omitzero"`
}

// The refusals of a choice of words.
var (
	ErrNoList      = game.NewRefusal(game.Invalid, "there is no such word list")
	ErrNoOwnWords  = game.NewRefusal(game.NotFound, "the room has no list of its own")
	ErrListTooFew  = game.NewRefusal(game.Invalid, "the new list is too short") // it has N of M
	ErrNeedWords   = game.NewRefusal(game.Invalid, "the game needs more words") // it has N of M
	ErrNoWord      = game.NewRefusal(game.Invalid, "the guest's word is empty")
	ErrWordTooLong = game.NewRefusal(game.Invalid, "the guest's word is too long")                   // N is the limit
	ErrManyWords   = game.NewRefusal(game.Invalid, "the guest has given all the words that one may") // N
)

// New returns the deck of a new room that plays one of the library's lists.
func New(library *words.Library, list string) (Deck, error) {
	return Deck{Language: fallbackLanguage}.WithList(library, list)
}

// WithList plays another of the library's lists.
func (d Deck) WithList(library *words.Library, id string) (Deck, error) {
	entry := game.Find(library.Entries(), func(entry words.Entry) bool { return entry.ID == id })
	if entry.ID == "" {
		return d, ErrNoList
	}
	d.List = id
	if entry.BuiltIn {
		d.Language = id
	}
	return d, nil
}

// WithPack adds a pack to those that are played, or takes it out. With none left, the standard one is played.
func (d Deck) WithPack(library *words.Library, id string, chosen bool) (Deck, error) {
	packs := library.Packs(d.ListIn(library), d.Packs)
	at := slices.IndexFunc(packs, func(pack words.Pack) bool { return pack.ID == id })
	if at < 0 {
		return d, game.ErrNoSuchOption
	}
	if chosen && d.Packs == nil {
		packs[0].Chosen = false // The standard pack holds nearly all of the others, so it makes way for the first that is chosen.
	}
	packs[at].Chosen = chosen
	d.Packs = nil
	for _, pack := range packs {
		if pack.Chosen {
			d.Packs = append(d.Packs, pack.ID)
		}
	}
	if slices.Equal(d.Packs, []string{words.Standard}) {
		d.Packs = nil
	}
	return d, nil
}

// ListIn returns the list that is played. That is a built-in one when the server no longer has the room's.
func (d Deck) ListIn(library *words.Library) string {
	if library.Has(d.List) {
		return d.List
	}
	return d.LanguageIn(library)
}

// LanguageIn returns the language of the words.
func (d Deck) LanguageIn(library *words.Library) string {
	if library.Has(d.Language) {
		return d.Language
	}
	return fallbackLanguage
}
