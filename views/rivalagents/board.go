package rivalagents

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
	gridviews "hushword/views/grid"
)

// presenter turns one observation into sentences, regions and layouts.
type presenter struct {
	*rules.Observation
	c        *views.Canvas
	pictures [grid.Cards]string // of the cards that are turned over
}

// board is the layout of the game.
type board struct {
	views.Container
	Over, TV bool

	Slip, Scores, Cards, Act, Pointing, PassKey, AskPicks, Nudge, Curtain views.Part
	Turn, Turns, Legend                                                   views.Part
	Teams                                                                 views.Part // on the television
}

// score is one team's place in the race.
type score struct {
	Team      views.Team
	Left      int
	Pile      gridviews.Pile
	Giver     string
	Up, Yours bool
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{Observation: o, c: c}
	p.castCharacters()
	b := p.narrate()
	layout := board{Over: o.Over(), TV: c.TV()}
	layout.Slip, layout.Scores, layout.Cards = p.slip(), views.Region(c, "ra-scores", p.scores()), p.presentCards()
	layout.Act, layout.Pointing = p.presentAct()
	layout.PassKey, layout.Nudge = views.Region(c, "ra-pass-key", p.passKey()), c.Nudge()
	layout.AskPicks = c.AskForPicks(false)
	layout.Curtain = views.Region(c, "grid-curtain", p.curtain(b.Moment))
	layout.Turn, layout.Turns = p.presentLog()
	layout.Legend = views.Region(c, "ra-legend", legend{p.seesKey(), p.roleNames()})
	b.Writing = o.Phase == rules.PhaseClue
	if c.InChat() && !c.Learning() {
		b.Chat = views.SideChat{Audience: views.Say("ra.chat.private"), Silenced: views.Say("ra.refuse.knows-key"), FreshFrom: p.latestTurn().Step}
	}
	if layout.TV {
		layout.Teams = gridviews.TVTeams(c, o.Awaited(), true)
	}
	b.Main = views.Layout(c, "rival-agents", layout)
	b.Counts.Add(views.Count{Name: "turn", N: int(o.Team)})
	if o.Side != 0 {
		b.Counts.Add(views.Count{Name: "team", N: int(o.Side)})
	}
	if o.Over() {
		b.Honours, b.Tiles = p.honours(), p.tiles()
	}
	if c.Learning() {
		b.Coach = p.coach()
	}
	return b
}

func (p *presenter) castCharacters() {
	cast := gridviews.NewCharacters(p.Cards[0].Word, p.Cards[1].Word)
	for i := range p.Turns {
		for _, g := range p.Turns[i].Guesses {
			p.pictures[g.Card] = cast.Next(string(g.Role))
		}
	}
}

func (p *presenter) seesKey() bool { return p.Cards[0].Key != "" }

func (p *presenter) scores() (scores [2]score) {
	for i, team := range game.Sides {
		scores[i] = score{Team: p.c.Team(team), Left: p.Teams[i].Left, Up: team == p.Team && !p.Over(), Yours: team == p.Side}
		scores[i].Pile = gridviews.NewPile(p.Teams[i].Left, p.Teams[i].Agents, views.Emblem(team))
		if giver := p.Teams[i].Giver; giver != "" {
			scores[i].Giver = p.c.Credit(p.c.Actor(giver))
		}
	}
	return scores
}

func (p *presenter) presentCards() views.Part {
	var why gridviews.Reasons
	if p.Side != 0 {
		why.Found = views.Message{ID: "ra.refuse.turned", Word: "%s"}
	}
	pointers := gridviews.PointersByCard(p.c, p.Pointers)
	latest, isFresh := p.freshGuess()
	return gridviews.Cards(p.c, p.Language, func(i int) gridviews.Card {
		known := &p.Cards[i]
		card := gridviews.Card{
			Word: known.Word, Key: string(known.Key), Shown: string(known.Shown), Found: known.Shown != "", Fatal: known.Shown == rules.Assassin,
			Picture: p.pictures[i], Pointers: pointers[i],
		}
		if isFresh && latest.Card == i {
			card.Turned = card.Shown
		}
		if known.Shown != "" || known.Key != "" {
			card.Details = views.Layout(p.c, "ra-card-details", details{known.Shown, known.Key, p.roleNames()})
		}
		return card
	}, why)
}

// cardsWhere returns the cards that meet a condition.
func (p *presenter) cardsWhere(meets func(rules.Card) bool) (cards grid.Set) {
	for i, card := range p.Cards {
		if meets(card) {
			cards |= 1 << i
		}
	}
	return cards
}

// latestTurn is the zero Turn before the first clue.
func (p *presenter) latestTurn() rules.Turn {
	if len(p.Turns) == 0 {
		return rules.Turn{}
	}
	return p.Turns[len(p.Turns)-1]
}

// freshGuess returns the latest move, if that was a guess.
func (p *presenter) freshGuess() (rules.Guessed, bool) {
	t := p.latestTurn()
	if len(t.Guesses) == 0 || t.Ended.Why == rules.Stopped || t.Ended.Why == rules.TimeUp {
		return rules.Guessed{}, false
	}
	return t.Guesses[len(t.Guesses)-1], true
}
