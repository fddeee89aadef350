package deck

import (
	"math/rand/v2"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Dealer deals from a deck for one game.
type Dealer struct {
	Deck
	Library  *words.Library
	Game     *game.Game
	Computer game.Computer // nil unless one is seated; only the words that it knows are then dealt
}

// Stock is the words that are too many to keep in memory with every room. They are read when they are needed.
type Stock struct {
	Own     []string // the host's
	History words.History
}

func (d Dealer) list() string     { return d.ListIn(d.Library) }
func (d Dealer) language() string { return d.LanguageIn(d.Library) }
func (d Dealer) listedCount() int { return d.Library.Count(d.list(), d.Packs...) }

// count is how many words a deal can be sure of having.
func (d Dealer) count() int {
	if d.Own.Use == Alone {
		return d.Own.Count
	}
	return d.listedCount()
}

// Missing refuses a deal for which there are too few words, or is nil.
func (d Dealer) Missing() *game.Refusal {
	if n := d.count(); n < d.Game.Words {
		return ErrNeedWords.With(game.Details{N: n, M: d.Game.Words})
	}
	return nil
}

// Blend is how many words of a deal come from where. The lobby shows it, and the deal follows it.
type Blend struct {
	Guests, Own int
	Listed      int // from the chosen list or packs
	TopUp       int // from the standard pack, because a chosen list is too short
	// TooFew is the size of a list that is too short to keep hidden words from being named by
	// elimination. It then has no fixed share, and each deal draws lots for its words.
	TooFew int
}

// hiddenAmong is the fewest candidates that a side's hidden words are drawn from.
const hiddenAmong = 40

// third is the share of a deal that goes to words which are mixed in.
func (d Dealer) third() int { return (d.Game.Words + 1) / 3 }

// blend divides a deal among its sources. Where words are hidden, lot gives a short list its share
// of some places: at random in a deal, and on average in the lobby's summary.
func (d Dealer) blend(lot func(candidates, places int) int) (b Blend) {
	all, third := d.Game.Words, d.third()
	ownCount, listedCount := d.dealableCounts()
	share := func(size, places, of int) int {
		if !d.Game.HiddenWords || size >= hiddenAmong || size == 0 || places == 0 {
			return min(size, places)
		}
		b.TooFew = size
		return min(size, lot(min(size, hiddenAmong*places/of), of))
	}
	if !d.Game.HiddenWords { // Otherwise the guests' words are given to their own sides afterwards.
		b.Guests = min(len(d.knownToComputer(d.guestWordsInPlay())), third)
	}
	switch d.Own.Use {
	case Alone:
		b.Own = share(ownCount, all-b.Guests, all)
	case Mixed: // The host and the guests share a third.
		b.Guests = min(b.Guests, third-min(ownCount, third/2))
		b.Own = share(ownCount, third-b.Guests, all)
	}
	left := all - b.Guests - b.Own
	b.Listed = share(listedCount, left, left)
	b.TopUp = left - b.Listed
	return b
}

// Deal returns the words of one game, shuffled, for these players on each side.
func (d Dealer) Deal(stock Stock, sides [2][]game.Seat, rng *rand.Rand) []string {
	blend := d.blend(func(candidates, places int) int { return words.ByLot(candidates, hiddenAmong, places, rng) })
	own := words.Share{Words: d.knownToComputer(stock.Own), Count: blend.Own}
	listed := words.Share{Words: d.Library.Words(d.list(), d.Packs...), Count: blend.Listed, Loose: true}
	if d.Own.Use == Alone || d.Game.HiddenWords {
		own = d.knownByHeart(own)
	}
	if d.list() != d.language() {
		listed.Words = d.knownToComputer(listed.Words)
		listed = d.knownByHeart(listed)
	}
	guests := words.Share{Words: d.knownToComputer(d.guestWordsInPlay()), Count: blend.Guests}
	topUp := words.Share{Words: d.Library.Words(d.language()), Count: blend.TopUp}
	deal := words.Draw([]words.Share{guests, own, listed, topUp}, stock.History, rng)
	if d.Game.HiddenWords && d.GuestsAdd {
		given := [2][]string{d.knownToComputer(d.givenBy(sides[0]...)), d.knownToComputer(d.givenBy(sides[1]...))}
		words.GiveToSides(deal, given, d.third(), stock.History, rng)
	}
	return deal
}

// knownByHeart is the share of a list that someone at the table wrote. A game that hides its words draws them from more candidates.
func (d Dealer) knownByHeart(share words.Share) words.Share {
	share.Loose = !d.Game.HiddenWords
	if d.Game.HiddenWords {
		share.Among = hiddenAmong
	}
	return share
}
