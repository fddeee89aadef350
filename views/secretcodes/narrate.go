package secretcodes

import (
	"hushword/internal/game"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

var (
	yourMove  = map[string]string{rules.PhaseClue: "sc.prompt.clue", rules.PhaseGuess: "sc.prompt.guess", rules.PhaseHunt: "sc.prompt.hunt"}
	theirMove = map[string]string{rules.PhaseClue: "sc.wait.clue", rules.PhaseGuess: "sc.wait.guess", rules.PhaseHunt: "sc.wait.hunt"}
	guessNews = map[rules.Role]string{rules.Agent: "sc.news.agent", rules.Bystander: "sc.news.bystander", rules.Assassin: "sc.news.assassin"}
)

// narrate puts the match into words: what happened, who is up and who is missed.
func (p *presenter) narrate() (b views.Board) {
	b.News, b.Moment = p.news()
	b.Prompt = p.prompt()
	for i, holder := range p.Holders {
		if holder.Gone && !p.Over() {
			b.Need = views.Message{ID: "sc.need.partner", Name: p.holders[i].Name}
		}
	}
	return b
}

func (p *presenter) prompt() views.Message {
	switch {
	case p.Outcome == game.Won:
		return views.Say("sc.over.won")
	case p.Over():
		return views.Message{ID: "sc.over.lost", N: p.Found}
	case p.Up == 0 && p.Side != 0:
		return views.Say("sc.prompt.first")
	case p.Up == 0:
		return views.Say("sc.wait.first")
	case p.Up == p.Side:
		return views.Message{ID: yourMove[p.Phase], Name: p.holders[p.Up.Other()-1].Name}
	}
	return views.Message{ID: theirMove[p.Phase], Name: p.holders[p.Up-1].Name}
}

func (p *presenter) news() (views.Message, views.Moment) {
	switch e := p.Last.(type) {
	case rules.Clued:
		return views.Message{ID: "sc.news.clue", Name: p.c.People.Name(p.LastBy), Word: e.Word, N: e.Number}, views.Moment{}
	case rules.TurnEnded:
		if e.Why == rules.TimeUp {
			return views.Say("sc.news.time"), views.Moment{}
		}
		return views.Message{ID: "sc.news.stopped", Name: p.c.People.Name(p.LastBy)}, views.Moment{}
	case rules.Guessed:
		moment := views.Moment{Kind: "bad", ID: int(e.Key)*rules.Cards + e.Card}
		if e.Role == rules.Agent {
			moment.Kind = "good"
		}
		return views.Message{ID: guessNews[e.Role], Word: p.Cards[e.Card].Word, Name: p.holders[e.Key-1].Name}, moment
	}
	return views.Message{}, views.Moment{}
}
