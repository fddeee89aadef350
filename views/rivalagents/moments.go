package rivalagents

import (
	"hushword/internal/game"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
	gridviews "hushword/views/grid"
)

// The animations, by their names in the stylesheet.
const (
	cardScene      = "card"
	assassinScene  = "assassin"
	lastAgentScene = "last-agent"
)

// moment is the latest guess, and what it has led to.
func (p *presenter) moment() views.Moment {
	last, guessed := p.freshGuess()
	if !guessed || p.Outcome == game.Ended {
		return views.Moment{}
	}
	m := views.Moment{Kind: "bad", Animation: cardScene, ID: last.Card + 1}
	if last.Role == rules.AgentOf(p.latestTurn().Team) {
		m.Kind = "good"
	}
	if last.Role == rules.Assassin {
		m.Animation = assassinScene
	} else if p.Over() {
		m.Animation = lastAgentScene
	}
	return m
}

// curtain is empty for an ordinary guess.
func (p *presenter) curtain(m views.Moment) gridviews.Curtain {
	switch m.Animation {
	case assassinScene:
		return gridviews.Curtain{Picture: string(rules.Assassin), Says: views.Say("ra.curtain.assassin")}
	case lastAgentScene:
		return gridviews.Curtain{Picture: views.Emblem(p.Winner), Says: views.Say("ra.curtain.last-agent")}
	}
	return gridviews.Curtain{}
}
