package secretcodes

import "hushword/internal/game"

// Feats are the clues that a win took, and the most agents found on one clue.
func (m *match) Feats() (feats []game.Feat) {
	if m.outcome == game.Won {
		feats = append(feats, game.Feat{ID: "clues", N: m.deal.Tokens - m.tokens, Fewest: true})
	}
	sweep := game.Feat{ID: "sweep"}
	for _, turn := range m.turns {
		found := len(game.Without(turn.Guesses, func(guess Guessed) bool { return guess.Role != Agent }))
		if turn.Word != "" && found > sweep.N { // Sudden death has no clue.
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
		actors = append(append(actors, turn.By), turn.Guessers...)
	}
	return actors
}

// Harder is one token fewer than were dealt.
func (m *match) Harder() (game.Options, int) {
	if tokens := m.deal.Tokens - 1; m.outcome == game.Won && tokens >= TokenChoices[0] {
		return Options{Tokens: tokens}, tokens
	}
	return nil, 0
}
