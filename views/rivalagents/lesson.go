package rivalagents

import (
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

var (
	lesson = [...]string{"ra.lesson.wait", "ra.lesson.guess", "ra.lesson.more", "ra.lesson.watch", "ra.lesson.done"}
	tips   = views.ListOf(views.Say("ra.tip.key"), views.Say("ra.tip.link"), views.Say("ra.tip.danger"), views.Say("ra.tip.point"))
)

func (p *presenter) coach() views.Coach {
	step := p.lessonStep()
	coach := views.Coach{Step: step, Steps: len(lesson), Says: views.Message{ID: lesson[step-1], Team: p.c.Team(p.Side)}}
	if p.Over() {
		coach.Says = views.Say("learn.over")
	}
	if p.Over() || p.Taught() && len(p.Turns) <= 3 && !p.May.Stop { // The tips make room once the learner guesses again.
		coach.Tips = tips
	}
	if last, guessed := p.freshGuess(); guessed && p.latestTurn().Team == p.Side && (len(p.Turns) == 1 || p.Over()) {
		coach.Remark = views.Say(map[rules.Role]string{
			rules.Bystander: "ra.lesson.bystander", rules.AgentOf(p.Side.Other()): "ra.lesson.rival", rules.Assassin: "ra.lesson.assassin",
		}[last.Role])
	}
	return coach
}

func (p *presenter) lessonStep() int {
	switch {
	case p.Taught():
		return 5
	case p.Team != p.Side:
		return 4
	case p.May.Stop:
		return 3
	case p.May.Guess:
		return 2
	}
	return 1
}
