package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/text"
)

// Board is one viewer's Secret Codes. game.View explains the tags.
type Board struct {
	Seated  bool
	Over    bool
	Holders [2]Holder
	Meter   Meter       `region:"sc-meter"`
	Cards   [cards]Card `region:"sc-card"`
	Picks   Picks       `region:"sc-act"`
	Log     []Entry     `region:"sc-entry"` // one for every token, and one for sudden death
}

// Holder is the owner of a key, as the marks on the cards name them.
type Holder struct {
	Side    game.Side
	Name    string `hole:""`
	Initial string `hole:""`
}

// Meter is the score. It never says how many agents remain on one key.
type Meter struct {
	Found, Agents, Tokens int
	Done                  string `hole:""` // whose key has no agent left, if anyone's
}

// Card is one word of the grid.
type Card struct {
	Index int    `hole:""`
	Word  string `hole:""`
	Key   Role   // on the viewer's own key
	Found bool
	Fatal bool
	Marks []Holder // the keys on which a guess has shown it to be a bystander
	Ends  []End    // both keys, once the game is over
}

// End is what one key said of a card.
type End struct {
	Holder
	Role Role
}

// Picks is the current clue and what the viewer can do about it.
type Picks struct {
	Word      string `hole:""`
	Number    int    `hole:""`
	Left      int    // negative for no limit
	Hunt      bool
	Partner   string `hole:""`
	FirstTime bool   // the viewer is new to this role, so hints are due

	Clue, Guess, Stop, Handover *game.Offer
	Closed                      string `hole:""` // a character for each card: "x" where Guess would refuse it
}

// Entry is one turn of the clue log. It is blank until the turn is played.
type Entry struct {
	Index   int `hole:""`
	Played  bool
	Hunt    bool
	Giver   string `hole:""`
	Word    string `hole:""`
	Number  int    `hole:""`
	Guesses []Guess
	TimeUp  bool
}

// Guess is a card in the log, and what it proved to be.
type Guess struct {
	Word string `hole:""`
	Role Role
}

func (m match) View(viewer game.Seat, table game.Table) game.View {
	side := m.sideOf(viewer)
	b := &Board{
		Seated: side != 0, Over: m.phase == game.PhaseOver,
		Meter: Meter{Found: m.foundCount(), Agents: agents, Tokens: m.tokens},
	}
	for i, key := range game.Sides {
		name := table.Name(m.seats[i])
		b.Holders[i] = Holder{Side: key, Name: name, Initial: text.Initial(name)}
		if m.done(key) && !b.Over {
			b.Meter.Done = name
		}
	}
	for i := range b.Cards {
		b.Cards[i] = m.card(i, side, b.Holders)
	}
	b.Picks, b.Log = m.picks(side, table), m.log(table)

	v := game.View{Board: b, Counts: []game.Count{{Name: "tokens", N: m.tokens}, {Name: "found", N: b.Meter.Found}}}
	m.narrate(&v, side, table)
	return v
}

func (m *match) card(i int, side game.Side, holders [2]Holder) Card {
	c := Card{Index: i, Word: m.deal.Words[i], Found: m.found[i]}
	if side != 0 {
		c.Key = m.deal.Keys[side-1][i]
	}
	for k, holder := range holders {
		if m.phase == game.PhaseOver {
			c.Ends = append(c.Ends, End{holder, m.deal.Keys[k][i]})
		} else if m.marked[k][i] && !c.Found {
			c.Marks = append(c.Marks, holder)
		}
	}
	if g, ok := m.last.(Guessed); ok && m.outcome == game.Lost {
		c.Fatal = g.Card == i
	}
	return c
}

func (m *match) picks(side game.Side, table game.Table) Picks {
	p := Picks{Hunt: m.phase == phaseHunt}
	if m.phase == phaseGuess {
		t := m.turn()
		p.Word, p.Number, p.Left = t.Word, t.Number, t.guessesLeft()
	}
	if side == 0 {
		return p
	}
	p.Partner = table.Name(m.seats[side.Other()-1])
	offer := func(action string) *game.Offer { return table.Offer(action, m.step, len(m.turns)) }
	if m.mayClue(side) {
		p.Clue, p.FirstTime = offer("clue"), len(m.turns) < 2
	}
	if m.guesser() == side {
		p.Guess, p.FirstTime = offer("guess"), len(m.turns) <= 2
		p.Closed = m.closed(side.Other())
		if !p.Hunt && len(m.turn().guesses) > 0 {
			p.Stop = offer("stop")
		}
	}
	if p.Hunt && !m.done(m.hunter) {
		p.Handover = offer("handover")
	}
	return p
}

func (m *match) closed(key game.Side) string {
	var closed [cards]byte
	for card := range closed {
		if closed[card] = '-'; m.found[card] || m.marked[key-1][card] {
			closed[card] = 'x'
		}
	}
	return string(closed[:])
}

func (m *match) log(table game.Table) []Entry {
	log := make([]Entry, m.deal.Tokens+1)
	for i := range log {
		log[i].Index = i
	}
	for i, t := range m.turns {
		e := &log[i]
		e.Played, e.Hunt, e.Word, e.Number, e.TimeUp = true, t.Giver == 0, t.Word, t.Number, t.ending == TimeUp
		if !e.Hunt {
			e.Giver = table.Name(t.by)
		}
		e.Guesses = make([]Guess, len(t.guesses))
		for j, g := range t.guesses {
			e.Guesses[j] = Guess{m.deal.Words[g.Card], g.Role}
		}
	}
	return log
}
