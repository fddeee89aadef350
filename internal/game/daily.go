package game

// Score is how a daily board went. It is stored as JSON, and outlasts the match's events.
type Score struct {
	Won    bool        `json:"won"`
	Tokens int         `json:"tokens"` // at the start
	Agents int         `json:"agents"` // to be found
	Turns  []ScoreTurn `json:"turns"`
}

// ScoreTurn is one turn of a Score. Only its clue could spoil the board for someone else.
type ScoreTurn struct {
	Clue        string `json:"clue,omitempty"` // the player's own; empty in the computer's turns
	Number      int    `json:"number,omitempty"`
	Found       int    `json:"found"`
	Miss        string `json:"miss,omitempty"` // the card that ended the turn: "bystander" or "assassin"
	SuddenDeath bool   `json:"suddenDeath,omitempty"`
}

// Found counts the agents that were found.
func (s Score) Found() (agents int) {
	for _, turn := range s.Turns {
		agents += turn.Found
	}
	return agents
}

// Spent counts the tokens that were spent. Sudden death takes none.
func (s Score) Spent() int { return min(len(s.Turns), s.Tokens) }
