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
	Tokens int `json:"tokens"`
}

// With returns these options with all that is set in change.
func (o Options) With(change game.Options) (game.Options, error) {
	wanted, ok := change.(Options)
	o.Tokens = cmp.Or(wanted.Tokens, o.Tokens)
	if !ok || !slices.Contains(TokenChoices[:], o.Tokens) {
		return nil, game.ErrNoSuchOption
	}
	return o, nil
}
