package secretcodes

import (
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

var lesson = [...]string{"sc.lesson.clue", "sc.lesson.watch", "sc.lesson.guess", "sc.lesson.more", "sc.lesson.done"}

var tips = views.ListOf(views.Say("sc.tip.keys"), views.Say("sc.tip.clues"), views.Say("sc.tip.hunt"), views.Say("sc.tip.pencil"))

func (p *presenter) coach() views.Coach {
	step := p.lessonStep()
	coach := views.Coach{Step: step, Steps: len(lesson), Says: views.Message{ID: lesson[step-1], N: p.Dealt}}
	if p.Side != 0 {
		coach.Says.Name = p.holders[p.Side.Other()-1].Name
	}
	switch guess, guessed := p.Last.(rules.Guessed); {
	case guessed && guess.Role == rules.Assassin:
		coach.Remark = views.Say("sc.lesson.assassin")
	case guessed && guess.Role == rules.Bystander && !p.Over() && len(p.Turns) <= 2:
		coach.Remark = views.Say("sc.lesson.bystander")
	}
	switch {
	case p.Over():
		coach.Says, coach.Tips = views.Say("learn.over"), tips
	case p.Taught() && len(p.Turns) == 2: // The tips are shown for one turn, to leave room for the game.
		coach.Tips = tips
	}
	return coach
}

func (p *presenter) lessonStep() int {
	switch {
	case p.Taught():
		return 5
	case p.May.GiveClue:
		return 1
	case p.May.Stop:
		return 4
	case p.May.Guess:
		return 3
	}
	return 2
}
