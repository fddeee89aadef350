package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	gridviews "hushword/views/grid"
)

// curtains are by the name of a Moment's animation. An ordinary guess has none.
var curtains = map[string]gridviews.Curtain{
	"assassin":     {Picture: "assassin", Says: views.Say("sc.curtain.assassin")},
	"missed":       {Picture: "bystander", Says: views.Say("sc.curtain.missed")},
	"fifteenth":    {Picture: "agent", Says: views.Say("sc.curtain.fifteenth")},
	"last-token":   {Picture: "token", Says: views.Say("sc.curtain.last-token")},
	"sudden-death": {Picture: "miss", Says: views.Say("sc.hunt")},
}

// moment is the latest guess or end of a turn, and what it has led to.
func (p *presenter) moment() views.Moment {
	guess, guessed := p.Last.(rules.Guessed)
	if _, clued := p.Last.(rules.Clued); clued || p.Last == nil || p.Outcome == game.Ended {
		return views.Moment{}
	}
	m := views.Moment{Kind: "plain", Animation: "card", ID: len(p.Turns)}
	if guessed {
		m.Kind, m.ID = "bad", int(guess.Key)*grid.Cards+guess.Card
	}
	if guess.Role == rules.Agent {
		m.Kind = "good"
	}
	switch {
	case p.Outcome == game.Won:
		m.Animation = "fifteenth"
	case guess.Role == rules.Assassin:
		m.Animation = "assassin"
	case p.Over():
		m.Animation = "missed"
	case p.Phase == rules.PhaseHunt && len(p.Turns[len(p.Turns)-1].Guesses) == 0:
		m.Animation = "sudden-death"
	case p.Phase == rules.PhaseClue && p.Tokens == 1:
		m.Animation = "last-token"
	case !guessed:
		return views.Moment{}
	}
	return m
}
