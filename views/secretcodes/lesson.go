package secretcodes

import (
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

// lesson is two turns, in which the learner gives a clue and guesses at one.
var lesson = [...]string{"sc.lesson.clue", "sc.lesson.watch", "sc.lesson.guess", "sc.lesson.more", "sc.lesson.done"}

func (p *presenter) coach() views.Coach {
	step := 2
	switch turns := len(p.Turns); {
	case p.Over(), turns > 2, turns == 2 && p.Phase == rules.PhaseClue:
		step = 5
	case p.May.GiveClue:
		step = 1
	case p.May.Stop:
		step = 4
	case p.May.Guess:
		step = 3
	}
	says := views.Message{ID: lesson[step-1], N: p.Dealt}
	if p.Side != 0 {
		says.Name = p.holders[p.Side.Other()-1].Name
	}
	return views.Coach{Step: step, Steps: len(lesson), Says: says}
}
