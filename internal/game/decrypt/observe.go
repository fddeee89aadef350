package decrypt

import (
	"slices"

	"hushword/internal/game"
)

// Observation is what one seat knows of a match. Its slices are shared, and must not be changed.
type Observation struct {
	game.Status
	Language string // of the words

	Seat game.Seat
	Side game.Side // 0 for a spectator

	Teams      [2]Team
	Past       []Turn
	Now        Current   // zero once the game is over
	Unfinished Turn      // the turn that the game was ended in, if its clues were out
	Unread     Turn      // the one after it, if the game ended with its clues sealed
	NamedLast  game.Side // the team whose naming is the latest news
	Ahead      Ahead
	Writing    Writing

	Huddle Huddle // the viewer's team's; only its notes outlast the game
	May    May

	Waiting []game.Seat
	Need    Need
}

// Team is one team as the viewer knows it.
type Team struct {
	Keywords          [Keywords]string // empty unless they are the viewer's own, or have been uncovered
	Naming            Naming           // of the other team's keywords
	Interceptions     int
	Miscommunications int
	Next              game.Seat // its next Encryptor
}

// Current is the turn in play.
type Current struct {
	Team        game.Side
	Encryptor   game.Seat
	Draw        int        // counts the codes drawn, so it tells this turn's from any other
	Code        Code       // the Encryptor's alone
	KnowsCode   bool       // the viewer has been shown it, in this seat or another
	Clues       [3]string  // once they are sent
	Writer      game.Actor // who wrote them
	BeganAt     int        // the step at which it began
	CluedAt     int        // the step that they led to
	WasSealed   bool       // they were read out as the last turn was revealed
	Answering   game.Side
	Intercept   Code // the opponents' answer, but not whether it is right
	InterceptBy game.Actor
	TimeUp      bool      // the clock ended the interception
	Replaced    game.Seat // the Encryptor before this one, if the turn has changed hands
	Held        bool      // the turn cannot begin until each team has two members
}

// Ahead is the round's second turn, while it is written during the first. All of it is public.
type Ahead struct {
	Encryptor game.Seat
	Sealed    bool
	Writer    game.Actor // who sealed the clues
}

// Writing is the viewer's part in their team's clues, be they for this turn or the one ahead.
type Writing struct {
	Step int

	Code Code // if the viewer is the Encryptor
	Draw int
	Kept [3]string // the clues that they have sealed, or taken back

	Absent, StandIn game.Seat // whose turn the viewer may pass on, and to whom
}

// Huddle is a team's private place to think.
type Huddle struct {
	// These three last while the viewer may pick.
	Picks       []Picked
	Draft       Code // what most have picked, which a clock would send
	Suggestions []Suggested

	Notes [Keywords]string // on the opponents' columns
}

// May is the moves that are open to the viewer.
type May struct{ GiveClues, Unseal, Answer, Draft, Pass, Note, Name bool }

// Need is who is missing, when play cannot go on without them.
type Need struct {
	Team game.Side // 0 if nobody is
	// Players is how many more must be present. If none, the team needs someone who has not seen the code.
	Players int
}

// Awaited returns the seats that the game is waiting for.
func (o *Observation) Awaited() []game.Seat { return o.Waiting }

// Taught is true after two rounds, in which a learner decodes, watches, writes clues and intercepts.
func (o *Observation) Taught() bool { return o.Over() || o.Round() > 2 }

// Round counts from 1.
func (o *Observation) Round() int { return len(o.Past)/len(game.Sides) + 1 }

