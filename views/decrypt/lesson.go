package decrypt

import (
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// lesson is two rounds, in which the learner decodes, watches, writes clues and intercepts.
var lesson = [...]string{
	"dc.lesson.keywords", "dc.lesson.decode", "dc.lesson.listen", "dc.lesson.write", "dc.lesson.heard", "dc.lesson.intercept", "dc.lesson.done",
}

func (p presenter) coach() views.Coach {
	ours, step := p.Now.Team == p.Side, 0
	switch {
	case p.Over() || p.Round() > 2:
		step = 7
	case ours && p.May.GiveClues:
		step = 4
	case ours && p.Now.KnowsCode:
		step = 5
	case ours && p.Phase == rules.PhaseClues:
		step = 1
	case ours:
		step = 2
	case p.Round() == 1:
		step = 3
	default:
		step = 6
	}
	return views.Coach{Step: step, Steps: len(lesson), Says: views.Message{ID: lesson[step-1], Name: p.c.People.Name(p.Now.Encryptor), Team: p.Side}}
}
