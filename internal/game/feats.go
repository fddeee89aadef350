package game

// Feat is a figure from a finished match that may stand as a room's record.
type Feat struct {
	ID     string // the record, which is one of this game's own
	N      int
	Fewest bool // the lowest figure holds the record, and otherwise the highest
	// One player's feat has By, a team's has Side, and one of all the partners has neither.
	By   Actor
	Side Side
}

// Scored is a match that has more to tell a room's standings than who won.
type Scored interface {
	// Feats returns the best that was done towards each of the game's records.
	Feats() []Feat
	// Actors returns who gave each clue and each answer, in order.
	Actors() []Actor
}

// Challenging is a match that partners who have won it can play again with less. Their best is that of its one Feat with Fewest.
type Challenging interface {
	Scored
	// Harder returns the change of options for that game, and the figure to announce it by. It is nil and 0 if there is none.
	Harder() (change Options, n int)
}
