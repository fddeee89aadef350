package room

import (
	"hushword/internal/game"
	"hushword/internal/words"
)

const fallbackList = "en"

// Use is how a room plays the host's own words.
type Use string

// The uses.
const (
	Alone  Use = "alone"
	Mixed  Use = "mixed"
	Unused Use = "unused"
)

// Uses lists them in the order in which they are offered.
var Uses = [...]Use{Alone, Mixed, Unused}

// OwnWords describes the host's list. The words themselves are read only for a deal.
type OwnWords struct {
	Count   int            `json:"count"`
	Use     Use            `json:"use"`
	Edition int            `json:"edition"` // how many lists the room has had
	Remarks []words.Remark `json:"remarks,omitempty"`
}

// Deck is what a deal draws on, besides the server's lists.
type Deck struct {
	Own  *words.List // the host's, if the room PlaysOwnWords
	Seen []string    // every word that the room has been dealt, oldest first
}

// PlaysOwnWords reports whether a deal needs the host's list.
func (s *State) PlaysOwnWords() bool {
	return s.settings.Own.Use == Alone || s.settings.Own.Use == Mixed
}

func (s *Settings) chooseList(library *words.Library, id string) error {
	entry := find(library.Entries(), func(entry words.Entry) bool { return entry.ID == id })
	if entry.ID == "" {
		return ErrNoList
	}
	s.List = id
	if entry.BuiltIn {
		s.Language = id
	}
	return nil
}

// list falls back on a built-in list when the server no longer has the room's.
func (s *State) list() string {
	for _, id := range [...]string{s.settings.List, s.settings.Language} {
		if s.shelf.Library.Get(id) != nil {
			return id
		}
	}
	return fallbackList
}

// SetWords replaces the host's own list with one that has been read already.
type SetWords struct {
	Edition int // the OwnWords.Edition that it replaces, so that a repeat is known
	List    *words.List
	Remarks []words.Remark
	Mix     bool
}

func (SetWords) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd SetWords) apply(c *change) error {
	if cmd.Edition != c.settings.Own.Edition {
		return game.ErrStale
	}
	c.settings.Own = OwnWords{Count: cmd.List.Len(), Use: Alone, Edition: cmd.Edition + 1, Remarks: cmd.Remarks}
	if cmd.Mix {
		c.settings.Own.Use = Mixed
	}
	if n := c.wordCount(); n < c.game.Words {
		return ErrListTooFew.With(game.Details{N: n, M: c.game.Words})
	}
	c.result.Writes.OwnWords = cmd.List.Words()
	return nil
}

// wordCount is how many words the room can be sure of having.
func (s *State) wordCount() int {
	if s.settings.Own.Use == Alone {
		return s.settings.Own.Count
	}
	return s.shelf.Library.Get(s.list()).Len()
}

func (c *change) drawWords() []string {
	library := c.shelf.Library
	source := words.Source{Main: library.Get(c.list()), Fill: library.Get(c.settings.Language)}
	switch c.settings.Own.Use {
	case Alone:
		source.Main = c.Deck.Own
	case Mixed:
		source.Main, source.Mix = c.Deck.Own, source.Main
	}
	return words.Draw(source, c.Deck.Seen, c.game.Words, c.game.Pool, c.Rand)
}
