package decrypt

import (
	"slices"

	"hushword/internal/game"
)

// Observation is what one seat knows of a match. Its slices are shared, and must not be changed.
type Observation struct {
	game.Status
	Seat game.Seat
	Side game.Side // 0 for a spectator
	Step int

	Teams      [2]Team
	Past       []Turn
	Now        Current // zero once the game is over
	Unfinished Turn    // the turn that the game was ended in, if its clues were out

	Huddle Huddle // the viewer's team's; only its notes outlast the game
	May    May

	Waiting []game.Seat
	Need    Need
}

// Team is one team as the viewer knows it.
type Team struct {
	Keywords          [Keywords]string // empty unless they are the viewer's own, or the game is over
	Interceptions     int
	Miscommunications int
	Next              game.Seat // its next Encryptor
}

// Current is the turn in play.
type Current struct {
	Team      game.Side
	Encryptor game.Seat
	Draw      int       // counts the codes drawn, so it tells this turn's from any other
	Code      Code      // the Encryptor's alone
	KnowsCode bool      // the viewer has been shown it, in this seat or another
	Clues     [3]string // once they are sent
	Answering game.Side
	Intercept Code      // the opponents' answer, but not whether it is right
	TimeUp    bool      // the clock ended the interception
	Replaced  game.Seat // the Encryptor before this one, if the turn has changed hands
	Held      bool      // the turn cannot begin until each team has two members
	StandIn   game.Seat // who would take the turn if the viewer passed it on
}

// Huddle is a team's private place to think.
type Huddle struct {
	Draft       Code             // while the viewer may change it
	Suggestions []Suggested      // for as long as the Draft
	Notes       [Keywords]string // on the opponents' columns
	Chat        []Said
	Spoken      int // how many of the lines are the viewer's
}

// May is the moves that are open to the viewer. Talk stands for Say and Note.
type May struct{ GiveClues, Answer, Draft, Pass, Talk bool }

// Need is who is missing, when play cannot go on without them.
type Need struct {
	Team game.Side // 0 if nobody is
	// Players is how many more must be present. If none, the team needs someone who has not seen the code.
	Players int
}

// Awaited returns the seats that the game is waiting for.
func (o *Observation) Awaited() []game.Seat { return o.Waiting }

// Round counts from 1.
func (o *Observation) Round() int { return len(o.Past)/len(game.Sides) + 1 }

func (m *match) Observe(seat game.Seat, table game.Table) game.Observation {
	side := game.SideOf(m.members, seat)
	o := &Observation{Status: m.Status(), Side: side, Step: m.step, Past: m.past}
	for i, of := range game.Sides {
		o.Teams[i] = m.observeTeam(of, side)
	}
	if side != 0 {
		o.Seat, o.Huddle.Notes = seat, m.team(side).notes
	}
	if o.Over() {
		if m.now.clues[0] != "" {
			o.Unfinished = m.now.public(Revealed{})
		}
		return o
	}
	o.Now = Current{
		Team: m.now.team, Encryptor: m.now.Encryptor, Draw: m.codes, Clues: m.now.clues,
		Answering: m.answering(), Intercept: m.now.intercept, TimeUp: m.now.timeUp, Replaced: m.now.replaced, Held: m.held(),
	}
	o.Waiting = m.waiting(table)
	o.Need = m.need(o.Waiting, table)
	if side != 0 {
		m.observeAsMember(o, table)
	}
	return o
}

func (m *match) observeTeam(of, viewer game.Side) Team {
	own, over := m.team(of), m.phase == game.PhaseOver
	team := Team{Interceptions: own.interceptions, Miscommunications: own.miscommunications}
	if of == viewer || over {
		team.Keywords = own.keywords
	}
	if next := slices.IndexFunc(own.queue, func(seat game.Seat) bool { return seat != m.now.Encryptor }); next >= 0 && !over {
		team.Next = own.queue[next]
	}
	return team
}

// observeAsMember adds what only a member of a team knows, and may do, in a running game.
func (m *match) observeAsMember(o *Observation, table game.Table) {
	team := m.team(o.Side)
	o.Now.KnowsCode = m.knowsCode(o.Seat, table)
	o.May.Talk = !o.Now.KnowsCode
	o.Huddle.Chat = team.chat
	for i := range team.chat {
		if team.chat[i].Seat == o.Seat {
			o.Huddle.Spoken++
		}
	}
	switch {
	case o.Seat == m.now.Encryptor:
		o.Now.Code = m.now.Code
		o.May.GiveClues = m.phase == PhaseClues && !m.held()
	case m.phase == PhaseClues && o.Side == m.now.team:
		o.Now.StandIn = m.standIn(table)
		o.May.Pass = o.Now.StandIn != ""
	case m.mayDraft(o.Side) && !o.Now.KnowsCode:
		o.Huddle.Draft, o.Huddle.Suggestions = team.draft, team.suggestions
		o.May.Draft, o.May.Answer = true, o.Side == m.answering()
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
