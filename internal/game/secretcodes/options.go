package secretcodes

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// TokenChoices are the numbers of clue tokens that a room may play with.
var TokenChoices = [...]int{6, 7, 8, 9, 10, MaxTokens}

// MaxTokens is the most clues that a game can have.
const MaxTokens = 11

// Options are what the host chooses. In a change, zero leaves an option as it is.
type Options struct {
	Tokens int   `json:"tokens"`
	Sides  Sides `json:"sides,omitempty"` // empty is Pair
}

// Sides is how many players hold each key.
type Sides string

// The choices of sides.
const (
	Pair  Sides = "pair"
	Teams Sides = "teams"
)

// SeatsInTeams is how many can play when each key has a side of several players.
const SeatsInTeams = 12

func reseat(g *game.Game, options game.Options) {
	if o, _ := options.(Options); o.Sides == Teams {
		g.Fewest, g.MaxSide, g.Seats = 3, SeatsInTeams/2, SeatsInTeams
	}
}

// With returns these options with all that is set in change.
func (o Options) With(change game.Options) (game.Options, error) {
	wanted, ok := change.(Options)
	o.Tokens, o.Sides = cmp.Or(wanted.Tokens, o.Tokens), cmp.Or(wanted.Sides, o.Sides)
	if !ok || !slices.Contains(TokenChoices[:], o.Tokens) || !slices.Contains([]Sides{"", Pair, Teams}, o.Sides) {
		return nil, game.ErrNoSuchOption
	}
	return o, nil
}
