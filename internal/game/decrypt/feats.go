package decrypt

import "hushword/internal/game"

// Feats are the rounds that a win by interceptions took, and the most of its own codes that a team read in a row.
func (m *match) Feats() (feats []game.Feat) {
	if m.winner != 0 && m.team(m.winner).interceptions >= 2 {
		feats = append(feats, game.Feat{ID: "rounds", N: len(m.past) / len(game.Sides), Fewest: true, Side: m.winner})
	}
	longest, runs := game.Feat{ID: "run"}, [2]int{}
	for _, turn := range m.past {
		run := &runs[turn.Team-1]
		if *run++; turn.Answer != turn.Code {
			*run = 0
		}
		if *run > longest.N {
			longest.N, longest.Side = *run, turn.Team
		}
	}
	if longest.N > 0 {
		feats = append(feats, longest)
	}
	return feats
}

func (m *match) Actors() (actors []game.Actor) {
	for _, turn := range m.past {
		actors = append(actors, turn.Encryptor, turn.InterceptBy, turn.AnswerBy())
	}
	return actors
}
