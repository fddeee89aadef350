package room

import (
	"math/rand/v2"

	"hushword/internal/game"
	"hushword/internal/words"
)

// Lesson marks a room in which one person learns a game from computers, by its real rules.
type Lesson struct {
	On   bool   `json:"on"`
	From Origin `json:"from,omitzero"`
}

// Origin is the room that a learner has stepped out of.
type Origin struct {
	Code  string `json:"code"`
	Match int    `json:"match"` // its latest deal at the time
}

// StartLesson deals a new room's first game as a lesson. Everyone gets the same deal, from the easiest words.
type StartLesson struct{ From Origin }

func (StartLesson) rule() rule { return StartAlone{}.rule() }

func (cmd StartLesson) apply(c *change) error {
	c.settings.Lesson, c.settings.Packs = Lesson{true, cmd.From}, []string{words.Easy}
	c.me.LastClued = 1 // A teammate gives clues first, so that the learner has read some before writing any.
	c.Rand = rand.New(rand.NewPCG(lessonSeed, 0))
	return StartAlone{}.apply(c)
}

// lessonSeed deals a first code that is out of order, as most are.
const lessonSeed = 3

func (s *State) lesson() Lesson { return s.settings.Lesson }

func (s *State) coaches(seen game.Observation) bool {
	teaching, ok := seen.(game.Teaching)
	return ok && s.lesson().On && !teaching.Taught()
}

// Origin returns where this room's learner came from. It is zero for any other room.
func (s *State) Origin() Origin { return s.settings.Lesson.From }

// AsOrigin describes the room for a lesson that somebody is stepping out to.
func (s *State) AsOrigin(code string) Origin { return Origin{code, s.settings.Match} }

// CallsBack reports whether the room has dealt a game since the caller stepped out of it, whether or not they have a seat in that game.
func (s *State) CallsBack(from Origin, caller Caller) bool {
	return s.settings.Match != from.Match && s.bySession(caller.session) != nil
}

// ComeBack tells a learner who has been called back why their lesson has stopped.
type ComeBack struct{}

func (ComeBack) rule() rule { return rule{who: forPlayers, when: always} }

func (ComeBack) apply(c *change) error {
	c.tell(c.caller.session, CalledBack)
	return nil
}
