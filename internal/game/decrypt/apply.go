package decrypt

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

const (
	phaseClues     = "clues"
	phaseIntercept = "intercept"
	phaseDecode    = "decode"
)

type match struct {
	members []game.Member
	teams   [2]team

	phase   string
	step    int
	now     turn
	past    []turn // revealed
	codes   int    // how many have been drawn, which also identifies the latest
	clock   int    // the highest LastClued so far
	outcome game.Outcome
	winner  game.Side
}

type team struct {
	keywords          [keywords]string
	interceptions     int
	miscommunications int

	draft Code
	notes [keywords]string
	chat  []Said
}

type turn struct {
	team game.Side
	CodeDrawn
	clues     [3]string
	intercept Code
	Revealed
}

func (m match) Apply(event game.Event) game.Match {
	// The huddle and the coming and going of players leave the step alone, so
	// they never make a half-written clue stale.
	switch e := event.(type) {
	case Drafted:
		m.team(e.Team).draft = e.Draft
	case Said:
		m.team(e.Team).chat = game.Append(m.team(e.Team).chat, e)
	case Noted:
		m.team(e.Team).notes[e.Column-1] = e.Text
	case Joined:
		m.add(e.Member)
	case Left:
		m.members = slices.DeleteFunc(slices.Clone(m.members), func(p game.Member) bool { return p.Seat == e.Seat })
	default:
		m.play(event)
		m.step++
	}
	return m
}

func (m *match) play(event game.Event) {
	switch e := event.(type) {
	case Dealt:
		m.clock = e.LastClued
		m.add(e.Members...)
		m.teams[0].keywords, m.teams[1].keywords = e.Keywords[0], e.Keywords[1]
	case TurnBegan:
		m.now, m.phase = turn{team: e.Team}, phaseClues
		m.teams[0].draft, m.teams[1].draft = Code{}, Code{}
	case CodeDrawn:
		m.now.CodeDrawn = e
		m.codes++
	case Clued:
		m.now.clues, m.phase = e.Clues, phaseDecode
		if e.Open {
			m.phase = phaseIntercept
		}
		m.clock++
		m.members = slices.Clone(m.members)
		for i := range m.members {
			if m.members[i].Seat == m.now.Encryptor {
				m.members[i].LastClued = m.clock
			}
		}
	case Intercepted:
		m.now.intercept, m.phase = e.Answer, phaseDecode
	case Revealed:
		if e.Interception {
			m.team(m.now.team.Other()).interceptions++
		}
		if e.Miscommunication {
			m.team(m.now.team).miscommunications++
		}
		m.now.Revealed = e
		m.past, m.now = game.Append(m.past, m.now), turn{}
	case Finished:
		m.outcome, m.winner, m.phase = e.Outcome, e.Winner, game.PhaseOver
	}
}

func (m *match) add(members ...game.Member) {
	m.members = game.Append(m.members, members...)
	for _, p := range members {
		m.clock = max(m.clock, p.LastClued)
	}
}

func (m *match) after(events ...game.Event) *match {
	next, _ := game.ApplyAll(*m, events).(match)
	return &next
}

func (m *match) team(side game.Side) *team { return &m.teams[side-1] }

func (m match) Status() game.Status {
	s := game.Status{Phase: m.phase, Begun: len(m.past) > 0 || m.now.clues[0] != "", Outcome: m.outcome, Winner: m.winner}
	if !s.Over() && !m.held() {
		s.Timed = m.step
	}
	return s
}

func (m match) Members() []game.Member { return m.members }

func (m match) Secret(seat game.Seat) int {
	if seat != "" && seat == m.now.Encryptor {
		return m.codes
	}
	return 0
}

// knowsCode reports whether a player has been shown this turn's code, in any seat.
func (m *match) knowsCode(seat game.Seat, table game.Table) bool {
	return seat != "" && (seat == m.now.Encryptor || table.Seen(seat) == m.codes)
}

// queue returns a team in the order in which they will give clues.
func (m *match) queue(side game.Side) []game.Seat {
	members := slices.DeleteFunc(slices.Clone(m.members), func(p game.Member) bool { return p.Side != side })
	slices.SortFunc(members, func(a, b game.Member) int {
		return cmp.Or(cmp.Compare(a.LastClued, b.LastClued), cmp.Compare(a.Joined, b.Joined))
	})
	seats := make([]game.Seat, len(members))
	for i, p := range members {
		seats[i] = p.Seat
	}
	return seats
}

// held reports whether a new turn must wait because a team has lost too many members.
// A turn whose clues are out goes on.
func (m *match) held() bool {
	var size [2]int
	for _, p := range m.members {
		size[p.Side-1]++
	}
	return m.phase == phaseClues && min(size[0], size[1]) < minTeam
}

// answering is the team whose answer is due, or 0.
func (m *match) answering() game.Side {
	switch m.phase {
	case phaseIntercept:
		return m.now.team.Other()
	case phaseDecode:
		return m.now.team
	}
	return 0
}
