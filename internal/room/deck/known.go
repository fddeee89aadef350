package deck

import (
	"strconv"

	"hushword/internal/game"
)

// known is how many of a deck's words a computer can play with. It is counted only while one is seated.
type known struct {
	Of      string `json:"of"` // which words were counted, and in which language
	Own     int    `json:"own"`
	Listed  int    `json:"listed"`            // of a list from the server's folder
	Unknown string `json:"unknown,omitempty"` // the first of the host's words that are left out
}

func (d Dealer) knows(word string) bool {
	return d.Computer == nil || d.Computer.Knows(d.language(), word)
}

// knownToComputer leaves out the words that a seated computer does not know. It knows all the built-in ones.
func (d Dealer) knownToComputer(list []string) []string {
	return game.Without(list, func(word string) bool { return !d.knows(word) })
}

// Recounted returns the deck with its count of what a computer knows brought up to date. It needs the host's words for that.
func (d Dealer) Recounted(own []string) Deck {
	if d.Computer == nil || d.Own.Count == 0 && d.list() == d.language() {
		d.Known = known{}
		return d.Deck
	}
	if of := d.language() + " " + strconv.Itoa(d.Own.Edition) + " " + d.list(); of != d.Known.Of && len(own) == d.Own.Count {
		unknown := game.Without(own, d.knows)
		d.Known = known{Of: of, Own: len(own) - len(unknown), Unknown: ExcerptOf(unknown, len(unknown)).First}
		if d.list() != d.language() {
			d.Known.Listed = len(d.knownToComputer(d.Library.Words(d.list())))
		}
	}
	return d.Deck
}

// dealableCounts returns how many of the host's words, and of the chosen list's, may be dealt.
func (d Dealer) dealableCounts() (own, listed int) {
	switch {
	case d.Known.Of == "":
		return d.Own.Count, d.listedCount()
	case d.list() == d.language():
		return d.Known.Own, d.listedCount()
	}
	return d.Known.Own, d.Known.Listed
}

// PlaysUnlistedWords reports whether any words are dealt but the built-in ones, which are all that a computer is sure to know.
func (d Dealer) PlaysUnlistedWords() bool {
	return d.Own.InPlay() || d.GuestsAdd || d.list() != d.language()
}