func (m *match) Observe(seat game.Seat, table game.Table) game.Observation {
	side := game.SideOf(m.members, seat)
	o := &Observation{Status: m.Status(), Language: m.language, Side: side, Past: m.past}
	for i, of := range game.Sides {
		o.Teams[i] = m.observeTeam(of, side, table)
	}
	if side != 0 {
		o.Seat, o.Huddle.Notes = seat, m.team(side).notes
	}
	if o.Over() {
		o.NamedLast, o.May.Name = m.namedLast, side != 0 && m.mayName(side, table)
		if m.now.clues[0] != "" {
			o.Unfinished = m.now.public(Revealed{}, 0)
		}
		if t := m.ahead; t.sealed {
			o.Unread = Turn{Team: t.team, Encryptor: t.writer(), Code: t.Code, Clues: t.kept}
		}
		return o
	}
	o.Ahead = Ahead{m.ahead.Encryptor, m.ahead.sealed, m.ahead.writer()}
	o.Now = Current{
		Team: m.now.team, Encryptor: m.now.Encryptor, Draw: m.now.draw, Clues: m.now.clues, Writer: m.now.writer(), WasSealed: m.now.sealed,
		Answering: m.answering(), Intercept: m.now.intercept, TimeUp: m.now.timeUp, Replaced: m.now.replaced, Held: m.held(),
		BeganAt: m.turnBeganAt, CluedAt: m.now.cluedAt, InterceptBy: m.now.listener,
	}
	o.Waiting = m.waiting(table)
	o.Need = m.need(o.Waiting, table)
	if side != 0 {
		m.observeAsMember(o, table)
	}
	return o
}

func (m *match) observeTeam(of, viewer game.Side, table game.Table) Team {
	own, over := m.team(of), m.phase == game.PhaseOver
	team := Team{Interceptions: own.interceptions, Miscommunications: own.miscommunications}
	if over {
		team.Naming = m.observeNaming(of, table)
	}
	if of == viewer || over && !m.mayName(of.Other(), table) {
		team.Keywords = own.keywords
	}
	if next := slices.IndexFunc(own.queue, func(seat game.Seat) bool { return seat != m.now.Encryptor }); next >= 0 && !over {
		team.Next = own.queue[next]
	}
	if of == m.ahead.team && !over {
		team.Next = m.ahead.Encryptor
	}
	return team
}

// observeAsMember adds what only a member of a team knows, and may do, in a running game.
func (m *match) observeAsMember(o *Observation, table game.Table) {
	team := m.team(o.Side)
	o.Now.KnowsCode = m.knowsCode(o.Seat, table)
	o.May.Note = m.Silenced(o.Seat, table) == nil
	if o.Seat == m.now.Encryptor {
		o.Now.Code = m.now.Code
	}
	if m.mayDraft(o.Side) && !o.Now.KnowsCode {
		o.Huddle.Picks, o.Huddle.Draft, o.Huddle.Suggestions = team.picked, team.draft, team.suggestions
		o.May.Draft, o.May.Answer = true, o.Side == m.answering()
	}
	o.Writing.Step = m.writingStep(o.Side)
	if own := m.turnOf(o.Seat); own != nil {
		o.Writing.Code, o.Writing.Draw, o.Writing.Kept = own.Code, own.draw, own.kept
		o.May.GiveClues, o.May.Unseal = own == m.unwritten(o.Side) && !m.held(), m.mayUnseal(o.Seat)
	} else if standIn := m.standIn(o.Side, table); standIn != "" {
		o.Writing.Absent, o.Writing.StandIn, o.May.Pass = m.unwritten(o.Side).Encryptor, standIn, true
	}
}

func (m *match) waiting(table game.Table) []game.Seat {
	switch {
	case m.phase == game.PhaseOver, m.held():
		return nil
	case m.phase == PhaseClues:
		return []game.Seat{m.now.Encryptor}
	}
	return slices.DeleteFunc(slices.Clone(m.team(m.answering()).queue), func(seat game.Seat) bool { return m.knowsCode(seat, table) })
}

func (m *match) need(waiting []game.Seat, table game.Table) Need {
	for _, side := range [...]game.Side{m.now.team, m.now.team.Other()} {
		if missing := m.missing(side, table); missing > 0 {
			return Need{side, missing}
		}
	}
	if len(waiting) == 0 {
		return Need{Team: m.answering()}
	}
	return Need{}
}

func (m *match) ShortHanded(table game.Table) bool {
	return m.phase != game.PhaseOver && m.need(m.waiting(table), table) != Need{}
}
