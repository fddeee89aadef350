package secretcodes

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// The phases before game.PhaseOver.
const (
	PhaseClue  = "clue"
	PhaseGuess = "guess"
	PhaseHunt  = "sudden-death"
)

type match struct {
	deal     *Dealt
	seats    [2]game.Seat // who holds each key, or held it last; of a side, its first member
	members  []game.Member
	pointers [2]grid.Pointers // each side's own
	latest   grid.Latest

	found  [grid.Cards]bool
	marked [2][grid.Cards]bool // known to be a bystander on that key

	phase   string
	step    int
	tokens  int
	giver   game.Side // 0 before the first clue, which either may give
	hunter  game.Side
	turns   []Turn     // sudden death is the last, with no clue
	meant   []grid.Set // by each turn's clue
	notes   [2]Notes
	last    game.Event
	lastBy  game.Actor // who gave the clue or stopped, if that was the last thing to happen
	outcome game.Outcome
}

// Turn is a clue and what came of it. All of it is public.
type Turn struct {
	Clued               // zero for sudden death
	By       game.Actor // the giver, whose key may since have changed hands
	Guesses  []Guessed
	Guessers []game.Actor // by each guess
	Ending   Ending
	Passes   []Pass // in sudden death; of those between two guesses, only the last

	// These are the steps that the clue and each guess led to.
	Step       int
	GuessSteps []int
}

// Pass is the hunt moving across.
type Pass struct {
	After  int // how many guesses
	Hunter game.Side
	To     game.Seat  // its holder, or the first of them
	Taken  bool       // the hunter moved it
	By     game.Actor // zero if it passed by itself
}

func (m *match) Apply(event game.Event) game.Match { return m.after(event) }

// after returns a copy of the match with the event applied.
func (m *match) after(event game.Event) *match {
	next := *m
	next.apply(event)
	return &next
}

func (m *match) apply(event game.Event) {
	switch e := event.(type) {
	case Dealt:
		m.deal, m.seats, m.tokens, m.phase = &e, e.Seats, e.Tokens, PhaseClue
		if m.members = e.Members; !m.inSides() {
			m.members = []game.Member{{Seat: e.Seats[0], Side: 1}, {Seat: e.Seats[1], Side: 2}}
		}
	case grid.Pointed:
		side := m.sideOf(e.Seat)
		m.pointers[side-1] = m.pointers[side-1].With(e)
		return
	case Pencilled:
		m.notes[e.Side-1].Pencilled = e.Cards
		m.notes[e.Side-1].changes++
		return
	case Prepared:
		m.notes[e.Giver-1].Prepared = e
		m.notes[e.Giver-1].changes++
		return
	case Invited:
		m.giver = e.Giver
	case Clued:
		m.meant = game.Append(m.meant, e.Meant)
		e.Meant = 0 // The rest of it is public.
		m.notes[e.Giver-1].Prepared = Prepared{}
		m.tokens--
		m.giver, m.phase = e.Giver, PhaseGuess
		m.last, m.lastBy = e, m.actor(e.Giver, e.Seat, e.StandIn)
		m.latest = grid.Latest{Side: e.Giver, By: m.lastBy.Seat, Refusal: grid.ErrBeatenToClue, Word: e.Word}
		m.pointers[e.Giver-1] = m.pointers[e.Giver-1].Cleared()
		m.turns = game.Append(m.turns, Turn{Clued: e, By: m.lastBy, Step: m.step + 1})
	case Guessed:
		t, by := m.editTurn(), m.actor(e.Key.Other(), e.Seat, e.StandIn)
		m.latest = grid.Latest{Side: e.Key.Other(), By: by.Seat, Refusal: grid.ErrBeatenToGuess, Word: m.deal.Words[e.Card]}
		t.Guesses, m.last = game.Append(t.Guesses, e), e
		t.Guessers = game.Append(t.Guessers, by)
		t.GuessSteps = game.Append(t.GuessSteps, m.step+1)
		m.found[e.Card] = e.Role == Agent
		m.marked[e.Key-1][e.Card] = e.Role == Bystander
		for i, side := range game.Sides {
			if m.found[e.Card] || side != e.Key {
				m.pointers[i] = m.pointers[i].Without(1 << e.Card)
			}
		}
	case TurnEnded:
		m.editTurn().Ending = e.Why
		guessers := m.giver.Other()
		if e.Why == Stopped || e.Why == TimeUp {
			m.last, m.lastBy, m.latest = e, m.actor(guessers, e.Seat, e.StandIn), grid.Latest{}
		}
		if e.Why == Stopped {
			m.latest = grid.Latest{Side: guessers, By: m.lastBy.Seat, Refusal: grid.ErrBeatenToStop}
		}
		m.giver, m.phase, m.pointers[guessers-1] = e.Giver, PhaseClue, m.pointers[guessers-1].Cleared()
	case HuntPassed:
		if m.phase != PhaseHunt {
			m.turns = game.Append(m.turns, Turn{})
		} else {
			m.notePass(e)
		}
		m.hunter, m.phase = e.Hunter, PhaseHunt
	case SeatChanged, Joined, Left:
		m.changeMembers(event)
		return // Everyone else's half-made move stays good.
	case Finished:
		m.outcome, m.phase = e.Outcome, game.PhaseOver
	}
	m.step++
}

func (m *match) notePass(e HuntPassed) {
	t := m.editTurn()
	pass := Pass{After: len(t.Guesses), To: m.seats[e.Hunter-1], Hunter: e.Hunter, Taken: e.By == e.Hunter}
	if e.By != 0 {
		pass.By = m.actor(e.By, e.Seat, e.StandIn)
		m.latest = grid.Latest{Side: e.By, By: pass.By.Seat, Refusal: ErrBeatenToHunt}
	}
	earlier := slices.DeleteFunc(slices.Clone(t.Passes), func(p Pass) bool { return p.After == pass.After })
	t.Passes = slices.Concat(earlier, []Pass{pass})
}

func (m *match) editTurn() *Turn {
	m.turns = slices.Clone(m.turns)
	return &m.turns[len(m.turns)-1]
}

func (m *match) Status() game.Status {
	s := game.Status{Phase: m.phase, Begun: len(m.turns) > 0, Outcome: m.outcome}
	if guess, ok := m.last.(Guessed); ok && m.outcome == game.Lost {
		s.LostOn = string(guess.Role)
	}
	s.Writing, s.Step = m.phase == PhaseClue, m.step
	switch {
	case m.ShortHanded(game.Table{}): // No clock runs against an empty chair.
	case m.phase == PhaseClue:
		s.Timed = 2*len(m.turns) + 1
	case m.phase == PhaseGuess:
		s.Timed = 2 * len(m.turns)
	}
	return s
}

// done reports whether all of a key's agents are found.
func (m *match) done(key game.Side) bool {
	for card, role := range m.deal.Keys[key-1] {
		if role == Agent && !m.found[card] {
			return false
		}
	}
	return true
}

func (m *match) foundCount() (n int) {
	for _, found := range m.found {
		if found {
			n++
		}
	}
	return n
}

// guesser is the side that may tap a card now, or 0.
func (m *match) guesser() game.Side {
	switch m.phase {
	case PhaseGuess:
		return m.giver.Other()
	case PhaseHunt:
		return m.hunter
	}
	return 0
}

func (m *match) turn() Turn { return m.turns[len(m.turns)-1] }

// GuessesLeft is negative when the clue set no limit.
func (t Turn) GuessesLeft() int {
	if t.Number == 0 {
		return -1
	}
	return t.Number + 1 - len(t.Guesses)
}
