package secretcodes

import (
	"cmp"
	"slices"

	"hushword/internal/game"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	gridviews "hushword/views/grid"
)

// This file has what differs when each key is held by a side of several players. Players read "team" for a side, as in every lobby.

// sideWordings has, for each of a pair's sentences that assumes one holder for each key, the one that is said in sides.
var sideWordings = map[string]string{ //nolint:gosec // "passed" is the hunt, not a password.
	"sc.prompt.first": "sc.sides.prompt.first", "sc.prompt.invite": "sc.sides.prompt.invite", "sc.invite": "sc.sides.invite",
	"sc.prompt.clue": "sc.sides.prompt.clue", "sc.prompt.guess": "sc.sides.prompt.guess", "sc.prompt.hunt": "sc.sides.prompt.hunt",
	"sc.wait.clue": "sc.sides.watch.clue", "sc.wait.guess": "sc.sides.wait.guess", "sc.wait.hunt": "sc.sides.wait.hunt",
	"sc.watch.clue": "sc.sides.watch.clue", "sc.watch.guess": "sc.sides.watch.guess", "sc.watch.hunt": "sc.sides.watch.hunt",
	"sc.hint.clue": "sc.sides.hint.clue", "sc.hint.guess": "sc.sides.hint.guess",
	"sc.meant.choose": "sc.sides.meant.choose", "sc.prepared": "sc.sides.prepared",
	"sc.key-done": "sc.sides.key-done", "sc.key-done.you": "sc.sides.key-done.you", "sc.need.partner": "sc.sides.need",
	"sc.passed.itself": "sc.sides.passed", "sc.passed.itself.you": "sc.sides.passed.you", "sc.passed.log": "sc.sides.passed.log",
}

var (
	memberGuessNews = map[rules.Role]string{
		rules.Agent: "sc.sides.news.agent", rules.Bystander: "sc.sides.news.bystander", rules.Assassin: "sc.sides.news.assassin",
	}
	yourGuessNews = map[rules.Role]string{
		rules.Agent: "sc.sides.news.agent.you", rules.Bystander: "sc.sides.news.bystander.you", rules.Assassin: "sc.sides.news.assassin.you",
	}
)

// say returns a pair's sentence, or what stands for it in sides.
func (p *presenter) say(id string) views.Message {
	if p.InSides {
		id = cmp.Or(sideWordings[id], id)
	}
	return views.Say(id)
}

// naming is say for a sentence about whoever holds a key: a side by its team's name, and one of a pair by the name given.
func (p *presenter) naming(id string, key game.Side, name string) views.Message {
	said := p.say(id)
	if p.InSides {
		said.Team = p.c.Team(key)
	} else {
		said.Name = name
	}
	return said
}

// namingPartner words a sentence about whoever holds the key that the viewer does not.
func (p *presenter) namingPartner(id string) views.Message {
	return p.naming(id, p.Side.Other(), p.holders[p.Side.Other()-1].Name)
}

// partnerIsComputer reports whether only computers hold the key that the viewer does not.
func (p *presenter) partnerIsComputer() bool {
	other := p.Side.Other()
	return p.c.People.Get(p.Holders[other-1].Seat).Computer && !slices.ContainsFunc(p.Members, func(member game.Member) bool {
		return member.Side == other && !p.c.People.Get(member.Seat).Computer
	})
}

// memberGuessed is the news of the latest guess, credited to the member who made it.
func (p *presenter) memberGuessed(guess rules.Guessed) views.Message {
	news := p.doneBy(game.Actor{Seat: guess.Seat, StandIn: guess.StandIn}, yourGuessNews[guess.Role], memberGuessNews[guess.Role])
	news.Word, news.Team = p.Cards[guess.Card].Word, p.c.Team(guess.Key)
	return news
}

// pointAtChoice lets a guesser point with the tap that chooses a card. At any other time, the pencil's buttons do the pointing.
func (p *presenter) pointAtChoice() views.Part {
	if !p.InSides {
		return views.Part{}
	}
	return gridviews.PointForm(p.c, p.guessForm(), p.Pointers.By(p.Seat), func(card int) string { return p.Cards[card].Word })
}

// chat is the viewer's side's chat. Only what was said since the latest clue gets a peek.
func (p *presenter) chat() views.SideChat {
	freshFrom := 0
	for i := range p.Turns {
		freshFrom = max(freshFrom, p.Turns[i].Step)
	}
	return views.SideChat{Audience: views.Say("sc.sides.chat.private"), FreshFrom: freshFrom}
}

func sidesOption(chosen rules.Sides) views.Option {
	return views.Option{Field: "sides", Label: views.Say("sc.option.sides"), Chosen: string(cmp.Or(chosen, rules.Pair)), Choices: views.ListOf(
		views.OptionChoice{Value: string(rules.Pair), Label: views.Say("sc.option.sides.pair")},
		views.OptionChoice{Value: string(rules.Teams), Label: views.Say("sc.option.sides.teams")},
	)}
}

// adviseSides offers sides when a pair would leave someone out.
func adviseSides(chosen game.Options, present int) views.Advice {
	if options, _ := chosen.(rules.Options); options.Sides == rules.Teams || present <= 2 {
		return views.Advice{}
	}
	return views.Advice{
		Says: views.Message{ID: "sc.advice.sides", N: rules.SeatsInTeams}, Button: views.Say("sc.advice.sides.take"), Field: "sides", Value: string(rules.Teams),
	}
}
