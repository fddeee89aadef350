package secretcodes

import "hushword/internal/game"

// dailyScore sums up a finished game. Of the clues it keeps only those of the observer's side.
func dailyScore(seen game.Observation) game.Score {
	o, _ := seen.(*Observation)
	score := game.Score{Won: o.Outcome == game.Won, Tokens: o.Dealt, Agents: Agents}
	for _, turn := range o.Turns {
		scored := game.ScoreTurn{SuddenDeath: turn.Giver == 0}
		if turn.Giver == o.Side {
			scored.Clue, scored.Number = turn.Word, turn.Number
		}
		for _, guess := range turn.Guesses {
			if guess.Role == Agent {
				scored.Found++
			} else {
				scored.Miss = string(guess.Role)
			}
		}
		score.Turns = append(score.Turns, scored)
	}
	return score
}
