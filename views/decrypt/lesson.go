package decrypt

import (
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

var lesson = [...]string{
	"dc.lesson.keywords", "dc.lesson.decode", "dc.lesson.listen", "dc.lesson.write", "dc.lesson.heard", "dc.lesson.intercept", "dc.lesson.done",
}

var tips = views.ListOf(views.Say("dc.tip.clues"), views.Say("dc.tip.huddle"), views.Say("dc.tip.notes"))

func (p presenter) coach() views.Coach {
	step := p.lessonStep()
	coach := views.Coach{Step: step, Steps: len(lesson)}
	coach.Says = views.Message{ID: lesson[step-1], Name: p.c.People.Name(p.Now.Encryptor)}
	switch {
	case p.Over():
		coach.Says, coach.Tips = views.Say("learn.over"), tips
	case len(p.Past) == 4: // The tips are shown for one turn, to leave room for the game.
		coach.Tips = tips
	case !p.Taught() && p.Now.Team != p.Side && p.Phase == rules.PhaseClues && len(p.Past) > 0:
		coach.Remark = remarkOn(p.Past[len(p.Past)-1])
	}
	if step == 6 && p.Phase == rules.PhaseClues {
		coach.Says.ID = "dc.lesson.ready"
	}
	return coach
}

func (p presenter) lessonStep() int {
	ours := p.Now.Team == p.Side
	switch {
	case p.Taught():
		return 7
	case ours && p.May.GiveClues:
		return 4
	case ours && p.Now.KnowsCode:
		return 5
	case ours && p.Phase == rules.PhaseClues:
		return 1
	case ours:
		return 2
	case p.Round() == 1:
		return 3
	}
	return 6
}

// remarkOn comments on how a turn of the learner's team went.
func remarkOn(turn rules.Turn) views.Message {
	switch {
	case turn.Miscommunication:
		return views.Say("dc.lesson.misread")
	case turn.Interception:
		return views.Say("dc.lesson.cracked")
	}
	return views.Say("dc.lesson.read")
}
