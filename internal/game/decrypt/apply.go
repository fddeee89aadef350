package decrypt

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// The phases before game.PhaseOver.
const (
	PhaseClues     = "clues"
	PhaseIntercept = "intercept"
	PhaseDecode    = "decode"
)

// RevealSeconds is how long a screen takes to play a reveal, rounded up.
const RevealSeconds = 6

type match struct {
	members  []game.Member
	teams    [2]team
	together bool
	language string

	phase       string
	step        int
	turnBeganAt int // a step
	now         turn
	ahead       turn // the round's second, while it is written during the first
	past        []Turn
	codes       int // how many have been drawn
	slips       int // how many times an Encryptor has been asked for clues
	clued       int // the highest LastClued so far
	outcome     game.Outcome
	naming      bool
	namedLast   game.Side
	winner      game.Side
}

type team struct {
	keywords          [Keywords]string
	interceptions     int
	miscommunications int
	named             *Named
	queue             []game.Seat // the members, in the order in which they will give clues

	picked      []Picked // the latest to change comes last
	draft       Code
	suggestions []Suggested
	notes       [Keywords]string

	picks, notesMade int // for their limits; picks are counted anew each turn
}

// turn is one that has not been revealed.
type turn struct {
	team game.Side
	CodeDrawn
	draw, slip int       // the match's counts of codes and slips when it got its own
	kept       [3]string // clues that are sealed, or were taken back
	sealed     bool
	unsealed   int // how many times
	clues      [3]string
	cluedAt    int
	standIn    bool // a computer wrote the clues, or sealed them, for the Encryptor
	intercept  Code
	listener   game.Actor // who sent the interception
	timeUp     bool       // on the interception
	replaced   game.Seat  // the Encryptor before this one, if the turn has changed hands
}

// Turn is a turn whose code has been revealed, so that all of it is public.
type Turn struct {
	Team        game.Side
	Encryptor   game.Actor
	Code        Code
	Clues       [3]string
	Intercept   Code // all zeros if there was no attempt
	TimeUp      bool // the clock ended the interception
	InterceptBy game.Actor
	RevealedAt  int // the step that the reveal led to
	Revealed
}

// AnswerBy returns who sent the team's own answer.
func (t *Turn) AnswerBy() game.Actor { return game.Actor{Seat: t.By, StandIn: t.StandIn} }

func (t turn) writer() game.Actor { return game.Actor{Seat: t.Encryptor, StandIn: t.standIn} }

func (t turn) public(revealed Revealed, step int) Turn {
	return Turn{t.team, t.writer(), t.Code, t.clues, t.intercept, t.timeUp, t.listener, step, revealed}
}

func (m *match) Apply(event game.Event) game.Match { return m.after(event) }

// after returns a copy of the match with these events applied.
func (m *match) after(events ...game.Event) *match {
	next := *m
	for _, event := range events {
		next.apply(event)
	}
	return &next
}

func (m *match) apply(event game.Event) {
	// The huddle, writing ahead, naming and the coming and going of players leave the step
	// alone, so they never make anyone else's half-made move stale.
	switch e := event.(type) {
	case Drafted:
		m.team(e.Team).pick(e)
	case DrawnAhead:
		m.ahead.team = e.Team
		m.show(&m.ahead, e.CodeDrawn)
	case Sealed:
		m.ahead.kept, m.ahead.sealed, m.ahead.standIn = e.Clues, true, e.StandIn
	case Unsealed:
		m.slips++
		m.ahead.sealed, m.ahead.slip = false, m.slips
		m.ahead.unsealed++
	case Suggested:
		m.team(e.Team).suggestions = game.Append(m.team(e.Team).suggestions, e)
	case Noted:
		m.team(e.Team).notes[e.Column-1] = e.Text
		m.team(e.Team).notesMade++
	case Named:
		m.team(e.Team).named, m.namedLast = &e, e.Team
	case Joined:
		m.add(e.Member)
	case Left:
		m.members = slices.DeleteFunc(slices.Clone(m.members), func(p game.Member) bool { return p.Seat == e.Seat })
		m.orderQueues()
	default:
		m.play(event)
		m.step++
	}
}

