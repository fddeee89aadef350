package room_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

func TestArrivalsFillTheSmallerSideAndThenWait(t *testing.T) {
	hushtest.Equal(t, "teams", teams(t, "Finch").lineUp(), "Wren Robin Finch | Lark Swift |")
	p := pair(t, "Lark")
	hushtest.Equal(t, "a pair", p.lineUp(), "Wren | Robin | Lark")
	p.refuse("Lark", room.Sit{}, game.ErrStale)
	p.do("Robin", room.Watch{})
	p.do("Lark", room.Sit{})
	hushtest.Equal(t, "the next pair", p.lineUp(), "Wren | Lark | Robin")
}

func TestAGameSaysWhoIsMissingBeforeItStarts(t *testing.T) {
	p := gather(t, decrypt.Game, "Wren", "Lark", "Robin")
	hushtest.Equal(t, "short", p.refuse("Wren", room.Start{}, room.ErrNeedPlayers), game.Details{N: 1})
	p.join("Swift")
	p.do("Swift", room.JoinTeam{Side: 1})
	hushtest.Equal(t, "short", p.refuse("Wren", room.Start{}, room.ErrNeedTeam), game.Details{Team: 2, N: 1})
	hushtest.Refused(t, p.sees("Lark").Next.Missing, room.ErrNeedTeam)
	p.refuse("Swift", room.JoinTeam{Side: 3}, room.ErrNoTeam)
}

func TestAShuffleEvensTheTeamsOnceForEachTap(t *testing.T) {
	p := teams(t)
	p.do("Swift", room.JoinTeam{Side: 1})
	p.do("Wren", room.Shuffle{})
	hushtest.Equal(t, "may start", p.sees("Wren").May.To(room.Start{}), true)
	p.refuse("Wren", room.Shuffle{}, game.ErrStale)
	p.do("Wren", room.Shuffle{Shuffles: 1})
}

func TestTheHostPicksWhoPlays(t *testing.T) {
	p := pair(t, "Lark")
	p.refuse("Wren", room.GiveSeat{Seat: p.seat("Lark")}, room.ErrSeatsFull)
	p.do("Wren", room.Bench{Seat: p.seat("Robin")})
	p.do("Wren", room.GiveSeat{Seat: p.seat("Lark")})
	hushtest.Equal(t, "line-up", p.lineUp(), "Wren | Lark | Robin")
	p.sleep("Lark")
	p.do("Wren", room.DropAbsentees{})
	hushtest.Equal(t, "line-up", p.lineUp(), "Wren | | Robin Lark")
}

func TestTheLobbySeatsThoseWhoWaitedButNotThoseWhoChoseToWatch(t *testing.T) {
	p := teams(t, "Finch")
	p.do("Finch", room.Watch{})
	p.do("Wren", room.Start{})
	p.join("Heron")
	p.do("Wren", room.End{})
	p.do("Wren", room.ToLobby{})
	hushtest.Equal(t, "line-up", p.lineUp(), "Wren Robin Heron | Lark Swift | Finch")
}

func TestAnotherGameSeatsThoseWhoAreHereFirst(t *testing.T) {
	p := teams(t)
	p.sleep("Lark")
	p.refuse("Wren", room.SwitchGame{Game: "chess"}, room.ErrNoGame)
	p.do("Wren", room.SwitchGame{Game: secretcodes.Game.ID})
	hushtest.Equal(t, "line-up", p.lineUp(), "Wren | Robin | Lark Swift")
}
