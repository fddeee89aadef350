package twin_test

import (
	"fmt"
	"slices"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
	screens "hushword/views/secretcodes"
)

func TestNobodyCanTellTwinGamesInSidesApart(t *testing.T) {
	for computers, wanted := range map[bool][]string{
		false: {"side 1", "side 2", "spectator", television, "clue", "guess", "sudden-death", "over", "key", "meant", "pointed", "prepared", "said"},
		true:  {"over", "pointed", "grid.Point"},
	} {
		t.Run(fmt.Sprint("computers ", computers), func(t *testing.T) {
			t.Parallel()
			tr := begin(t, screens.Game.Rules, screens.Game)
			tr.Computers = computers
			tr.PlayInSides()
			tr.runUntilShown(wanted)
		})
	}
}

// keyAfter returns the key that a seat holds in Secret Codes after a deal, or after someone joins or leaves a side.
func keyAfter(event game.Event, seat game.Seat, before game.Side) game.Side {
	switch e := event.(type) {
	case secretcodes.Dealt:
		return max(game.SideOf(e.Members, seat), game.Side(slices.Index(e.Seats[:], seat)+1))
	case secretcodes.Joined:
		if e.Member.Seat == seat {
			return e.Member.Side
		}
	case secretcodes.Left:
		if e.Seat == seat {
			return 0
		}
	}
	return before
}

// pointed changes where the other side of Secret Codes points. In other games, pointing is public.
func (r rewriter) pointed(e grid.Pointed, earlier []game.Event) game.Event {
	if _, private := earlier[0].(secretcodes.Dealt); !private {
		return e
	}
	return r.talk(entitle(earlier, e.Seat).side, e, grid.Pointed{Seat: e.Seat, Cards: grid.Set(r.IntN(1 << grid.Cards))})
}
