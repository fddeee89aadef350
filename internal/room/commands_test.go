package room_test

import (
	"fmt"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/deck"
)

// offered names the commands, of those that concern coming and going, that a viewer is offered.
func offered(o *room.Observation) string {
	var names []string
	for _, command := range []room.Command{
		room.Join{}, room.Rename{}, room.Leave{}, room.Dismiss{}, room.Claim{}, room.Enter{}, room.Withdraw{}, room.TakeBack{},
		room.Lock{}, room.Unlock{}, room.Remove{}, room.Start{}, room.Share{}, room.Unshare{}, room.Chat{},
	} {
		if o.May.To(command) {
			names = append(names, strings.TrimPrefix(fmt.Sprintf("%T", command), "room."))
		}
	}
	return strings.Join(names, " ")
}

func TestOnlyWhatWouldBeAcceptedIsOffered(t *testing.T) {
	p := teams(t)
	hushtest.Equal(t, "the host, in the lobby", offered(p.sees("Wren")), "Rename Leave Lock Remove Start")
	p.do("Wren", room.Start{})
	hushtest.Equal(t, "a guest, in the game", offered(p.sees("Lark")), "Rename Leave Chat")
	hushtest.Equal(t, "the television", offered(p.state.ObservePublic()), "")
}

func TestAChatStaysOnItsSideAndClosesToWhoeverKnowsTheCode(t *testing.T) {
	p := teams(t)
	p.refuse("Robin", room.Chat{Text: "early"}, game.ErrStale)
	p.do("Wren", room.Start{})
	p.join("Teal")
	step := p.sees("Lark").Status.Step
	p.do("Robin", room.Chat{Text: "is it water?"})
	for name, lines := range map[string]int{"Wren": 1, "Robin": 1, "Lark": 0, "Teal": 0, "Rook": 0} {
		hushtest.Equal(t, "lines that "+name+" sees", len(p.sees(name).Chat.Lines), lines)
	}
	hushtest.Equal(t, "the step", p.sees("Lark").Status.Step, step)
	p.refuse("Wren", room.Chat{Text: "psst"}, decrypt.ErrKnowsCode)
	p.refuse("Teal", room.Chat{Text: "psst"}, game.ErrNotPlaying)
	p.turns(1)
	p.do("Wren", room.Chat{Text: "phew"})
	p.do("Wren", room.End{})
	p.refuse("Robin", room.Chat{Text: "late"}, game.ErrStale)
	p.do("Wren", room.Rematch{})
	hushtest.Equal(t, "lines in the next game", len(p.sees("Robin").Chat.Lines), 0)

	p = pair(t)
	p.do("Wren", room.Start{})
	p.refuse("Wren", room.Chat{Text: "psst"}, game.ErrNotYourMove)
}

func TestSpectatorsAreRemovedTogetherAndLetBackIn(t *testing.T) {
	p := pair(t, "Lark", "Teal")
	seen := p.sees("Wren")
	p.join("Rook")
	p.do("Wren", room.RemoveWatchers{Arrivals: seen.Arrivals})
	hushtest.Equal(t, "who is left", p.lineUp(), "Wren | Robin | Rook")
	hushtest.Equal(t, "Lark's notice", p.sees("Lark").Notice, access.Removed)
	p.refuse("Lark", room.Join{Name: "Lark"}, access.ErrKeptOut)
	p.do("Lark", room.Dismiss{})
	hushtest.Equal(t, "once it is put away", p.sees("Lark").Notice, access.NoNotice)
	p.do("Wren", room.Readmit{})
	p.join("Lark")
	p.refuse("Wren", room.Readmit{}, game.ErrStale)
}

func TestAHostTakesTheRoleBackAndEveryoneReadsOfItOnce(t *testing.T) {
	p := pair(t)
	p.sleep("Wren")
	p.do("Robin", room.TakeOver{})
	p.do("Robin", room.Remove{Seat: p.seat("Wren")})
	p.do("Robin", room.Lock{})
	p.do("Wren", room.TakeBack{})
	hushtest.Equal(t, "the host, and the lock", fmt.Sprint(p.host(), p.sees("Wren").Locked), "Wrenfalse")
	p.refuse("Robin", room.TakeBack{}, game.ErrStale)
	told := p.sees("Robin").Announcements
	hushtest.Equal(t, "what Robin is told", told[0].Kind, room.HostTakenBack)
	p.do("Robin", room.Dismiss{UpTo: told[0].ID})
	hushtest.Equal(t, "announcements left", len(p.sees("Robin").Announcements), 0)
}

func TestTheHostMovesPeopleAndHearsWhoWantsARematch(t *testing.T) {
	p := teams(t, "Teal")
	p.refuse("Lark", room.PutOnTeam{Seat: p.seat("Teal"), Side: 2}, room.ErrNotHost)
	p.refuse("Wren", room.PutOnTeam{Seat: p.seat("Teal"), Side: 3}, room.ErrNoTeam)
	p.do("Wren", room.PutOnTeam{Seat: p.seat("Teal"), Side: 2})
	hushtest.Equal(t, "the teams", p.lineUp(), "Wren Robin | Lark Swift Teal |")
	p.do("Wren", room.Start{})
	p.refuse("Lark", room.AskRematch{}, game.ErrStale)
	p.do("Wren", room.End{})
	p.do("Lark", room.AskRematch{})
	p.refuse("Lark", room.AskRematch{}, game.ErrStale)
	hushtest.Equal(t, "who asks", strings.Join(p.sees("Wren").People.Names(p.sees("Wren").Next.Again), ", "), "Lark")
	p.do("Wren", room.ToLobby{})
	hushtest.Equal(t, "asking in the lobby", len(p.sees("Wren").Next.Again), 0)
}

