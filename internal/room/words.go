package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/words"
)

const fallbackList = "en"

// Deck is what a deal draws on, besides the server's lists.
type Deck struct {
	Own     []string // the host's
	History words.History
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

// hidesWords reports whether each side's words are a secret from the other.
func (s *State) hidesWords() bool { return s.game.Pool > s.game.Words }

// third is the share of a deal that goes to words which are mixed in.
func (s *State) third() int { return (s.game.Words + 1) / 3 }

// blend takes lot, which says how many of some places go to a list that fills so many of the game's Pool.
func (s *State) blend(lot func(slots, places int) int) Blend {
	g, use, third := s.game, s.settings.Own.Use, s.third()
	ownCount, listedCount := s.dealableCounts()
	var b Blend
	share := func(size, places, of int) int {
		if !s.hidesWords() || size >= g.Pool || size == 0 || places == 0 {
			return min(size, places)
		}
		b.TooFew = size
		return min(size, lot(min(size, g.Pool*places/of), of))
	}
	if !s.hidesWords() { // Otherwise the guests' words are given to their own sides afterwards.
		b.Guests = min(len(s.dealable(s.guestWords())), third)
	}
	switch use {
	case Alone:
		b.Own = share(ownCount, g.Words-b.Guests, g.Words)
	case Mixed: // The host and the guests share a third.
		b.Guests = min(b.Guests, third-min(ownCount, third/2))
		b.Own = share(ownCount, third-b.Guests, g.Words)
	}
	left := g.Words - b.Guests - b.Own
	b.Listed = share(listedCount, left, left)
	b.TopUp = left - b.Listed
	return b
}

// usualBlend is the blend in which a short list has its average luck.
func (s *State) usualBlend() Blend {
	return s.blend(func(slots, places int) int { return places * slots / s.game.Pool })
}

func (c *change) drawWords() []string {
	library, list := c.shelf.Library, c.list()
	blend := c.blend(func(slots, places int) int { return words.ByLot(slots, c.game.Pool, places, c.Rand) })
	own := words.Share{Words: c.dealable(c.Deck.Own), Count: blend.Own}
	listed := words.Share{Words: library.Words(list, c.settings.Packs...), Count: blend.Listed, Loose: true}
	if c.settings.Own.Use == Alone || c.hidesWords() {
		own = c.knownByHeart(own)
	}
	if list != c.language() {
		listed.Words = c.dealable(listed.Words)
		listed = c.knownByHeart(listed)
	}
	guests := words.Share{Words: c.dealable(c.guestWords()), Count: blend.Guests}
	topUp := words.Share{Words: library.Words(c.language()), Count: blend.TopUp}
	deal := words.Draw([]words.Share{guests, own, listed, topUp}, c.Deck.History, c.Rand)
	if c.hidesWords() && c.settings.GuestsAdd {
		words.GiveToSides(deal, [2][]string{c.wordsOfSide(1), c.wordsOfSide(2)}, c.third(), c.Deck.History, c.Rand)
	}
	return deal
}

// knownByHeart is the share of a list that someone at the table wrote. A game that hides its words draws them from more candidates.
func (s *State) knownByHeart(share words.Share) words.Share {
	share.Loose = !s.hidesWords()
	if !share.Loose {
		share.Among = s.game.Pool
	}
	return share
}

// playsUnlistedWords reports whether the room deals any words but the built-in ones, which are all that a computer is sure to know.
func (s *State) playsUnlistedWords() bool {
	return s.settings.Own.Use == Alone || s.settings.Own.Use == Mixed || s.settings.GuestsAdd || s.list() != s.language()
}

// wordCount is how many words the room can be sure of having.
func (s *State) wordCount() int {
	if s.settings.Own.Use == Alone {
		return s.settings.Own.Count
	}
	return s.listedCount()
}

func (s *State) listedCount() int { return s.shelf.Library.Count(s.list(), s.settings.Packs...) }

// list falls back on a built-in list when the server no longer has the room's.
func (s *State) list() string {
	if s.shelf.Library.Has(s.settings.List) {
		return s.settings.List
	}
	return s.language()
}

func (s *State) language() string {
	if s.shelf.Library.Has(s.settings.Language) {
		return s.settings.Language
	}
	return fallbackList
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

func (s *State) packs() []words.Pack { return s.shelf.Library.Packs(s.list(), s.settings.Packs) }

// ChoosePack adds a pack to those that the room plays, or takes it out. With none left, it plays the standard one.
type ChoosePack struct {
	Pack   string
	Chosen bool
}

func (ChoosePack) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd ChoosePack) apply(c *change) error {
	packs := c.packs()
	at := slices.IndexFunc(packs, func(pack words.Pack) bool { return pack.ID == cmd.Pack })
	if at < 0 {
		return game.ErrNoSuchOption
	}
	if cmd.Chosen && c.settings.Packs == nil {
		packs[0].Chosen = false // The standard pack holds nearly all of the others, so it makes way for the first that is chosen.
	}
	packs[at].Chosen = cmd.Chosen
	c.settings.Packs = nil
	for _, pack := range packs {
		if pack.Chosen {
			c.settings.Packs = append(c.settings.Packs, pack.ID)
		}
	}
	if slices.Equal(c.settings.Packs, []string{words.Standard}) {
		c.settings.Packs = nil
	}
	return nil
}
