package secretcodes

import (
	"hushword/internal/game"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

var (
	yourMove  = map[string]string{rules.PhaseClue: "sc.prompt.clue", rules.PhaseGuess: "sc.prompt.guess", rules.PhaseHunt: "sc.prompt.hunt"}
	theirMove = map[string]string{rules.PhaseClue: "sc.wait.clue", rules.PhaseGuess: "sc.wait.guess", rules.PhaseHunt: "sc.wait.hunt"}
	watching  = map[string]string{rules.PhaseClue: "sc.watch.clue", rules.PhaseGuess: "sc.watch.guess", rules.PhaseHunt: "sc.watch.hunt"}

	guessNews    = map[rules.Role]string{rules.Agent: "sc.news.agent", rules.Bystander: "sc.news.bystander", rules.Assassin: "sc.news.assassin"}
	ownGuessNews = map[rules.Role]string{rules.Agent: "sc.news.agent", rules.Bystander: "sc.news.bystander.you", rules.Assassin: "sc.news.assassin.you"}

	// endings say why a turn ended. A bystander needs no sentence, because the news has named it.
	endings = map[rules.Ending]string{
		rules.AtLimit: "sc.ended.limit", rules.KeyDone: "sc.ended.key-done", rules.Stopped: "sc.ended.stopped", rules.TimeUp: "sc.news.time",
	}
)

// narrate puts the match into words: what happened, who is up and who is missed.
func (p *presenter) narrate() (b views.Board) {
	b.News, b.Moment = p.news(), p.moment()
	b.Then, b.Prompt = p.consequence(), p.prompt()
	if pass, ok := p.latestPass(); ok && pass.By.Seat != "" { // It came after the last guess, which is old news.
		b.News, b.Then = b.Then, views.Message{}
	}
	p.tellMissed(&b)
	_, clued := p.Last.(rules.Clued)
	b.NewsShown = clued && p.Phase == rules.PhaseGuess && b.News == p.news()
	for i, holder := range p.Holders {
		if holder.Gone && !p.Over() {
			b.Need = p.naming("sc.need.partner", p.holders[i].Team.Side, p.holders[i].Name)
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
	case p.May.Invite && p.c.Learning():
		return p.namingPartner(yourMove[p.Phase])
	case p.May.Invite:
		return p.namingPartner("sc.prompt.invite")
	case p.Up == 0 && p.Side != 0:
		return p.say("sc.prompt.first")
	case p.Up == 0:
		return views.Say("sc.wait.first")
	case p.Side == 0:
		return p.naming(watching[p.Phase], p.Up, p.c.Credit(p.c.Actor(p.Holders[p.Up-1].Seat)))
	case p.Up == p.Side:
		return p.namingPartner(yourMove[p.Phase])
	}
	return p.naming(theirMove[p.Phase], p.Up, p.c.Credit(p.c.Actor(p.Holders[p.Up-1].Seat)))
}

func (p *presenter) isYou(actor game.Actor) bool {
	return p.Side != 0 && actor == game.Actor{Seat: p.Seat}
}

// about words something that concerns a key, for those who hold it or for the others. In a pair, the seat is its holder's.
func (p *presenter) about(key game.Side, seat game.Seat, toThem, toOthers string) views.Message {
	if p.InSides && key == p.Side || !p.InSides && p.isYou(game.Actor{Seat: seat}) {
		return p.say(toThem)
	}
	return p.naming(toOthers, key, p.c.People.Name(seat))
}

// doneBy words a move, for whoever made it or for the others.
func (p *presenter) doneBy(actor game.Actor, toThem, toOthers string) views.Message {
	if p.isYou(actor) {
		return views.Say(toThem)
	}
	return views.Message{ID: toOthers, Name: p.c.Credit(actor)}
}

// latestPass returns how the hunt has moved since the last guess, if it has.
func (p *presenter) latestPass() (rules.Pass, bool) {
	if p.Phase != rules.PhaseHunt {
		return rules.Pass{}, false
	}
	hunt := &p.Turns[len(p.Turns)-1]
	if len(hunt.Passes) == 0 {
		return rules.Pass{}, false
	}
	pass := hunt.Passes[len(hunt.Passes)-1]
	return pass, pass.After == len(hunt.Guesses)
}

// consequence says why it is somebody else's move, where the news alone does not.
func (p *presenter) consequence() views.Message {
	pass, passed := p.latestPass()
	switch _, guessed := p.Last.(rules.Guessed); {
	case passed && pass.By.Seat == "":
		return p.about(pass.Hunter, pass.To, "sc.passed.itself.you", "sc.passed.itself")
	case passed && pass.Taken:
		return p.doneBy(pass.By, "sc.passed.taken.you", "sc.passed.taken")
	case passed:
		return p.doneBy(pass.By, "sc.passed.given.you", "sc.passed.given")
	case p.Phase == rules.PhaseHunt && len(p.Turns[len(p.Turns)-1].Guesses) == 0:
		return views.Say("sc.news.hunt")
	case p.Phase == rules.PhaseClue && guessed:
		return views.Say(endings[p.Turns[len(p.Turns)-1].Ending])
	}
	return views.Message{}
}

func (p *presenter) news() views.Message {
	switch e := p.Last.(type) {
	case rules.Clued:
		news := p.doneBy(p.LastBy, "sc.news.clue.you", "sc.news.clue")
		news.Word, news.N = e.Word, e.Number
		return news
	case rules.TurnEnded:
		if e.Why == rules.TimeUp {
			return views.Say("sc.news.time")
		}
		return p.doneBy(p.LastBy, "sc.news.stopped.you", "sc.news.stopped")
	case rules.Guessed:
		if p.InSides {
			return p.memberGuessed(e)
		}
		news := p.about(e.Key, p.Holders[e.Key-1].Seat, ownGuessNews[e.Role], guessNews[e.Role])
		news.Word = p.Cards[e.Card].Word
		return news
	}
	return views.Message{}
}