func TestPacksAndGuestsWordsAreChosenInTheLobby(t *testing.T) {
	p := pair(t)
	all := p.sees("Robin").Next.Listed
	p.refuse("Wren", room.ChoosePack{Pack: "opera", Chosen: true}, game.ErrNoSuchOption)
	p.do("Wren", room.ChoosePack{Pack: "food", Chosen: true})
	hushtest.Equal(t, "one pack is smaller", p.sees("Robin").Next.Listed < all, true)
	p.do("Wren", room.ChoosePack{Pack: "food"})
	hushtest.Equal(t, "with no pack chosen", p.sees("Robin").Next.Listed, all)

	p.refuse("Robin", room.AddWords{Words: []string{"otter"}}, game.ErrStale)
	p.do("Wren", room.LetGuestsAdd{On: true})
	p.do("Robin", room.AddWords{Words: []string{"otter", "stoat"}})
	p.refuse("Robin", room.AddWords{Words: []string{" "}}, deck.ErrNoWord)
	p.do("Wren", room.RetractWord{Word: "otter"})
	p.do("Robin", room.RetractWord{Word: "stoat"})
	hushtest.Equal(t, "Robin's words", fmt.Sprint(p.sees("Robin").Next.MyWords, p.sees("Wren").Next.MyWords), "[otter] []")
}

func TestAComputerTakesASeatStandsInAndGivesItBack(t *testing.T) {
	p := gather(t, decrypt.Game, "Wren", "Lark", "Robin")
	add := room.AddComputer{Arrivals: p.sees("Wren").Arrivals}
	p.refuse("Lark", room.AddComputer{Arrivals: add.Arrivals}, game.ErrStale)
	p.do("Wren", add)
	p.refuse("Wren", add, game.ErrStale)
	hushtest.Equal(t, "the teams", p.lineUp(), "Wren Robin | Lark Pixel |")
	p.do("Wren", room.Start{})
	p.refuse("Robin", room.StandIn{Seat: p.seat("Wren")}, game.ErrStale)
	p.sleep("Wren")
	p.refuse("Lark", room.StandIn{Seat: p.seat("Wren")}, game.ErrStale)
	p.do("Robin", room.StandIn{Seat: p.seat("Wren")})
	hushtest.Equal(t, "computers' moves that are due", len(p.state.Thoughts()), 1)
	p.do("Wren", room.Return{})
	hushtest.Equal(t, "once Wren is back", len(p.state.Thoughts()), 0)
}

func TestAFinishedGameIsSharedAndWithdrawnByItsPlayersAlone(t *testing.T) {
	p := pair(t, "Teal")
	p.do("Wren", room.Start{})
	p.refuse("Wren", room.Share{Match: 1}, game.ErrStale)
	p.do("Wren", room.End{})
	p.refuse("Teal", room.Share{Match: 1}, room.ErrNotItsPlayer)
	p.do("Robin", room.Share{Match: 1})
	link := p.sees("Wren").Sharing.Link
	hushtest.Equal(t, "the link's length, for a player and a spectator", [2]int{len(link), len(p.sees("Teal").Sharing.Link)}, [2]int{32, 0})
	p.do("Wren", room.Unshare{Match: 1, Link: link})
	hushtest.Equal(t, "the link", p.sees("Wren").Sharing.Link, "")
	p.refuse("Robin", room.Share{Match: 1}, game.ErrStale)
}

func TestEachKindOfRoomAllowsWhatItSays(t *testing.T) {
	for kind, want := range map[room.KindID][2]string{
		room.SoloRoom:   {"Rename Leave Unlock", "Rename Leave Unlock Start"},
		room.DailyRoom:  {"Rename", "Rename Leave Unlock Start"},
		room.LessonRoom: {"Rename Leave", "Rename Leave Share"},
	} {
		p := gather(t, secretcodes.Game, "Wren")
		p.record.Settings.Kind = kind
		p.restart(0)
		p.do("Wren", room.StartAlone{})
		p.refuse("Wren", room.StartAlone{}, game.ErrStale)
		p.refuse("Teal", room.Join{Name: "Teal"}, room.ErrPrivate)
		hushtest.Equal(t, string(kind)+" in play", offered(p.sees("Wren")), want[0])
		hushtest.Equal(t, string(kind)+" deals again", p.sees("Wren").May.To(room.Redeal{}), kind == room.SoloRoom)
		p.do("Wren", room.End{})
		if p.sees("Wren").May.To(room.ToLobby{}) {
			p.do("Wren", room.ToLobby{})
		}
		hushtest.Equal(t, string(kind)+" afterwards", offered(p.sees("Wren")), want[1])
	}
}

func TestALearnerIsCalledBackByTheNextDeal(t *testing.T) {
	p := pair(t, "Teal")
	from, teal := p.state.AsOrigin("BCDF"), access.NewCaller("Teal")
	hushtest.Equal(t, "before the deal", p.state.CallsBack(from, teal), false)
	p.do("Wren", room.Start{})
	hushtest.Equal(t, "after it", p.state.CallsBack(from, teal), true)
	p.do("Teal", room.ComeBack{})
	hushtest.Equal(t, "the notice", p.sees("Teal").Notice, access.CalledBack)
}

func TestALatecomerSaysOnceThatTheyAreNew(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Lock{})
	p.do("Wren", room.Start{})
	p.do("Wren", room.Unlock{})
	p.join("Teal")
	p.do("Teal", room.SayNew{})
	p.refuse("Teal", room.SayNew{}, game.ErrStale)
}
