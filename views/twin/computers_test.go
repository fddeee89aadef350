package twin_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// compareComputers requires each computer to be due for the same pause and the same move, whatever its seat may not know.
func (tr *trial) compareComputers(now stored, state *room.State) error {
	for _, p := range state.ObservePublic().People {
		if !p.Computer {
			continue
		}
		twin := tr.restore(now.record, rewriter{tr.rng, entitle(now.events, p.Seat), tr.changed, tr.Room.State().ObservePublic().People}.rewrite(now.events))
		if first, second := tr.intention(state, p.Seat), tr.intention(twin, p.Seat); first != second {
			return &leak{"is a computer", "move", first, second}
		}
	}
	return nil
}

func (tr *trial) intention(state *room.State, seat game.Seat) string {
	thoughts := state.Thoughts()
	at := slices.IndexFunc(thoughts, func(t room.Thought) bool { return t.Seat == seat })
	if at < 0 {
		return "nothing"
	}
	play := thoughts[at].Think(rand.New(rand.NewPCG(seed, 6)))
	tr.covered[fmt.Sprintf("%T", play.Move)]++
	return fmt.Sprintf("%v %#v", thoughts[at].Effort, play)
}
