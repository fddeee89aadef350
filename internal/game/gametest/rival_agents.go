package gametest

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
)

func rivalOffers(o *rivalagents.Observation) (offers []Offer) {
	for _, move := range []struct {
		name string
		may  bool
	}{{"clue", o.May.GiveClue}, {"guess", o.May.Guess}, {"point", o.May.Guess}, {"stop", o.May.Stop}} {
		if move.may {
			offers = append(offers, Offer{Name: move.name, Step: o.Step})
		}
	}
	if o.May.PassKey { // The game waits for it only when the team in turn has no giver.
		offers = append(offers, Offer{Name: "pass-key", Step: o.Step, Early: o.Need != rivalagents.NeedsGiver || o.Side != o.Team})
	}
	return offers
}

func (p Player) rivalMove(name string, own *rivalagents.Observation, table []game.Observation) game.Move {
	open := slices.DeleteFunc(p.Perm(grid.Cards), func(card int) bool { return own.Cards[card].Shown != "" })
	agentOn := func(o *rivalagents.Observation) int {
		return slices.IndexFunc(open, func(card int) bool { return o.Cards[card].Key == rivalagents.AgentOf(own.Side) })
	}
	switch name {
	case "clue":
		return rivalagents.GiveClue{Word: p.word(), Number: p.IntN(grid.MaxNumber + 1), Any: p.IntN(8) == 0, Meant: grid.Set(p.IntN(2)) << open[agentOn(own)]}
	case "point":
		return grid.Point{Card: open[0], On: !own.Pointers.By(own.Seat).Has(open[0])}
	case "stop":
		return rivalagents.Stop{}
	case "pass-key":
		return rivalagents.PassKey{To: own.Heirs[p.IntN(len(own.Heirs))]}
	}
	skilful := p.Float64() < p.Skill
	for _, other := range table {
		if giver, _ := other.(*rivalagents.Observation); skilful && agentOn(giver) >= 0 {
			return rivalagents.Guess{Card: open[agentOn(giver)]}
		}
	}
	return rivalagents.Guess{Card: open[0]}
}

// RivalBlunder is Blunder for Rival Agents.
func RivalBlunder(rng *rand.Rand) (string, game.Move) {
	number := anyNumber[rng.IntN(len(anyNumber))]
	switch rng.IntN(7) {
	case 0:
		return "clue", rivalagents.GiveClue{Word: anyText[rng.IntN(len(anyText))], Number: number, Meant: grid.Set(rng.IntN(3))}
	case 1:
		return "guess", rivalagents.Guess{Card: number}
	case 2:
		return "stop", rivalagents.Stop{}
	case 3:
		return "point", grid.Point{Card: number, On: true}
	case 4:
		return "pass-key", rivalagents.PassKey{To: []game.Seat{"", "p1", "p2", "p3", "p4"}[rng.IntN(5)]}
	}
	return Blunder(rng)
}