func (m *match) play(event game.Event) {
	switch e := event.(type) {
	case Dealt:
		m.clued, m.together, m.language = e.LastClued, e.Together, e.Language
		m.add(e.Members...)
		m.teams[0].keywords, m.teams[1].keywords = e.Keywords[0], e.Keywords[1]
	case TurnBegan:
		m.now, m.phase = turn{team: e.Team}, PhaseClues
		if m.ahead.team == e.Team {
			m.now, m.ahead = m.ahead, turn{}
		}
		m.turnBeganAt = m.step + 1
		m.teams[0].clearTable()
		m.teams[1].clearTable()
	case CodeDrawn:
		m.show(&m.now, e)
	case Clued:
		m.now.clues, m.now.standIn, m.phase = e.Clues, e.StandIn, PhaseDecode
		m.now.cluedAt = m.step + 1
		if e.Open {
			m.phase = PhaseIntercept
		}
		m.clued++
		m.members = slices.Clone(m.members)
		for i := range m.members {
			if m.members[i].Seat == m.now.Encryptor {
				m.members[i].LastClued = m.clued
			}
		}
		m.orderQueues()
	case Intercepted:
		m.now.intercept, m.now.timeUp, m.phase = e.Answer, e.TimeUp || !e.Answer.Complete(), PhaseDecode
		m.now.listener = game.Actor{Seat: e.By, StandIn: e.StandIn}
	case Revealed:
		if e.Interception {
			m.team(m.now.team.Other()).interceptions++
		}
		if e.Miscommunication {
			m.team(m.now.team).miscommunications++
		}
		m.past = game.Append(m.past, m.now.public(e, m.step+1))
		m.now = turn{}
	case Finished:
		m.outcome, m.winner, m.phase = e.Outcome, e.Winner, game.PhaseOver
		m.naming = e.Naming
	}
}

// show gives a turn to an Encryptor, who starts afresh.
func (m *match) show(t *turn, drawn CodeDrawn) {
	m.codes++
	m.slips++
	*t = turn{team: t.team, CodeDrawn: drawn, draw: m.codes, slip: m.slips, replaced: cmp.Or(t.Encryptor, t.replaced)}
}

func (m *match) add(members ...game.Member) {
	m.members = game.Append(m.members, members...)
	for _, p := range members {
		m.clued = max(m.clued, p.LastClued)
	}
	m.orderQueues()
}

// orderQueues puts first whoever has gone longest without giving clues, then the earliest to join.
func (m *match) orderQueues() {
	members := slices.Clone(m.members)
	slices.SortFunc(members, func(a, b game.Member) int {
		return cmp.Or(cmp.Compare(a.LastClued, b.LastClued), cmp.Compare(a.Joined, b.Joined))
	})
	m.teams[0].queue, m.teams[1].queue = nil, nil
	for _, member := range members {
		team := m.team(member.Side)
		team.queue = append(team.queue, member.Seat)
	}
}

func (m *match) team(side game.Side) *team { return &m.teams[side-1] }

func (m *match) Status() game.Status {
	s := game.Status{Phase: m.phase, Begun: len(m.past) > 0 || m.now.clues[0] != "" || m.ahead.sealed, Outcome: m.outcome, Winner: m.winner}
	s.Writing, s.Step = m.phase == PhaseClues, m.step
	if !s.Over() && !m.held() {
		s.Timed = m.step
	}
	// Sealed clues come out with the last turn's reveal, which lies over their first answer.
	if m.answering() != 0 && m.now.sealed && m.step == m.now.cluedAt {
		s.Covered = RevealSeconds
	}
	return s
}

func (m *match) Members() []game.Member { return m.members }

func (m *match) Secret(seat game.Seat) int {
	if t := m.turnOf(seat); t != nil {
		return t.draw
	}
	return 0
}

// turnOf returns the unrevealed turn whose Encryptor a player is, or nil.
func (m *match) turnOf(seat game.Seat) *turn {
	switch seat {
	case "":
	case m.now.Encryptor:
		return &m.now
	case m.ahead.Encryptor:
		return &m.ahead
	}
	return nil
}

// knowsCode reports whether a player has been shown this turn's code, in any seat.
func (m *match) knowsCode(seat game.Seat, table game.Table) bool {
	return seat != "" && (seat == m.now.Encryptor || table.Seen[seat] == m.now.draw)
}

// missing returns how many more a team needs to have two present.
func (m *match) missing(side game.Side, table game.Table) int {
	missing := minTeam
	for _, seat := range m.team(side).queue {
		if !table.IsAway(seat) {
			missing--
		}
	}
	return max(0, missing)
}

// held reports whether a new turn must wait because a team has lost too many members.
// A turn whose clues are out goes on.
func (m *match) held() bool {
	return m.phase == PhaseClues && min(len(m.teams[0].queue), len(m.teams[1].queue)) < minTeam
}

// answering is the team whose answer is due, or 0.
func (m *match) answering() game.Side {
	switch m.phase {
	case PhaseIntercept:
		return m.now.team.Other()
	case PhaseDecode:
		return m.now.team
	}
	return 0
}
