package rooms_test

import (
	"strconv"
	"testing"
	"time"

	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
)

// turns plays Decrypt turns with every code decoded and none intercepted, and
// returns their Encryptors.
func (p *party) turns(n int) (encryptors string) {
	p.Helper()
	answer := func(code string) { p.do(p.up(), "answer", "digit1", code[:1], "digit2", code[1:2], "digit3", code[2:]) }
	for turn := range n {
		name, hint := p.up(), "hint"+strconv.Itoa(turn)
		board, _ := p.view(name).Board.(*decrypt.Board)
		p.do(name, "clues", "clue1", hint+"a", "clue2", hint+"b", "clue3", hint+"c")
		if p.view(name).State.Phase == "intercept" {
			answer(board.Act.Code[1:] + board.Act.Code[:1])
		}
		answer(board.Act.Code)
		encryptors += name + " "
	}
	return encryptors
}

func TestTheStartAlternatesAndClueGivingCarriesAcrossGames(t *testing.T) {
	p := gather(t, serve(t), decrypt.Game, "Wren", "Lark", "Robin", "Swift")
	p.do("Wren", "start")
	p.do("Wren", "redeal") // the same game, with other words
	gametest.Equal(t, "the first game", p.turns(3), "Wren Lark Robin ")
	p.do("Wren", "end")
	p.Restart(0)
	p.do("Wren", "rematch")
	gametest.Equal(t, "the second game", p.turns(3), "Swift Wren Lark ")
}

func TestWhoeverSatOutGoesBeforeThoseWhoGaveCluesMeanwhile(t *testing.T) {
	p := gather(t, serve(t), decrypt.Game, "Wren", "Lark", "Robin", "Swift", "Finch", "Heron")
	p.do("Wren", "start")
	p.turns(6) // Finch and Heron are the last to give clues.
	p.do("Wren", "end")
	p.do("Finch", "watch")
	p.do("Heron", "watch")
	p.do("Wren", "rematch")
	gametest.Equal(t, "the second game", p.turns(3), "Lark Wren Swift ")
	p.do("Wren", "end")
	p.do("Finch", "sit")
	p.do("Heron", "sit")
	p.do("Wren", "rematch")
	gametest.Equal(t, "the third game", p.turns(4), "Robin Heron Finch Lark ")
}

func TestTheClockPausesAndOutlastsAnOutage(t *testing.T) {
	p := gather(t, serve(t), secretcodes.Game, "Wren", "Robin")
	p.do("Wren", "options", "timer", "30")
	p.do("Wren", "start")
	p.wait(time.Minute)
	gametest.Equal(t, "a late clue is in overtime", p.view("Robin").Clock.Overtime, true)

	p.do("Wren", "clue", "word", "hint0", "number", "1")
	p.wait(10 * time.Second)
	p.Restart(time.Hour)
	gametest.Equal(t, "seconds on coming back", p.view("Robin").Clock.Seconds, 20)
	p.wait(5 * time.Second)
	gametest.Equal(t, "seconds", p.view("Robin").Clock.Seconds, 15)

	gametest.Refused(t, p.try("Robin", "pause"), "refuse.not-host")
	p.do("Wren", "pause")
	p.wait(time.Minute)
	p.do("Wren", "resume")
	p.wait(14 * time.Second)
	gametest.Equal(t, "phase with a second left", p.view("Robin").State.Phase, "guess")
	p.wait(time.Second)
	gametest.Equal(t, "news", p.view("Robin").Status.News.ID, "sc.news.time")
	gametest.Equal(t, "the next clock", p.view("Robin").Clock.Seconds, 30)
}

func TestThereIsNoClockUnlessTheHostAsks(t *testing.T) {
	p := gather(t, serve(t), secretcodes.Game, "Wren", "Robin")
	p.do("Wren", "start")
	p.do("Wren", "clue", "word", "hint0", "number", "1")
	p.wait(time.Hour)
	gametest.Equal(t, "clock shown", p.view("Robin").Clock.Shown, false)
	gametest.Equal(t, "phase", p.view("Robin").State.Phase, "guess")
}

func TestTalkIsLimitedToABurstAndThenTwoASecond(t *testing.T) {
	p := gather(t, serve(t), decrypt.Game, "Wren", "Lark", "Robin", "Swift")
	p.do("Wren", "start")
	for _, allowed := range []int{20, 2} {
		for range allowed {
			p.do("Lark", "chat", "text", "hello")
		}
		gametest.Refused(t, p.try("Lark", "chat", "text", "hello"), "refuse.too-fast")
		p.do("Swift", "chat", "text", "hush")
		p.wait(time.Second)
	}
}
