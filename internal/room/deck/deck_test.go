package deck_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
)

// dealer has so many words of the host's, and of one guest's.
func dealer(t *testing.T, id string, own int, mix bool, guests int) (deck.Dealer, deck.Stock) {
	resources := hushtest.Resources(t)
	chosen, err := deck.New(resources.Library, "en")
	hushtest.Must(t, err)
	d := deck.Dealer{Deck: chosen, Library: resources.Library, Game: resources.Game(id)}
	var list deck.OwnList
	if own > 0 {
		d.Deck, list, err = d.WithOwn(deck.Upload{Reading: importer.Reading{Words: strings.Fields(hushtest.WordList("moss0", own))}, Mix: mix})
		hushtest.Must(t, err)
	}
	if d.GuestsAdd = guests > 0; d.GuestsAdd {
		d.Deck, err = d.Give("p2", strings.Fields(hushtest.WordList("fern0", guests)))
		hushtest.Must(t, err)
	}
	return d, deck.Stock{Own: list.Words}
}

func TestADealFollowsTheBlendThatTheLobbyShows(t *testing.T) {
	for _, c := range []struct {
		game        string
		own, guests int
		mix         bool
		want        deck.Blend
	}{
		{"secret-codes", 0, 0, false, deck.Blend{Listed: 25}},
		{"secret-codes", 30, 5, false, deck.Blend{Guests: 5, Own: 20}},
		{"secret-codes", 30, 5, true, deck.Blend{Guests: 4, Own: 4, Listed: 17}},
		{"secret-codes", 2, 5, true, deck.Blend{Guests: 5, Own: 2, Listed: 18}},
		{"decrypt", 40, 0, false, deck.Blend{Own: 8}},
		{"decrypt", 40, 0, true, deck.Blend{Own: 3, Listed: 5}},
	} {
		d, stock := dealer(t, c.game, c.own, c.mix, c.guests)
		hushtest.Equal(t, "the blend", d.Summary("").Blend, c.want)
		deal := strings.Join(d.Deal(stock, [2][]game.Seat{{"p1"}, {"p2"}}, rand.New(rand.NewPCG(1, 2))), " ")
		hushtest.Equal(t, "the deal", [2]int{strings.Count(deal, "fern0"), strings.Count(deal, "moss0")}, [2]int{c.want.Guests, c.want.Own})
	}
}

func TestEachViewerIsToldOnlyOfTheirOwnWords(t *testing.T) {
	d, stock := dealer(t, "secret-codes", 3, true, 1)
	d.Computer = d.Game.Computer
	d.Deck = d.Recounted(stock.Own)
	host, guest, public := d.HostsSummary("p1", deck.ExcerptOf(stock.Own, 3)), d.Summary("p2"), d.Summary("")
	hushtest.Equal(t, "words that the computer does not know", public.Unknown.Own, 3)
	hushtest.Equal(t, "the host's", [2]bool{host.Unknown.First != "", guest.Unknown.First+guest.Excerpt.First != ""}, [2]bool{true, false})
	hushtest.Equal(t, "the guest's", [2]int{len(guest.Unknown.Mine), len(slices.Concat(host.MyWords, public.MyWords))}, [2]int{1, 0})
}

func TestAChoiceThatCannotBePlayedIsRefused(t *testing.T) {
	d, _ := dealer(t, "secret-codes", 0, false, 5)
	_, err := d.WithList(d.Library, "xx")
	hushtest.Refused(t, err, deck.ErrNoList)
	_, err = d.WithUse(deck.Mixed)
	hushtest.Refused(t, err, game.ErrNoSuchOption)
	_, err = d.Give("p2", []string{"sixth"})
	hushtest.Refused(t, err, deck.ErrManyWords)
	_, _, err = d.WithOwn(deck.Upload{Reading: importer.Reading{Words: []string{"Oak"}}})
	hushtest.Equal(t, "words had and needed", hushtest.Refused(t, err, deck.ErrListTooFew), game.Details{N: 1, M: 25})
	_, _, err = d.WithOwn(deck.Upload{Edition: 7})
	hushtest.Refused(t, err, game.ErrStale)
}
