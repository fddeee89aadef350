package room

import (
	"cmp"
	"math/rand/v2"

	"hushword/internal/game"
)

// Thought is a move that a computer is due to make. Nothing of it is stored: after a restart, the computer looks again.
type Thought struct {
	Seat   game.Seat
	Match  int
	Effort game.Effort // NoMove if there is none
	// Coached is set while a learner is reading what the move will be.
	Coached bool

	computer game.Computer
	seen     game.Observation
	brief    game.Brief
}

func (s *State) strength() game.Strength { return cmp.Or(s.settings.Strength, game.Steady) }

func (s *State) brief() game.Brief {
	table := s.table()
	return game.Brief{Language: s.language(), Strength: s.strength(), Members: s.members, Away: table.Away, Computers: table.Computers}
}

// Thoughts returns the moves that computers are due to make. They make none unless a person in the game is present.
func (s *State) Thoughts() (due []Thought) {
	computer := s.computer()
	watched := s.players.has(func(p *Player) bool { return s.personPlaying(p) && !s.isAway(p.Seat) })
	if computer == nil || !watched {
		return nil
	}
	table, brief := s.table(), s.brief()
	for _, seat := range table.Computers {
		t := Thought{Seat: seat, Match: s.settings.Match, computer: computer, seen: s.match.Observe(seat, table), brief: brief}
		t.brief.Asked = s.askedForPicks(s.playing(seat))
		if t.Effort = computer.Due(t.seen, t.brief); t.Effort != game.NoMove {
			if t.Coached = s.coaches(t.seen); t.Coached {
				t.brief.Ends = s.endsGame(seat)
			}
			due = append(due, t)
		}
	}
	return due
}

// endsGame returns a test of a seat's moves, which tries each on a copy of the match.
func (s *State) endsGame(seat game.Seat) func(int, game.Move) bool {
	return func(step int, move game.Move) bool {
		unused := rand.New(rand.NewPCG(0, 0)) // Whatever the trial draws is thrown away.
		events, err := s.match.Decide(game.Attempt{Seat: seat, Step: step, Move: move}, s.table(), unused)
		return err == nil && game.ApplyAll(s.match, events).Status().Over()
	}
}

// Think works the move out. It is slow, and needs no lock.
func (t Thought) Think(rng *rand.Rand) Play {
	move, step := t.computer.Move(t.seen, t.brief, rng)
	return Play{Step: step, Move: move}
}

// DecideThought is Decide for a computer's move, which meets the same checks as a person's.
func (s *State) DecideThought(t Thought, play Play, inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		if p := c.players.bySeat(t.Seat); p == nil || !p.Computer || !c.running() || t.Match != c.settings.Match {
			return game.ErrStale
		}
		return c.play(t.Seat, play)
	})
}
