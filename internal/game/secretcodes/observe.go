package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// Observation is what one seat knows of a match. It never says how many agents
// remain on one key. Its slices are shared, and must not be changed.
type Observation struct {
	game.Status
	Language string // of the words

	Side game.Side // the viewer's key, or 0 for a spectator

	Seat     game.Seat // the viewer's
	InSides  bool
	Members  []game.Member
	Pointers grid.Pointers // of the viewer's side

	Holders [2]Holder
	Cards   [grid.Cards]Card
	Found   int
	Tokens  int // left
	Dealt   int // tokens at the start

	Turns  []Turn              // sudden death is the last, with no clue
	Last   game.Event          // the latest clue, guess, stop or time-out
	LastBy game.Actor          // who gave that clue or stopped
	Meant  [MaxTokens]grid.Set // by each turn's clue: only the viewer's own, until the game is over
	Notes  Notes               // the viewer's own

	Up      game.Side // whose move it is; 0 before the first clue, which either may give
	Waiting []game.Seat
	May     May
}

// Holder is the owner of a key.
type Holder struct {
	Seat game.Seat // of a side, its first member
	Gone bool      // has left, and the key waits for a newcomer
	Done bool      // every agent on the key is found
}

// Card is one word of the grid.
type Card struct {
	Word   string
	Found  bool
	Marked [2]bool // a guess has shown it to be a bystander on that key
	Keys   [2]Role // only the viewer's own, until the game is over
}

// May is the moves that are open to the viewer.
type May struct{ GiveClue, Guess, Stop, HandOver, Invite, Pencil, Point, Prepare bool }

// Awaited returns the seats that the game is waiting for.
func (o *Observation) Awaited() []game.Seat { return o.Waiting }

// Taught is true after two turns, in which a learner gives a clue and guesses at one.
func (o *Observation) Taught() bool {
	return o.Over() || len(o.Turns) > 2 || len(o.Turns) == 2 && o.Phase == PhaseClue
}

// Closed reports whether a guess by this side would be refused on the card.
func (c Card) Closed(guesser game.Side) bool { return c.Found || c.Marked[guesser.Other()-1] }

func (m *match) Observe(seat game.Seat, table game.Table) game.Observation {
	side := m.sideOf(seat)
	o := &Observation{
		Status: m.Status(), Language: m.deal.Language, Side: side, Found: m.foundCount(), Tokens: m.tokens, Dealt: m.deal.Tokens,
		Turns: m.turns, Last: m.last, LastBy: m.lastBy, Up: m.guesser(), InSides: m.inSides(), Members: m.members,
	}
	if m.phase == PhaseClue {
		o.Up = m.giver
	}
	for k, key := range game.Sides {
		o.Holders[k] = Holder{Seat: m.seats[k], Gone: m.empty(key), Done: m.done(key)}
		if !o.Over() && (o.Up == 0 || o.Up == key) {
			o.Waiting = append(o.Waiting, m.seatsOn(key)...)
		}
	}
	for i := range o.Cards {
		o.Cards[i] = m.observeCard(i, side)
	}
	for i, meant := range m.meant {
		if m.turns[i].Giver == side || o.Over() {
			o.Meant[i] = meant
		}
	}
	if side != 0 {
		o.May = May{
			GiveClue: m.mayClue(side),
			Guess:    m.guesser() == side,
			Stop:     m.phase == PhaseGuess && m.guesser() == side && len(m.turn().Guesses) > 0,
			HandOver: m.phase == PhaseHunt && !m.done(m.hunter),
			Invite:   m.mayInvite(side, table),
			Pencil:   !o.Over() && !m.inSides(),
			Point:    !o.Over() && m.inSides(),
			Prepare:  !o.Over() && m.hasClueAhead(side),
		}
		o.Seat, o.Notes, o.Pointers = seat, m.notes[side-1], m.pointers[side-1]
	}
	return o
}

func (m *match) observeCard(i int, viewer game.Side) Card {
	card := Card{Word: m.deal.Words[i], Found: m.found[i]}
	for k, key := range game.Sides {
		card.Marked[k] = m.marked[k][i]
		if key == viewer || m.phase == game.PhaseOver {
			card.Keys[k] = m.deal.Keys[k][i]
		}
	}
	return card
}
