package deck

import (
	"hushword/internal/game"
	"hushword/internal/words"
)

// Summary is what one viewer may know of the words that will be dealt.
type Summary struct {
	Lists   []words.Entry
	List    string
	Packs   []words.Pack // of that list
	Listed  int          // the words in those that are chosen
	Own     Own          // only the host learns how it was read
	Excerpt Excerpt      // for the host
	Words   int          // how many a deal can be sure of having
	Blend   Blend        // with a short list having its average luck
	Enough  int          // the size from which a list is not Blend.TooFew
	Unknown Unknown

	GuestsAdd  bool
	GuestWords int      // everyone's
	MyWords    []string // the viewer's
}

// Unknown is the words that are left out because a seated computer does not know them.
type Unknown struct {
	Own, Listed int
	First       string   // of the host's, for the host
	Mine        []string // of the viewer's own
}

// Summary returns what a guest may know. The empty seat gets public facts.
func (d Dealer) Summary(seat game.Seat) Summary {
	ownCount, listedCount := d.dealableCounts()
	mine := d.givenBy(seat)
	return Summary{
		Lists: d.Library.Entries(), List: d.list(), Packs: d.Library.Packs(d.list(), d.Packs), Listed: d.listedCount(),
		Own: Own{Count: d.Own.Count, Use: d.Own.Use, Edition: d.Own.Edition}, Words: d.count(),
		Blend: d.blend(func(candidates, places int) int { return places * candidates / hiddenAmong }), Enough: hiddenAmong,
		Unknown:   Unknown{Own: d.Own.Count - ownCount, Listed: d.listedCount() - listedCount, Mine: game.Without(mine, d.knows)},
		GuestsAdd: d.GuestsAdd, GuestWords: len(d.guestWordsInPlay()), MyWords: mine,
	}
}

// HostsSummary is Summary with what only the host may know of their list.
func (d Dealer) HostsSummary(seat game.Seat, excerpt Excerpt) Summary {
	summary := d.Summary(seat)
	summary.Own, summary.Excerpt, summary.Unknown.First = d.Own, excerpt, d.Known.Unknown
	return summary
}
