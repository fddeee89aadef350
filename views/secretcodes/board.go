package secretcodes

import (
	"html/template"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

// presenter words and lays out one observation.
type presenter struct {
	*rules.Observation
	c       *views.Canvas
	holders [2]holder
	open    []int // by turn
}

// board is the layout of the game.
type board struct {
	Seated, Over bool
	Holders      [2]holder

	Meter, Cards, Act, Tools, Log, Cast, Curtain template.HTML
}

// holder is the owner of a key, as the marks on the cards name them.
type holder struct {
	Side       game.Side
	Name, Mark string
}

// meter is the score.
type meter struct {
	Found, Agents, Tokens int
	Done                  views.Message // whose key has no agent left, if anyone's
}

// card is one word of the grid.
type card struct {
	Index  int
	Word   string
	Key    rules.Role // on the viewer's own key
	Spoken spoken
	Turned rules.Role // what the latest guess has shown it to be
	// Corners says on which keys a guess has shown it to be a bystander or, once the game is over, what both keys say.
	Corners template.HTML
}

// spoken is what a screen reader is told of a card, after its word.
type spoken struct {
	Found, Fatal bool
	Pencilled    bool
	RuledOut     bool // the viewer has guessed it, and met a bystander
	Key          rules.Role
}

// end is what one key said of a card.
type end struct {
	Holder holder
	Role   rules.Role
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o, _ := observation.(*rules.Observation)
	p := presenter{Observation: o, c: c, open: stillOpen(o)}
	progress := meter{Found: o.Found, Agents: rules.Agents, Tokens: o.Tokens}
	for i, key := range game.Sides {
		person := c.People.Get(o.Holders[i].Seat)
		p.holders[i] = holder{Side: key, Name: person.Name, Mark: person.Mark}
		if o.Holders[i].Done && !o.Over() {
			progress.Done = p.about(o.Holders[i].Seat, "sc.key-done.you", "sc.key-done")
		}
	}
	layout := board{Seated: o.Side != 0, Over: o.Over(), Holders: p.holders}
	layout.Meter, layout.Act = views.Place(c, "sc-meter", progress.Done.Name == "", progress), views.Region(c, "sc-act", p.act())
	regions := make([]template.HTML, 0, grid.Cards)
	for i := range grid.Cards {
		regions = append(regions, views.Region(c, "sc-card", p.card(i)))
	}
	layout.Cards, regions = views.Join(regions), regions[:0]
	for i := range o.Dealt + 1 { // one for every token, and one for sudden death
		regions = append(regions, views.Place(c, "sc-entry", i >= len(o.Turns), p.entry(i)))
	}
	layout.Log, layout.Tools = views.Join(regions), p.presentTools()
	if c.TV() {
		layout.Cast = c.Cast(1, o.Waiting) + c.Cast(2, o.Waiting)
	}
	narrated := p.narrate()
	layout.Curtain = views.FixedRegion(c, "sc-curtain", curtains[narrated.Moment.Scene])
	narrated.HTML = views.Layout(c, "secret-codes", layout)
	narrated.Counts = views.ListOf(views.Count{Name: "tokens", N: o.Tokens}, views.Count{Name: "found", N: o.Found})
	if o.Over() {
		narrated.Summary, narrated.Honours, narrated.Tiles = p.summary(), p.honours(), p.tiles()
	}
	if c.Learning() {
		narrated.Coach = p.coach()
	}
	return narrated
}

func (p *presenter) card(i int) card {
	known := &p.Cards[i]
	shown := card{Index: i, Word: known.Word, Spoken: spoken{Found: known.Found}}
	if p.Side != 0 {
		shown.Key = known.Keys[p.Side-1]
	}
	if !p.Over() {
		shown.Spoken.Key, shown.Spoken.Pencilled = shown.Key, p.Notes.Pencilled.Has(i) && !known.Found
		shown.Spoken.RuledOut = p.Side != 0 && !known.Found && known.Closed(p.Side)
	}
	for k, holder := range p.holders {
		if p.Over() {
			shown.Corners += views.Part(p.c, "sc-end", end{holder, known.Keys[k]})
		} else if known.Marked[k] && !known.Found {
			shown.Corners += views.Part(p.c, "sc-bystander", holder)
		}
	}
	if last, ok := p.Last.(rules.Guessed); ok && last.Card == i {
		shown.Spoken.Fatal, shown.Turned = p.Outcome == game.Lost, last.Role
	}
	return shown
}
