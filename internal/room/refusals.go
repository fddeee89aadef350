package room

import "hushword/internal/game"

// Refusals of who is asking.
var (
	ErrStranger     = game.NewRefusal(game.Forbidden, "the caller is not in the room")
	ErrNotHost      = game.NewRefusal(game.Forbidden, "only the host may do that")
	ErrPrivate      = game.NewRefusal(game.Forbidden, "the room is private")
	ErrCrowded      = game.NewRefusal(game.Forbidden, "the room is full, even for spectators")
	ErrNotItsPlayer = game.NewRefusal(game.Forbidden, "the caller did not play in that game")
	ErrTalkOff      = game.NewRefusal(game.Forbidden, "the host has turned table talk off")
	ErrKnowsAnswer  = game.NewRefusal(game.Forbidden, "the player holds the secret behind the clue in play")
	ErrSeenKey      = game.NewRefusal(game.Forbidden, "the browser has seen the secret that a latecomer must not know")
	ErrHasSeat      = game.NewRefusal(game.Forbidden, "the browser is playing already")
)

// Refusals of what was typed or chosen.
var (
	ErrNoName       = game.NewRefusal(game.Invalid, "the name is empty")
	ErrNameTooLong  = game.NewRefusal(game.Invalid, "the name is too long")                           // N is the limit
	ErrNameTaken    = game.NewRefusal(game.Invalid, "the name is taken")                              // by Name
	ErrNameHere     = game.NewRefusal(game.Invalid, "the name is that of someone who is here")        // Name
	ErrNameAway     = game.NewRefusal(game.Invalid, "the name is that of a seat that can be claimed") // Name
	ErrNameStacked  = game.NewRefusal(game.Invalid, "the name has a tower of marks")
	ErrTitleTooLong = game.NewRefusal(game.Invalid, "the title is too long") // N is the limit
	ErrTitleStacked = game.NewRefusal(game.Invalid, "the title has a tower of marks")
	ErrNoGame       = game.NewRefusal(game.Invalid, "there is no such game")
	ErrNoTeam       = game.NewRefusal(game.Invalid, "there is no such team")
	ErrNoPlayer     = game.NewRefusal(game.Invalid, "there is no such player")
	ErrNoSeat       = game.NewRefusal(game.Invalid, "there is no such seat to claim")
	ErrNotAway      = game.NewRefusal(game.Invalid, "the seat's owner is here") // Name
	ErrSeatsFull    = game.NewRefusal(game.Invalid, "every seat there is taken")
)

// Refusals of the moment.
var (
	ErrNeedPlayers   = game.NewRefusal(game.Invalid, "the game needs more players") // N more
	ErrNeedTeam      = game.NewRefusal(game.Invalid, "a team needs more players")   // Team needs N more
	ErrNeedPerson    = game.NewRefusal(game.Invalid, "only computers are seated")
	ErrNoComputer    = game.NewRefusal(game.Invalid, "a computer cannot play this game in this language")
	ErrLineUpChanged = game.NewRefusal(game.Stale, "somebody else would be dealt in than the host was shown")
	ErrWouldLoseSeat = game.NewRefusal(game.Stale, "the browser has not agreed to give up its own seat") // Name
	ErrRoomFull      = game.NewRefusal(game.TooLarge, "the room has stored all the games that it may")   // N megabytes
	ErrMatchFull     = game.NewRefusal(game.TooLarge, "the match has had all the moves that it may")     // N
)
