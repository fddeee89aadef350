package live

import (
	"errors"
	"math"
	"time"

	"hushword/internal/game"
	"hushword/internal/quota"
)

// The refusals that come from the server, and not from a room's rules.
var (
	ErrNoRoom     = game.NewRefusal(game.NotFound, "the code is mistyped, or its room has expired")
	ErrNoRecap    = game.NewRefusal(game.NotFound, "the game's link is mistyped or withdrawn, or its room has expired")
	ErrUnreadable = game.NewRefusal(game.Unavailable, "the room cannot be read")
	ErrNotSaved   = game.NewRefusal(game.Unavailable, "the change could not be stored")
	ErrServerFull = game.NewRefusal(game.Limited, "the server has no space for another room")
	ErrNoSpace    = game.NewRefusal(game.Limited, "the database has reached its size")
	ErrBusy       = game.NewRefusal(game.Unavailable, "the whole server is at a limit") // for N seconds
	ErrTooFast    = game.NewRefusal(game.Limited, "too much at once")
)

// TooFast refuses something that may be tried again after wait.
func TooFast(wait time.Duration) error {
	return ErrTooFast.With(game.Details{N: int(math.Ceil(wait.Seconds()))})
}

// Busy refuses something because of what all addresses together ask of the server.
func Busy(wait time.Duration) error {
	return ErrBusy.With(game.Details{N: int(math.Ceil(wait.Seconds()))})
}

// NoSlot turns a quota's error into a refusal.
func NoSlot(err error, wait time.Duration) error {
	if errors.Is(err, quota.ErrShare) {
		return TooFast(wait)
	}
	return Busy(wait)
}
