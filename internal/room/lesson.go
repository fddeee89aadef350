package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// Lesson is what a room in which one person learns a game stores of that.
type Lesson struct {
	From Origin `json:"from,omitzero"`
}

// Origin is the room that a learner has stepped out of.
type Origin struct {
	Code  string `json:"code"`
	Match int    `json:"match"` // its latest deal at the time
}

// coaches reports whether the coach still has something to explain.
func (s *State) coaches(seen game.Observation) bool {
	teaching, ok := seen.(game.Teaching)
	return ok && s.kind().Coached && !teaching.Taught()
}

// Origin returns where this room's learner came from. It is zero for any other room.
func (s *State) Origin() Origin { return s.settings.Lesson.From }

// AsOrigin describes the room for a lesson that somebody is stepping out to.
func (s *State) AsOrigin(code string) Origin { return Origin{code, s.settings.Match} }

// WaitsFor reports whether the caller is in a room that is between games, and in which somebody else is present.
func (s *State) WaitsFor(caller access.Caller) bool {
	me := s.asker(caller).me
	return me != nil && !s.running() && s.players.has(func(p *Player) bool { return p != me && isPerson(p) && !s.isAway(p.Seat) })
}

// CallsBack reports whether the room has dealt a game since the caller stepped out of it, whether or not they have a seat in that game.
func (s *State) CallsBack(from Origin, caller access.Caller) bool {
	return s.settings.Match != from.Match && s.players.bySession(caller.Session()) != nil
}

// ComeBack tells a learner who has been called back why their lesson has stopped.
type ComeBack struct{}

func (ComeBack) rule() rule { return rule{who: forPlayers} }

func (ComeBack) apply(c *change) error {
	c.settings.Door = c.settings.Door.Tell(c.session(), access.CalledBack, c.Now)
	return nil
}
