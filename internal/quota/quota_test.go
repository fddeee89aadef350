package quota

import (
	"errors"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
)

func address(n int) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, byte(n)}) }

func TestAFullPoolTakesTheOldestSlotOfTheGreediest(t *testing.T) {
	pool := Pool{Size: 4, Share: 3}
	var evicted []string
	take := func(from int, name string, want error) {
		t.Helper()
		if _, err := pool.Take(address(from), func() { evicted = append(evicted, name) }); !errors.Is(err, want) {
			t.Fatalf("%s: got %v, want %v", name, err, want)
		}
	}
	take(1, "modest", nil)
	for _, name := range []string{"first", "second", "third"} {
		take(2, name, nil)
	}
	take(2, "past its share", ErrShare)
	take(3, "newcomer", nil)
	take(3, "one that would only swap roles", ErrFull)
	take(4, "another newcomer", nil)
	take(5, "when all hold one", ErrFull)
	if !slices.Equal(evicted, []string{"first", "second"}) {
		t.Errorf("evicted %q", evicted)
	}
}

func TestTheZeroAddressHasNoShare(t *testing.T) {
	pool := Pool{Share: 1}
	for range 3 {
		if _, err := pool.Take(netip.Addr{}, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAPoolKeepsCountWhateverHappens(t *testing.T) {
	pool, rng := Pool{Size: 20, Share: 12}, rand.New(rand.NewPCG(1, 2))
	var slots []*Slot
	for range 5000 {
		if len(slots) > 0 && rng.IntN(3) == 0 {
			slots[max(0, len(slots)-1-rng.IntN(40))].Release() // perhaps not for the first time
		} else if slot, err := pool.Take(address(rng.IntN(1+rng.IntN(12))), func() {}); err == nil {
			slots = append(slots, slot)
		}
		held := 0
		for _, h := range pool.holders {
			held += len(h.slots)
			if len(h.slots) > len(pool.ranking[0].slots) {
				t.Fatal("the greediest is not first")
			}
		}
		if held != pool.Taken() || held > pool.Size {
			t.Fatalf("%d slots are held and %d counted", held, pool.Taken())
		}
	}
	for _, slot := range slots {
		slot.Release()
	}
	if pool.Taken()+len(pool.holders)+len(pool.ranking) != 0 {
		t.Error("an empty pool remembers someone")
	}
}
