package game

// Status is the public summary of a match that its room acts on.
type Status struct {
	Phase   string
	Begun   bool // the first clue has been given
	Outcome Outcome
	Winner  Side   // set when one team beat the other
	LostOn  string // what partners met that lost them the game, as the name of its picture
	// Timed changes whenever a fresh clock is due, and is 0 while none runs.
	Timed   int
	Writing bool // the clock that is due is for writing clues, and not for answering
	// Covered is for how many seconds a moment hides the beginning of the step, which its clock allows for.
	Covered int
	Step    int // grows with every public move until the end
}

// PhaseOver is the last phase of every game.
const PhaseOver = "over"

// Over reports whether the match has ended.
func (s Status) Over() bool { return s.Phase == PhaseOver }

// Outcome is how a match ended.
type Outcome string

// The outcomes. In a team game's Status, Won goes with a Winner.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"
	Draw  Outcome = "draw"
	Ended Outcome = "ended"
)

// For returns the outcome as a side sees it. Someone on neither of two teams
// has not won or lost.
func (s Status) For(side Side) Outcome {
	switch {
	case s.Winner == 0, s.Winner == side:
		return s.Outcome
	case side == 0:
		return ""
	}
	return Lost
}
