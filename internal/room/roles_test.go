package room_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

// rivals is a lobby of Rival Agents, in which Wren, Robin and Jay face Lark and Swift.
func rivals(t *testing.T) *party {
	return gather(t, rivalagents.Game, "Wren", "Lark", "Robin", "Swift", "Jay")
}

func (p *party) givers() string {
	o := p.state.ObservePublic()
	if o.InLobby() {
		return strings.Join(o.People.Names(o.Next.RoleHolders[:]), ", ")
	}
	teams := o.Played.(*rivalagents.Observation).Teams
	return strings.Join(o.People.Names([]game.Seat{teams[0].Giver, teams[1].Giver}), ", ")
}

// giveBothClues has each team's giver give one, and ends the game.
func (p *party) giveBothClues() {
	for range 2 {
		p.play(p.up(), rivalagents.GiveClue{Word: "hint", Number: 1})
		p.wait(30 * time.Second)
	}
	p.do("Wren", room.End{})
}

func TestAVolunteerGivesOnceAndThenWhoeverHasWaitedLongest(t *testing.T) {
	p := rivals(t)
	p.do("Wren", room.SetOptions{Answering: new(30)})
	hushtest.Equal(t, "with no volunteer", p.givers(), "Wren, Lark")
	p.do("Robin", room.Volunteer{})
	p.do("Swift", room.Volunteer{})
	p.do("Swift", room.JoinTeam{Side: 1})
	p.do("Swift", room.JoinTeam{Side: 2})
	hushtest.Equal(t, "once a volunteer has changed sides", p.givers(), "Robin, Lark")
	p.refuse("Lark", room.Volunteer{Seat: p.seat("Jay")}, room.ErrNotHost)
	p.do("Wren", room.Start{})
	p.do("Wren", room.Redeal{})
	for _, want := range []string{"Robin, Lark", "Wren, Swift", "Jay, Lark", "Robin, Swift"} {
		hushtest.Equal(t, "the givers", p.givers(), want)
		p.giveBothClues()
		p.do("Wren", room.Rematch{})
	}
	pair(t).refuse("Wren", room.Volunteer{}, game.ErrStale)
}

func TestALatecomerGuessesAtOnceUnlessTheRoomIsLockedOrTheyHaveSeenTheKey(t *testing.T) {
	p := rivals(t)
	p.do("Wren", room.Start{})
	p.join("Teal", "Rook")
	p.do("Teal", room.Enter{Side: 2})
	hushtest.Equal(t, "Teal's side", p.sees("Teal").You.Side, 2)
	p.do("Lark", room.Leave{})
	p.join("Lark")
	p.refuse("Lark", room.Enter{Side: 2}, room.ErrSeenKey)
	p.do("Wren", room.Lock{})
	p.do("Rook", room.Enter{Side: 1})
	hushtest.Equal(t, "Rook waits", p.sees("Rook").You.Side == 0 && p.sees("Rook").Pending != nil, true)

	p.do("Swift", room.AddComputer{Side: 2, Arrivals: p.sees("Swift").Arrivals})
	hushtest.Equal(t, "the givers", p.givers(), "Wren, Pixel")
}

func TestTheLoserOfARaceIsToldTheWinnersName(t *testing.T) {
	p := rivals(t)
	p.do("Wren", room.Start{})
	p.play("Wren", rivalagents.GiveClue{Word: "hint", Number: 1})
	late := room.Play{Step: p.sees("Jay").Status.Step, Move: rivalagents.Guess{Card: 1}}
	p.play("Robin", rivalagents.Guess{Card: 0})
	hushtest.Equal(t, "the winner", p.refuse("Jay", late, grid.ErrBeatenToGuess).Name, "Robin")
}

func TestSidesSeatEveryoneUpToTwelveAndAPairSaysWhoIsLeft(t *testing.T) {
	sides := func(chosen secretcodes.Sides) room.SetOptions {
		return room.SetOptions{Game: secretcodes.Options{Sides: chosen}}
	}
	p := pair(t)
	p.do("Wren", sides(secretcodes.Teams))
	p.refuse("Wren", room.Start{}, room.ErrNeedPlayers)
	p.do("Wren", sides(secretcodes.Pair))
	p.join("Lark", "Jay", "Teal")
	p.do("Wren", sides(secretcodes.Teams))
	hushtest.Equal(t, "in sides", p.lineUp(), "Wren Lark Teal | Robin Jay |")
	p.do("Robin", room.JoinTeam{Side: 1})
	p.do("Wren", sides(secretcodes.Pair))
	hushtest.Equal(t, "as a pair", p.lineUp(), "Wren | Jay | Robin Lark Teal")
	p.do("Wren", sides(secretcodes.Teams))
	for i := range 8 {
		p.join(fmt.Sprint("Guest ", i))
	}
	p.do("Wren", room.Start{})
	hushtest.Equal(t, "those awaited", len(p.sees("Wren").Played.Awaited()), 12)
}

func TestAVolunteerOutlastsAShuffleWhichLeavesTheTeamsEven(t *testing.T) {
	p := rivals(t)
	p.do("Swift", room.Volunteer{})
	for n := range 20 {
		p.do("Wren", room.Shuffle{Shuffles: n})
		o, sizes := p.state.ObservePublic(), map[game.Side]int{}
		for _, person := range o.People {
			sizes[person.Side]++
		}
		hushtest.Equal(t, "the second team's giver", o.People.Name(o.Next.RoleHolders[1]), "Swift")
		hushtest.Equal(t, "the teams", fmt.Sprint(sizes[1], sizes[2]), "3 2")
	}
}

func TestTeamsOfTwelveHaveAnAnimalForEachMember(t *testing.T) {
	var names []string
	for i := range 24 {
		names = append(names, fmt.Sprint("Guest ", i))
	}
	animals := map[string]bool{}
	for _, person := range gather(t, rivalagents.Game, names...).state.ObservePublic().People {
		animals[fmt.Sprint(person.Side, person.Character)] = true
	}
	hushtest.Equal(t, "different animals, team by team", len(animals), len(names))
}
