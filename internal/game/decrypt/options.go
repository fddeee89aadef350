package decrypt

import (
	"cmp"

	"hushword/internal/game"
)

// Pace is when a round's second Encryptor writes.
type Pace string

// The paces.
const (
	InTurns  Pace = "turns"    // once the first turn has been revealed
	Together Pace = "together" // from the start of the round
)

// Options are what the host chooses. In a change, zero leaves an option as it is.
type Options struct {
	Pace Pace `json:"pace"`
}

// With returns these options with all that is set in change.
func (o Options) With(change game.Options) (game.Options, error) {
	wanted, ok := change.(Options)
	o.Pace = cmp.Or(wanted.Pace, o.Pace)
	if !ok || o.Pace != InTurns && o.Pace != Together {
		return nil, game.ErrNoSuchOption
	}
	return o, nil
}
