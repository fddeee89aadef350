package room_test

import (
	"strconv"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

func (p *party) say(name, text string) {
	p.Helper()
	o := p.sees(name)
	p.do(name, room.Say{Earlier: o.Talk.NextBy(o.You.Seat), Text: text})
}

func TestTableTalkIsForThoseInTheRoomAndTheTelevisionGetsOnlyReactions(t *testing.T) {
	p := pair(t, "Teal")
	p.say("Teal", "hello")
	p.do("Teal", room.Say{Text: "hello"}) // a repeat
	p.do("Wren", room.Say{Reaction: "clap", Text: "smuggled"})
	p.refuse("Wren", room.Say{Reaction: "shrug"}, talk.ErrNoReaction)
	p.refuse("Rook", room.Say{Text: "let me in"}, room.ErrStranger)
	p.do("Teal", room.Leave{})
	lines := p.sees("Robin").Talk.Lines
	hushtest.Equal(t, "the lines", [3]string{strconv.Itoa(len(lines)), lines[0].Name, lines[0].Text}, [3]string{"2", "Teal", "hello"})
	tv := p.state.ObservePublic().Talk
	hushtest.Equal(t, "lines and reactions on the television, and at the door", [3]int{len(tv.Lines), len(tv.Reactions), len(p.sees("Rook").Talk.Lines)}, [3]int{0, 1, 0})
	hushtest.Equal(t, "a reaction's text", tv.Reactions[0].Text, "")
}

func TestWhoeverHoldsTheSecretBehindAClueIsHushedUntilItIsAnswered(t *testing.T) {
	for _, c := range []struct {
		p      *party
		clue   any
		hushed string
	}{
		{pair(t, "Lark"), secretcodes.GiveClue{Word: "hint", Number: 1}, "Wren"},
		{teams(t), decrypt.GiveClues{Clues: [3]string{"hinta", "hintb", "hintc"}}, "Wren"},
		{rivals(t), rivalagents.GiveClue{Word: "hint", Number: 1}, "WrenLark"},
	} {
		p, hushed := c.p, ""
		p.do("Wren", room.Start{})
		p.say("Wren", "thinking")
		p.play("Wren", c.clue)
		for _, name := range []string{"Wren", "Lark", "Robin"} {
			if !p.sees(name).May.To(room.Say{}) {
				hushed += name
				p.refuse(name, room.Say{Reaction: "groan"}, room.ErrKnowsAnswer)
			}
		}
		hushtest.Equal(t, "who is hushed", hushed, c.hushed)
		p.do("Wren", room.End{})
		p.say("Wren", "phew")
	}
}

func TestADealKeepsTheLatestLinesAndTurningTalkOffKeepsNone(t *testing.T) {
	p := pair(t)
	for i := range 30 {
		p.say("Robin", strconv.Itoa(i%20))
	}
	p.do("Wren", room.Start{})
	p.say("Robin", "0")
	lines := p.sees("Wren").Talk.Lines
	hushtest.Equal(t, "the lines kept, and the number of the last", [2]int{len(lines), lines[len(lines)-1].Number}, [2]int{21, 31})
	p.refuse("Robin", room.AllowTalk{}, room.ErrNotHost)
	p.do("Wren", room.AllowTalk{})
	p.refuse("Robin", room.Say{Text: "hello?"}, room.ErrTalkOff)
	p.do("Wren", room.AllowTalk{On: true})
	p.say("Robin", "hello")
	hushtest.Equal(t, "lines after it was off", len(p.sees("Wren").Talk.Lines), 1)
}
