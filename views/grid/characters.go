package grid

import (
	"hash/crc32"
	"strconv"
)

// Both casts have a prime number of members, so a walk with any stride meets them all before it repeats one.
var agents, bystanders = pictures("agent", 17), pictures("bystander", 7)

func pictures(name string, count int) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = name + strconv.Itoa(i)
	}
	return all
}

// Characters gives a picture to each card that is guessed. It goes by the board's words and the order of the guesses,
// which are public: every viewer gets the same pictures, and they tell nothing about a key.
type Characters struct{ seed, agents, bystanders int }

// NewCharacters shuffles the cast by two of the board's words.
func NewCharacters(first, second string) Characters {
	return Characters{seed: int(crc32.ChecksumIEEE([]byte(first+second)) >> 1)}
}

// Next returns the picture for the next guess. Every role but "bystander" and "assassin" is an agent.
func (c *Characters) Next(role string) string {
	switch role {
	case "assassin":
		return role
	case "bystander":
		return c.draw(bystanders, &c.bystanders)
	}
	return c.draw(agents, &c.agents)
}

func (c *Characters) draw(cast []string, drawn *int) string {
	size := len(cast)
	stride := 1 + c.seed/size%(size-1)
	*drawn++
	return cast[(c.seed%size+*drawn*stride)%size]
}

// Pile is a count of agents, as a fan of cards and the hollows for the rest. The template "grid-pile" draws it.
type Pile struct {
	Under, Hollows int
	Top            string // the picture on the top card; empty if there are no cards
}

// NewPile returns a pile that holds some of a number of cards.
func NewPile(cards, of int, top string) Pile {
	if cards == 0 {
		return Pile{Hollows: of}
	}
	return Pile{Under: cards - 1, Hollows: of - cards, Top: top}
}
