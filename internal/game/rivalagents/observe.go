package rivalagents

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Observation is what one seat knows of a match. Its slices are shared, and must not be changed.
type Observation struct {
	game.Status
	Language string // of the words

	Seat     game.Seat
	Side     game.Side // 0 for a spectator
	KnowsKey bool      // the viewer has been shown it, so may not guess, point or chat

	Team     game.Side // whose turn it is, or was when the game ended
	Teams    [2]Team
	Cards    [grid.Cards]Card
	Pointers grid.Pointers
	Turns    []Turn
	Meant    []grid.Set // by each turn's clue: only the viewer's own, until the game is over

	Waiting []game.Seat
	Need    Need
	May     May
	Heirs   []game.Seat // to whom the viewer may pass their team's key
}

// Team is what anyone may know of one.
type Team struct {
	Giver        game.Seat // empty if they have left
	Guessers     []game.Seat
	Agents, Left int
}

// Card is one word of the grid.
type Card struct {
	Word  string
	Shown Role // once it is turned over
	Key   Role // for a giver, and for everyone once the game is over
}

// May is the moves that are open to the viewer. Whoever may guess may also point.
type May struct{ GiveClue, Guess, Stop, PassKey bool }

// Awaited returns the seats that the game is waiting for.
func (o *Observation) Awaited() []game.Seat { return o.Waiting }

// Taught is true after two turns, in which a learner guesses and then watches the other team.
func (o *Observation) Taught() bool {
	return o.Over() || len(o.Turns) > 2 || len(o.Turns) == 2 && o.Phase == PhaseClue
}

func (m *match) Observe(seat game.Seat, table game.Table) game.Observation {
	o := &Observation{
		Status: m.Status(), Language: m.deal.Language, Side: game.SideOf(m.members, seat), Team: m.team, Pointers: m.pointers, Turns: m.turns,
		Waiting: m.waiting(table), Need: m.need(table),
	}
	for i, team := range game.Sides {
		o.Teams[i] = Team{Giver: m.givers[i], Guessers: m.guessers(team, table), Agents: othersAgents, Left: m.agentsLeft(team)}
	}
	o.Teams[m.deal.Starts-1].Agents = startersAgents
	if o.Side != 0 {
		m.observeAsMember(o, seat, table)
	}
	seesKey := o.Over() || o.Side != 0 && m.Secret(seat) == theKey
	for i, role := range m.deal.Key {
		o.Cards[i].Word = m.deal.Words[i]
		if m.turned[i] {
			o.Cards[i].Shown = role
		}
		if seesKey {
			o.Cards[i].Key = role
		}
	}
	o.Meant = make([]grid.Set, len(m.meant))
	for i, meant := range m.meant {
		if o.Over() || o.Side != 0 && m.turns[i].By.Seat == seat {
			o.Meant[i] = meant
		}
	}
	return o
}

func (m *match) observeAsMember(o *Observation, seat game.Seat, table game.Table) {
	o.Seat, o.KnowsKey = seat, m.knowsKey(seat, table)
	if seat != m.givers[o.Side-1] {
		o.Heirs = m.heirs(o.Side, table)
	}
	guesses := m.checkGuesser(seat, table) == nil
	o.May = May{GiveClue: m.mayClue(seat), Guess: guesses, Stop: guesses && len(m.turn().Guesses) > 0, PassKey: o.Heirs != nil}
}
