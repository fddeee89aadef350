package room_test

import (
	"slices"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

func TestTheStartAlternatesAndClueGivingCarriesAcrossGames(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.do("Wren", room.Redeal{}) // the same game, with other words
	hushtest.Equal(t, "the first game", p.turns(3), "Wren Lark Robin ")
	p.do("Wren", room.End{})
	p.restart(0)
	p.do("Wren", room.Rematch{})
	hushtest.Equal(t, "the second game", p.turns(3), "Swift Wren Lark ")
}

func TestWhoeverSatOutGoesBeforeThoseWhoGaveCluesMeanwhile(t *testing.T) {
	p := teams(t, "Finch", "Heron")
	p.do("Wren", room.Start{})
	p.turns(6) // Finch and Heron are the last to give clues.
	p.do("Wren", room.End{})
	p.do("Finch", room.Watch{})
	p.do("Heron", room.Watch{})
	p.do("Wren", room.Rematch{Newcomers: p.sees("Wren").Next.NewcomersSum})
	hushtest.Equal(t, "the second game", p.turns(3), "Lark Wren Swift ")
	p.do("Wren", room.End{})
	p.do("Finch", room.Sit{})
	p.do("Heron", room.Sit{})
	p.do("Wren", room.Rematch{Newcomers: p.sees("Wren").Next.NewcomersSum})
	hushtest.Equal(t, "the third game", p.turns(4), "Robin Heron Finch Lark ")
}

func TestWordsCanBeDealtAgainOnlyBeforeTheFirstClue(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Start{})
	first := p.record.Deal.Words
	p.do("Wren", room.Redeal{})
	repeated := slices.ContainsFunc(p.record.Deal.Words, func(word string) bool { return slices.Contains(first, word) })
	hushtest.Equal(t, "a word came again", repeated, false)
	p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
	p.refuse("Wren", room.Redeal{}, game.ErrStale)
}

func TestARequestMadeForAnEarlierDealIsStale(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.Start{})
	late := room.Request{Caller: access.NewCaller("Wren"), Match: p.sees("Wren").Match, Command: room.End{}}
	p.do("Wren", room.Redeal{})
	_, err := p.state.Decide(late, p.inputs())
	hushtest.Refused(t, err, game.ErrStale)
}
