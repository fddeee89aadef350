package room_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/words"
	"hushword/internal/words/importer"
)

// nextKeywords returns what Start would deal, the first team's keywords first, and leaves the room in its lobby.
func (p *party) nextKeywords() []string {
	result, err := p.decide("Wren", room.Start{})
	hushtest.Must(p, err)
	return result.Writes.Deal.Words
}

// The author's best bet is a word that is due, and that their own team does not hold. It must be no better than one of 36 candidates.
func TestAListsAuthorCannotTellWhichOfItsWordsTheOtherTeamHolds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size, seen int
		mix        bool
	}{{1, 0, true}, {3, 0, true}, {12, 9, true}, {39, 36, true}, {60, 57, true}, {8, 0, false}, {20, 17, false}, {60, 52, false}} {
		p, list := teams(t), strings.Fields(hushtest.WordList("moss", c.size))
		p.do("Wren", room.SetWords{Reading: importer.Reading{Words: list}, Mix: c.mix})
		p.deck.History = words.History{list[:c.seen]}
		due, bets, hits := list[c.size-1], 0, 0
		for range 1000 {
			if at := slices.Index(p.nextKeywords(), due); at < 0 || at >= 4 {
				bets++
				hits += min(1, at+1)
			}
		}
		if rate := float64(hits) / float64(bets); rate > 0.15 || hits == 0 {
			t.Errorf("%+v: the other team holds the word in %d of %d deals", c, hits, bets)
		}
	}
}

func TestWhetherAGuestsWordIsDealtSaysNothingOfTheOtherTeamsWords(t *testing.T) {
	t.Parallel()
	const deals = 1000
	for _, theirs := range []string{"", "moss0", "MOSS0", "fern0", "a, b, c, d, e"} {
		for mine, other := range map[string]string{"Wren": "Lark", "Lark": "Wren"} {
			p := teams(t)
			p.do("Wren", room.LetGuestsAdd{On: true})
			if theirs != "" {
				p.do(other, room.AddWords{Words: strings.Split(theirs, ",")})
			}
			p.do(mine, room.AddWords{Words: []string{"moss0"}})
			got, half := 0, int(p.sees(mine).You.Side-1)*4
			for range deals {
				deal := p.nextKeywords()
				hushtest.Equal(t, "different keywords", len(slices.Compact(slices.Sorted(slices.Values(deal)))), 8)
				if slices.Contains(deal[half:half+4], "moss0") {
					got++
				}
			}
			if math.Abs(float64(got)-deals/2) > 60 {
				t.Errorf("beside %q, %s's word was dealt %d times of %d", theirs, mine, got, deals)
			}
		}
	}
}

func TestAGuestsWordThatTheRoomHasSeenIsNoKeywordInAnySpelling(t *testing.T) {
	t.Parallel()
	p := teams(t)
	p.do("Wren", room.LetGuestsAdd{On: true})
	p.do("Wren", room.AddWords{Words: []string{"fern0"}})
	p.deck.History = words.History{{"FERN0"}}
	for range 40 {
		hushtest.Equal(t, "it is dealt", slices.Contains(p.nextKeywords(), "fern0"), false)
	}
}
