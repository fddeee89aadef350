package room

import (
	"slices"
	"strconv"
)

// Known is how many of a room's words its computers can play with. It is counted only while one is seated.
type Known struct {
	Of      string `json:"of"` // which words were counted, and in which language
	Own     int    `json:"own"`
	Listed  int    `json:"listed"`            // of a list from the server's folder
	Unknown string `json:"unknown,omitempty"` // the first of the host's words that are left out
}

// dealable returns those of some words that may be dealt: with a computer seated, the ones that it knows.
func (s *State) dealable(list []string) []string {
	if s.seatedComputer() == nil {
		return list
	}
	return without(list, s.unknown)
}

func (s *State) unknown(word string) bool { return !s.computer().Knows(s.language(), word) }

// toCount names the words that Known should be of, or is empty if there is nothing to count.
func (s *State) toCount() string {
	if s.seatedComputer() == nil || s.settings.Own.Count == 0 && s.list() == s.language() {
		return ""
	}
	return s.language() + " " + strconv.Itoa(s.settings.Own.Edition) + " " + s.list()
}

// countKnown brings Known up to date. Every command that can make it out of date ReadsOwnWords.
func (c *change) countKnown() {
	switch of := c.toCount(); {
	case of == "":
		c.settings.Known = Known{}
	case of != c.settings.Known.Of && len(c.Deck.Own) == c.settings.Own.Count:
		unknown := slices.DeleteFunc(slices.Clone(c.Deck.Own), func(word string) bool { return !c.unknown(word) })
		c.settings.Known = Known{Of: of, Own: len(c.Deck.Own) - len(unknown), Unknown: excerptOf(unknown, len(unknown)).First}
		if c.list() != c.language() {
			c.settings.Known.Listed = len(c.dealable(c.shelf.Library.Words(c.list())))
		}
	}
}

// ReadsOwnWords reports whether deciding a command needs Deck.Own.
func (s *State) ReadsOwnWords(command Command) bool {
	if s.settings.Own.Count == 0 {
		return false
	}
	switch cmd := command.(type) {
	case AddComputer, StandIn:
		return !s.HasComputers()
	case SetOptions:
		return s.HasComputers() && cmd.List != nil && *cmd.List != s.list()
	case StartAlone:
		return true
	}
	return Deals(command) && (s.settings.Own.Use == Alone || s.settings.Own.Use == Mixed)
}

// dealableCounts returns how many of the host's words, and of the chosen list's, may be dealt.
func (s *State) dealableCounts() (own, listed int) {
	switch known := s.settings.Known; {
	case known.Of == "":
		return s.settings.Own.Count, s.listedCount()
	case s.list() == s.language():
		return known.Own, s.listedCount()
	default:
		return known.Own, known.Listed
	}
}
