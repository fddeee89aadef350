package decrypt

import (
	"slices"
	"strings"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// narrate puts the match into words: what happened, who is up and who is missed.
func (p presenter) narrate() (b views.Board) {
	b.News, b.Moment = p.news()
	if p.Over() {
		b.Prompt, b.Busy = p.verdict(), p.May.Name
		return b
	}
	b.Then, b.Prompt, b.Busy = p.replacement(), p.prompt(), p.May.GiveClues
	p.tellMissed(&b)
	if p.May.GiveClues && p.Now.Answering != 0 && p.Now.Answering != p.Side && p.c.ClockShown() && b.Then.ID == "" {
		b.Then = views.Message{ID: "dc.clock.theirs", Team: p.c.Team(p.Now.Answering)}
	}
	b.Progress = views.Message{ID: "dc.round", N: p.Round(), M: rules.MaxTurns / len(game.Sides)}
	if p.Phase == rules.PhaseIntercept || p.Phase == rules.PhaseDecode && p.Round() == 1 {
		b.Spoken = strings.Join(p.Now.Clues[:], "; ")
	}
	switch need := p.Need; {
	case need.Players > 0:
		b.Need = views.Message{ID: "dc.need.players", Team: p.c.Team(need.Team), N: need.Players}
	case need.Team != 0:
		b.Need = views.Message{ID: "dc.need.decoder", Team: p.c.Team(need.Team)}
	}
	return b
}

func (p presenter) prompt() views.Message {
	now, mine := &p.Now, slices.Contains(p.Waiting, p.Seat)
	switch {
	case now.Held:
		return views.Say("dc.wait.held")
	case p.May.GiveClues && mine && p.Phase == rules.PhaseIntercept:
		return views.Message{ID: "dc.prompt.both", Team: p.c.Team(now.Team)}
	case p.May.GiveClues:
		return views.Say("dc.prompt.clues")
	case p.Phase == rules.PhaseClues:
		return views.Message{ID: "dc.wait.clues", Name: p.c.Credit(p.c.Actor(now.Encryptor)), Team: p.c.Team(now.Team)}
	case p.Phase == rules.PhaseIntercept && mine:
		return views.Message{ID: "dc.prompt.intercept", Team: p.c.Team(now.Team)}
	case mine:
		return views.Message{ID: "dc.prompt.decode", Name: p.c.Credit(now.Writer)}
	case now.KnowsCode:
		return views.Message{ID: "dc.wait.silent", Team: p.c.Team(now.Answering)}
	case p.Phase == rules.PhaseIntercept && p.Side != 0:
		return views.Message{ID: "dc.wait.draft", Team: p.c.Team(now.Answering)}
	case p.Phase == rules.PhaseIntercept:
		return views.Message{ID: "dc.wait.intercept", Team: p.c.Team(now.Answering)}
	}
	return views.Message{ID: "dc.wait.decode", Team: p.c.Team(now.Answering)}
}

// replacement says why the turn has changed hands. Whoever lost it is told until its reveal, since they were away.
func (p presenter) replacement() views.Message {
	now := &p.Now
	before, next := p.c.People.Get(now.Replaced), p.c.Credit(p.c.Actor(now.Encryptor))
	switch {
	case now.Replaced == "", now.Encryptor == "":
		return views.Message{}
	case now.Replaced == p.Seat:
		return views.Message{ID: "dc.news.passed.you", Name: next}
	case p.Phase != rules.PhaseClues:
		return views.Message{}
	case before.Side == 0:
		return views.Message{ID: "dc.news.left", Name: before.Name}
	}
	return views.Message{ID: "dc.news.passed", Name: before.Name}
}

func (p presenter) news() (views.Message, views.Moment) {
	switch now := &p.Now; {
	case p.NamedLast != 0:
		named := views.Message{ID: "dc.named", Team: p.c.Team(p.NamedLast), N: p.rightlyNamed(p.NamedLast)}
		return named, views.Moment{Kind: "plain", Animation: "uncover", ID: rules.MaxTurns + int(p.NamedLast)}
	case now.TimeUp && now.Intercept.Complete():
		return views.Message{ID: "dc.news.draft-sent", Team: p.c.Team(now.Team.Other()), Word: dotted(now.Intercept)}, views.Moment{}
	case now.Intercept.Complete():
		return views.Message{ID: "dc.news.attempt", Team: p.c.Team(now.Team.Other()), Word: dotted(now.Intercept)}, views.Moment{}
	case now.TimeUp:
		return views.Message{ID: "dc.news.no-attempt", Team: p.c.Team(now.Team.Other())}, views.Moment{}
	case now.Answering != 0 && !p.revealing(), len(p.Past) == 0, p.Outcome == game.Ended:
		return views.Message{}, views.Moment{}
	}
	t := &p.Past[len(p.Past)-1]
	news := views.Message{ID: "dc.news.decoded", Team: p.c.Team(t.Team), Word: dotted(t.Code)}
	switch {
	case t.Interception && t.Miscommunication:
		news.ID, news.Team = "dc.news.both", news.Team.Other()
	case t.Interception:
		news.ID, news.Team = "dc.news.intercepted", news.Team.Other()
	case t.Miscommunication:
		news.ID = "dc.news.missed"
	}
	moment := views.Moment{Kind: "plain", Animation: "reveal", ID: len(p.Past)}
	switch slipped := t.Interception || t.Miscommunication; {
	case slipped && p.Side == t.Team:
		moment.Kind = "bad"
	case slipped, p.Side == t.Team:
		moment.Kind = "good"
	}
	return news, moment
}

func (p presenter) verdict() views.Message {
	switch {
	case p.Winner == 0:
		return views.Say("dc.over.draw")
	case p.Teams[p.Winner-1].Interceptions == rules.TokensToEnd:
		return views.Message{ID: "dc.over.intercepted", Team: p.c.Team(p.Winner)}
	case p.Teams[p.Winner.Other()-1].Miscommunications == rules.TokensToEnd && p.Side == p.Winner.Other():
		return views.Message{ID: "dc.over.missed.you", Team: p.c.Team(p.Winner)}
	case p.Teams[p.Winner.Other()-1].Miscommunications == rules.TokensToEnd:
		return views.Message{ID: "dc.over.missed", Team: p.c.Team(p.Winner)}
	}
	return views.Message{ID: "dc.over.points", Team: p.c.Team(p.Winner)}
}
