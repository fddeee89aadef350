package room

import "hushword/internal/game"

// Refusals of who is asking.
var (
	ErrStranger    = game.NewRefusal(game.Forbidden, "the caller is not in the room")
	ErrNotHost     = game.NewRefusal(game.Forbidden, "only the host may do that")
	ErrLocked      = game.NewRefusal(game.Forbidden, "the room is locked")
	ErrCrowded     = game.NewRefusal(game.Forbidden, "the room is full, even for spectators")
	ErrNotApprover = game.NewRefusal(game.Forbidden, "somebody else must answer the claim")
	ErrSeenOther   = game.NewRefusal(game.Forbidden, "the browser has seen the other side's secrets")
	ErrHasSeat     = game.NewRefusal(game.Forbidden, "the browser is playing already")
)

// Refusals of what was typed or chosen.
var (
	ErrNoName      = game.NewRefusal(game.Invalid, "the name is empty")
	ErrNameTooLong = game.NewRefusal(game.Invalid, "the name is too long") // N is the limit
	ErrNameTaken   = game.NewRefusal(game.Invalid, "the name is taken")    // by Name
	ErrNoGame      = game.NewRefusal(game.Invalid, "there is no such game")
	ErrNoList      = game.NewRefusal(game.Invalid, "there is no such word list")
	ErrNoTeam      = game.NewRefusal(game.Invalid, "there is no such team")
	ErrNoPlayer    = game.NewRefusal(game.Invalid, "there is no such player")
	ErrNoSeat      = game.NewRefusal(game.Invalid, "there is no such seat to claim")
	ErrNotAway     = game.NewRefusal(game.Invalid, "the seat's owner is here") // Name
	ErrSeatsFull   = game.NewRefusal(game.Invalid, "every seat there is taken")
)

// Refusals of the moment.
var (
	ErrNeedPlayers = game.NewRefusal(game.Invalid, "the game needs more players") // N more
	ErrNeedTeam    = game.NewRefusal(game.Invalid, "a team needs more players")   // Team needs N more
	ErrNeedWords   = game.NewRefusal(game.Invalid, "the game needs more words")   // it has N of M
	ErrListTooFew  = game.NewRefusal(game.Invalid, "the new list is too short")   // it has N of M
	ErrClaimed     = game.NewRefusal(game.Stale, "the seat is claimed already")
	ErrClaimGone   = game.NewRefusal(game.Stale, "the claim is answered or has run out")
	ErrNoTransfer  = game.NewRefusal(game.NotFound, "the link is mistyped, used or out of date")
)
