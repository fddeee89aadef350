package rivalagents

import (
	"hushword/internal/game"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

var needs = map[rules.Need]string{rules.NeedsGiver: "ra.need.giver", rules.NeedsGuesser: "ra.need.guesser"}

// narrate puts the match into words: what happened, who is up and who is missed.
func (p *presenter) narrate() views.Board {
	b := views.Board{News: p.news(), Prompt: p.prompt(), Moment: p.moment()}
	if p.Phase == rules.PhaseClue && p.latestTurn().Ended.Why == rules.AtLimit {
		b.Then = views.Say("ra.news.limit")
	}
	if p.Need != "" {
		b.Need = views.Message{ID: needs[p.Need], Team: p.c.Team(p.Team)}
	}
	p.tellMissed(&b)
	b.NewsShown = p.Phase == rules.PhaseGuess && len(p.latestTurn().Guesses) == 0 && b.News == p.news()
	return b
}

func (p *presenter) prompt() views.Message {
	says := views.Message{Team: p.c.Team(p.Team)}
	switch giver := p.Teams[p.Team-1].Giver; {
	case p.Over():
		return p.ending()
	case p.May.GiveClue:
		says.ID = "ra.prompt.clue"
	case p.May.Stop:
		says.ID = "ra.prompt.more"
	case p.May.Guess:
		says.ID = "ra.prompt.guess"
	case p.Phase == rules.PhaseClue && giver == "":
		says.ID = "ra.wait.giver"
	case p.Phase == rules.PhaseClue:
		says.ID, says.Name = "ra.wait.clue", p.c.Credit(p.c.Actor(giver))
	case p.Side == p.Team && giver == p.Seat:
		says.ID = "ra.wait.own-guessers"
	case p.Side == p.Team:
		says.ID = "ra.wait.former-giver"
	default:
		says.ID = "ra.wait.guess"
	}
	return says
}

// ending says how the game was won. The room words a game that was cut short.
func (p *presenter) ending() views.Message {
	if last, _ := p.freshGuess(); last.Role == rules.Assassin {
		return views.Message{ID: "ra.over.assassin", Team: p.c.Team(p.Team)}
	}
	return views.Message{ID: "ra.over.found", Team: p.c.Team(p.Winner)}
}

func (p *presenter) isYou(actor game.Actor) bool {
	return p.Side != 0 && actor == game.Actor{Seat: p.Seat}
}

func (p *presenter) news() views.Message {
	t := p.latestTurn()
	switch last, guessed := p.freshGuess(); {
	case guessed:
		return p.guessNews(last, t.Team)
	case t.Ended.Why == rules.TimeUp:
		return views.Say("ra.news.time")
	case t.Ended.Why == rules.Stopped:
		return views.Message{ID: "ra.news.stopped", Name: p.c.Credit(t.Ended.By)}
	case t.Team != 0:
		return p.clueNews(&t)
	case p.Side != 0 && !p.Over():
		return p.welcome()
	}
	return views.Message{}
}

// welcome tells a player their part, until there is news.
func (p *presenter) welcome() views.Message {
	if p.Teams[p.Side-1].Giver == p.Seat {
		return views.Message{ID: "ra.you.give", Team: p.c.Team(p.Side)}
	}
	if p.KnowsKey {
		return views.Say("ra.refuse.knows-key")
	}
	return views.Message{ID: "ra.you.guess", Team: p.c.Team(p.Side)}
}

func (p *presenter) clueNews(t *rules.Turn) views.Message {
	says := views.Message{ID: "ra.news.clue", Name: p.c.Credit(t.By), Word: t.Word, N: t.Number}
	if t.Any {
		says.ID = "ra.news.clue.any"
	}
	return says
}

func (p *presenter) guessNews(g rules.Guessed, team game.Side) views.Message {
	says := views.Message{Name: p.c.Credit(g.By), Word: p.Cards[g.Card].Word, Team: p.c.Team(team)}
	switch g.Role {
	case rules.AgentOf(team):
		says.ID = "ra.news.agent"
	case rules.Bystander:
		says.ID = "ra.news.bystander"
	case rules.Assassin:
		says.ID = "ra.news.assassin"
	default:
		says.ID = "ra.news.rival"
	}
	return says
}
