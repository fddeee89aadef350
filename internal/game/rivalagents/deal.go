// Package rivalagents owns the rules of Rival Agents: two teams race to find
// their agents among 25 words, from the clues of a giver who holds the key.
package rivalagents

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Role is what the key says of a card.
type Role string

// The roles.
const (
	FirstTeams  Role = "team1"
	SecondTeams Role = "team2"
	Bystander   Role = "bystander"
	Assassin    Role = "assassin"
)

// AgentOf returns the role of a team's agents.
func AgentOf(team game.Side) Role { return [...]Role{1: FirstTeams, 2: SecondTeams}[team] }

// The key has these many cards of each role, and one assassin.
const (
	startersAgents = 9
	othersAgents   = 8
	bystanders     = 7
)

// Game is Rival Agents.
var Game = &game.Game{
	ID:      "rival-agents",
	Compete: true, MinSide: 2, MaxSide: 38, Seats: 40,
	Role: "giver", OpenToLatecomers: true,
	Words: grid.Cards,
	Deal:  deal,
	Rules: []game.Match{&match{}},
	Events: []game.Event{
		Dealt{}, Clued{}, Guessed{}, TurnEnded{}, grid.Pointed{}, KeyPassed{}, Joined{}, Left{}, Finished{},
	},
}

func deal(setup game.Setup, rng *rand.Rand) []game.Event {
	d := Dealt{
		Language: setup.Language,
		Members:  setup.Members, Givers: setup.RoleHolders, Starts: game.Sides[setup.Played%2],
		Words: [grid.Cards]string(setup.Words), LastClued: setup.LastClued,
	}
	roles := slices.Concat(
		slices.Repeat([]Role{AgentOf(d.Starts)}, startersAgents), slices.Repeat([]Role{AgentOf(d.Starts.Other())}, othersAgents),
		slices.Repeat([]Role{Bystander}, bystanders), []Role{Assassin},
	)
	for i, card := range rng.Perm(grid.Cards) {
		d.Key[card] = roles[i]
	}
	return []game.Event{d}
}
