package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	gridviews "hushword/views/grid"
)

// presenter turns one observation into sentences, regions and layouts.
type presenter struct {
	*rules.Observation
	c        *views.Canvas
	holders  [2]holder
	open     []int // for each turn: see stillOpen
	pointers [grid.Cards]gridviews.Pointers

	pictures [grid.Cards]string // of each card that has been guessed, as the latest guess showed it
}

// board is the layout of the game.
type board struct {
	views.Container
	Seated, Over bool
	InSides      bool
	Holders      [2]holder

	Slip, Meter, Cards, Act, Log, Curtain views.Part
	Tools                                 tools
	Teams                                 views.Part // on the television
}

// holder is the owner of a key, as the marks on the cards name them.
type holder struct {
	Team    views.Team
	IsTeam  bool
	Name    string // a team has its members' names only once the game is over
	Picture string // a person's animal, or a team's emblem
}

// meter is the score.
type meter struct {
	Found, Agents int
	Tokens, Spent int
	Pile          gridviews.Pile
	Done          views.Message // whose key has no agent left, if anyone's
}

// details is what follows a card's word: what a screen reader is told, and the badges in its corners.
type details struct {
	views.Container
	Found, Fatal bool
	Pencilled    bool
	RuledOut     bool // the viewer has guessed it, and met a bystander
	Key          string
	// Corners says on which keys a guess has shown it to be a bystander or, once the game is over, what both keys say.
	Corners [2]views.Part
}

// finalRole is what one key says of a card, shown once the game is over.
type finalRole struct {
	Holder holder
	Role   rules.Role
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{Observation: o, c: c, open: stillOpen(o), pointers: gridviews.PointersByCard(c, o.Pointers)}
	p.castCharacters()
	progress := meter{
		Found: o.Found, Agents: rules.Agents, Tokens: o.Tokens, Spent: o.Dealt - o.Tokens,
		Pile: gridviews.NewPile(o.Found, rules.Agents, string(rules.Agent)),
	}
	for i, key := range game.Sides {
		p.holders[i] = p.holder(key)
		if o.Holders[i].Done && !o.Over() {
			progress.Done = p.about(key, o.Holders[i].Seat, "sc.key-done.you", "sc.key-done")
		}
	}
	layout := board{Seated: o.Side != 0, Over: o.Over(), InSides: o.InSides, Holders: p.holders}
	layout.Slip, layout.Meter, layout.Act = p.slip(), views.Region(c, "sc-meter", progress), views.Region(c, "sc-act", p.act())
	layout.Cards, layout.Log, layout.Tools = gridviews.Cards(c, p.Language, p.card, p.reasons()), p.presentLog(), p.tools()
	if c.TV() {
		layout.Teams = gridviews.TVTeams(c, o.Waiting, o.InSides)
	}
	narrated := p.narrate()
	narrated.Writing = o.Phase == rules.PhaseClue
	if o.InSides && layout.Seated && !layout.Over {
		narrated.Chat = p.chat()
	}
	layout.Curtain = views.Region(c, "grid-curtain", curtains[narrated.Moment.Animation])
	narrated.Main = views.Layout(c, "secret-codes", layout)
	narrated.Counts = views.ListOf(views.Count{Name: "tokens", N: o.Tokens}, views.Count{Name: "found", N: o.Found})
	if o.Over() {
		narrated.Honours, narrated.Tiles = p.honours(), p.tiles()
	}
	if c.Learning() {
		narrated.Coach = p.coach()
	}
	return narrated
}

func (p *presenter) castCharacters() {
	cast := gridviews.NewCharacters(p.Cards[0].Word, p.Cards[1].Word)
	for i := range p.Turns {
		for _, g := range p.Turns[i].Guesses {
			p.pictures[g.Card] = cast.Next(string(g.Role))
		}
	}
}

func (p *presenter) holder(key game.Side) holder {
	switch person := p.c.People.Get(p.Holders[key-1].Seat); {
	case !p.InSides:
		return holder{Team: p.c.Team(key), Name: person.Name, Picture: person.Character}
	case p.Over():
		return holder{Team: p.c.Team(key), IsTeam: true, Picture: views.Emblem(key), Name: p.c.Names(game.SeatsOn(p.Members, key))}
	}
	return holder{Team: p.c.Team(key), IsTeam: true, Picture: views.Emblem(key)}
}

func (p *presenter) card(i int) gridviews.Card {
	known := &p.Cards[i]
	shown, more := gridviews.Card{Word: known.Word, Found: known.Found, Picture: p.pictures[i]}, details{Found: known.Found}
	if p.Side != 0 {
		shown.Key = string(known.Keys[p.Side-1])
	}
	if !p.Over() {
		shown.RuledOut = p.Side != 0 && !known.Found && known.Closed(p.Side)
		more.Key, more.Pencilled = shown.Key, p.Notes.Pencilled.Has(i) && !known.Found
	}
	for k, holder := range p.holders {
		if p.Over() {
			more.Corners[k] = views.Layout(p.c, "sc-final-role", finalRole{holder, known.Keys[k]})
		} else if known.Marked[k] && !known.Found {
			more.Corners[k] = views.Layout(p.c, "sc-bystander", holder)
		}
	}
	if last, ok := p.Last.(rules.Guessed); ok && last.Card == i {
		shown.Fatal, shown.Turned = p.Outcome == game.Lost, string(last.Role)
	}
	if p.May.Point {
		shown.Pointers = p.pointers[i]
	}
	more.Fatal, more.RuledOut = shown.Fatal, shown.RuledOut
	shown.Details = views.Layout(p.c, "sc-card-details", more)
	return shown
}

func (p *presenter) reasons() gridviews.Reasons {
	if p.Side == 0 {
		return gridviews.Reasons{}
	}
	return gridviews.Reasons{Found: views.Message{ID: "sc.refuse.found", Word: "%s"}, RuledOut: views.Message{ID: "sc.refuse.marked", Word: "%s"}}
}
