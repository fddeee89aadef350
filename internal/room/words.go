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

// Blend is how many words of every deal come from where. The lobby shows it, and the deal follows it.
type Blend struct {
	Guests, Own int
	Listed      int // from the chosen list or packs
	TopUp       int // from the standard pack, because a chosen list is too short

	// TooFew is the size of a list that should have filled the deal, but is too short to keep its words from being named by elimination.
	TooFew int
}

func (s *State) blend() Blend {
	g, own := s.game, s.settings.Own
	third := (g.Words + 1) / 3
	ownCount, listedCount := s.dealableCounts()
	var b Blend
	// fill is what a list that is played on its own gives to the places that are left.
	fill := func(size, places int) int {
		if size >= g.Pool || places == 0 {
			return places
		}
		b.TooFew = size
		return min(places, size, max(third, g.Words*size/g.Pool))
	}
	switch guests := len(s.dealable(s.guestWords())); own.Use {
	case Alone:
		b.Guests = min(guests, third)
		b.Own = fill(ownCount, g.Words-b.Guests)
	case Mixed: // The host and the guests share a third.
		b.Guests = min(guests, third-min(ownCount, third/2))
		b.Own = min(ownCount, third-b.Guests)
	default:
		b.Guests = min(guests, third)
	}
	b.Listed = fill(listedCount, g.Words-b.Guests-b.Own)
	b.TopUp = g.Words - b.Guests - b.Own - b.Listed
	return b
}

func (c *change) drawWords() []string {
	library, blend, list := c.shelf.Library, c.blend(), c.list()
	own := words.Share{Words: c.dealable(c.Deck.Own), Count: blend.Own}
	listed := words.Share{Words: library.Words(list, c.settings.Packs...), Count: blend.Listed, Loose: true}
	if c.settings.Own.Use == Alone {
		own = c.knownByHeart(own)
	}
	if list != c.language() {
		listed.Words = c.dealable(listed.Words)
		listed = c.knownByHeart(listed)
	}
	guests := words.Share{Words: c.dealable(c.guestWords()), Count: blend.Guests}
	topUp := words.Share{Words: library.Words(c.language()), Count: blend.TopUp}
	deal := words.Draw([]words.Share{guests, own, listed, topUp}, c.Deck.History, c.Rand)
	if c.game.Teams {
		c.keepWithGivers(deal)
	}
	return deal
}

// knownByHeart is the share of a list that someone at the table wrote. A game that hides its words draws them from more candidates.
func (s *State) knownByHeart(share words.Share) words.Share {
	share.Loose = s.game.Pool <= s.game.Words
	if !share.Loose {
		share.Among = s.game.Pool
	}
	return share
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
