package live

import (
	"math"
	"time"

	"hushword/internal/game"
)

// The refusals that come from the server, and not from a room's rules.
var (
	ErrNoRoom     = game.NewRefusal(game.NotFound, "the code is mistyped, or its room has expired")
	ErrUnreadable = game.NewRefusal(game.Unavailable, "the room cannot be read")
	ErrNotSaved   = game.NewRefusal(game.Unavailable, "the change could not be stored")
	ErrServerFull = game.NewRefusal(game.Limited, "the server has no space for another room")
	ErrTooFast    = game.NewRefusal(game.Limited, "too much at once")
)

// TooFast refuses something that may be tried again after wait.
func TooFast(wait time.Duration) error {
	return ErrTooFast.With(game.Details{N: int(math.Ceil(wait.Seconds()))})
}
