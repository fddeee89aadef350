package rivalagents

import "hushword/internal/game"

// Feats are the clues with which the winners found all their agents, and the most agents found on one clue.
func (m *match) Feats() (feats []game.Feat) {
	if m.winner != 0 && m.agentsLeft(m.winner) == 0 {
		clues := game.Without(m.turns, func(turn Turn) bool { return turn.Team != m.winner })
		feats = append(feats, game.Feat{ID: "clues", N: len(clues), Fewest: true, Side: m.winner})
	}
	sweep := game.Feat{ID: "sweep"}
	for _, turn := range m.turns {
		found := len(game.Without(turn.Guesses, func(guess Guessed) bool { return m.deal.Key[guess.Card] != AgentOf(turn.Team) }))
		if found > sweep.N {
			sweep.N, sweep.By = found, turn.By
		}
	}
	if sweep.N > 0 {
		feats = append(feats, sweep)
	}
	return feats
}

func (m *match) Actors() (actors []game.Actor) {
	for _, turn := range m.turns {
		actors = append(actors, turn.By)
		for _, guess := range turn.Guesses {
			actors = append(actors, guess.By)
		}
	}
	return actors
}
