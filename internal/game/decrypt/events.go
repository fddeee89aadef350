package decrypt

import "hushword/internal/game"

// Dealt begins a match.
type Dealt struct {
	Members  []game.Member       `json:"members"`
	Keywords [2][Keywords]string `json:"keywords"`
	// LastClued is where the room's count of clue givers stood.
	LastClued int  `json:"lastClued,omitempty"`
	Together  bool `json:"together,omitempty"` // both Encryptors write at once
	// Language is that of the keywords. It is empty before format 5.
	Language string `json:"language,omitempty"`
}

// TurnBegan opens a team's turn, with the code that was drawn ahead for it if there is one.
type TurnBegan struct {
	Team game.Side `json:"team"`
}

// CodeDrawn shows a fresh code to an Encryptor, and takes any earlier one away.
// It has no Encryptor while the team has no members.
type CodeDrawn struct {
	Encryptor game.Seat `json:"encryptor"`
	Code      Code      `json:"code"`
}

// DrawnAhead is CodeDrawn for a round's second turn, while the first is in play.
type DrawnAhead struct {
	Team game.Side `json:"team"`
	CodeDrawn
}

// Sealed is the clues for a code that was drawn ahead. Only their writer sees them.
type Sealed struct {
	Clues   [3]string `json:"clues"`
	StandIn bool      `json:"standIn,omitempty"` // a computer made the move for the seat's owner, here and in the other events
}

// Unsealed takes sealed clues back, to be changed.
type Unsealed struct{}

// Clued is the Encryptor's three clues. Open says that the other team answers first.
type Clued struct {
	Clues   [3]string `json:"clues"`
	Open    bool      `json:"open"`
	StandIn bool      `json:"standIn,omitempty"`
}

// Intercepted is the other team's answer, which is all zeros if they made no attempt.
type Intercepted struct {
	Answer  Code      `json:"answer"`
	TimeUp  bool      `json:"timeUp,omitempty"` // the clock sent it
	By      game.Seat `json:"by,omitempty"`
	StandIn bool      `json:"standIn,omitempty"`
}

// Revealed closes a turn. Answer is the team's own, all zeros if a second
// interception ended the game before it.
type Revealed struct {
	Answer           Code      `json:"answer"`
	Interception     bool      `json:"interception"`
	Miscommunication bool      `json:"miscommunication"`
	By               game.Seat `json:"by,omitempty"` // who sent the answer
	StandIn          bool      `json:"standIn,omitempty"`
}

// Joined adds a latecomer.
type Joined struct {
	Member game.Member `json:"member"`
}

// Left takes a player out for good.
type Left struct {
	Seat game.Seat `json:"seat"`
}

// Finished ends the match.
type Finished struct {
	Outcome game.Outcome `json:"outcome"`
	Winner  game.Side    `json:"winner"`
	Naming  bool         `json:"naming,omitempty"` // each team's keywords stay covered until the other has tried to name them
}

// Named is a team's try at the other's keywords.
type Named struct {
	Team    game.Side        `json:"team"`
	Guesses [Keywords]string `json:"guesses"`
	Right   [Keywords]bool   `json:"right"`
}

// Drafted is one member's picks, and the team's draft that follows from everyone's.
// Before format 4 it had the draft alone.
type Drafted struct {
	Team  game.Side `json:"team"`
	Draft Code      `json:"draft"`
	Seat  game.Seat `json:"seat,omitempty"`
	Picks Code      `json:"picks,omitzero"`
}

// Suggested is a computer's picks for this turn, which do not count towards the draft.
type Suggested struct {
	Team game.Side `json:"team"`
	Seat game.Seat `json:"seat"`
	Code Code      `json:"code"`
}

// Noted is a team's note on one of the opponents' columns.
type Noted struct {
	Team   game.Side `json:"team"`
	Column int       `json:"column"`
	Text   string    `json:"text"`
}

// Kind names the event in storage.
func (Dealt) Kind() string { return "dealt" }

// Kind names the event in storage.
func (TurnBegan) Kind() string { return "turn-began" }

// Kind names the event in storage.
func (CodeDrawn) Kind() string { return "code-drawn" }

// Kind names the event in storage.
func (Clued) Kind() string { return "clued" }

// Kind names the event in storage.
func (Intercepted) Kind() string { return "intercepted" }

// Kind names the event in storage.
func (Revealed) Kind() string { return "revealed" }

// Kind names the event in storage.
func (Joined) Kind() string { return "joined" }

// Kind names the event in storage.
func (Left) Kind() string { return "left" }

// Kind names the event in storage.
func (Finished) Kind() string { return "finished" }

// Kind names the event in storage.
func (Drafted) Kind() string { return "drafted" }

// Kind names the event in storage.
func (Noted) Kind() string { return "noted" }

// Kind names the event in storage.
func (Suggested) Kind() string { return "suggested" }

// Kind names the event in storage.
func (DrawnAhead) Kind() string { return "drawn-ahead" }

// Kind names the event in storage.
func (Sealed) Kind() string { return "sealed" }

// Kind names the event in storage.
func (Unsealed) Kind() string { return "unsealed" }

// Kind names the event in storage.
func (Named) Kind() string { return "named" }

// Chatter marks the event as private talk.
func (Suggested) Chatter() {}

// Chatter marks the event as private talk.
func (Drafted) Chatter() {}

// Chatter marks the event as private talk.
func (Noted) Chatter() {}
