package secretcodes_test

import (
	"strconv"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
)

func TestWhoeverCluesFirstIsTheGiver(t *testing.T) {
	for first, second := range map[game.Seat]game.Seat{wren: robin, robin: wren} {
		table := sit(t, 9)
		table.expect("clue", wren, robin)
		step := table.step()
		table.clue(first, 1)
		gametest.Refused(t, table.tryAt(step, second, "clue", "word", "late", "number", "1"), "refuse.stale")
		table.expect("guess", second)
		table.score(0, 8)
	}
}

func TestMovesOutOfTurnAreRefused(t *testing.T) {
	table := sit(t, 9)
	gametest.Refused(t, table.try(robin, "guess", "card", "0"), "refuse.not-your-move")
	gametest.Refused(t, table.try(lark, "clue", "word", "hint", "number", "1"), "refuse.not-playing")
	table.clue(wren, 1)
	for _, action := range []string{"clue", "guess", "stop", "handover"} {
		gametest.Refused(t, table.try(wren, action, "word", "hint", "number", "1", "card", "0"), "refuse.not-your-move")
	}
	table.tap(robin, nobody)
	gametest.Refused(t, table.try(wren, "clue", "word", "hint", "number", "1"), "refuse.not-your-move")
}

func TestWhichCluesAreAllowed(t *testing.T) {
	const oneWord, noLetter, onBoard, tooLong = "sc.refuse.one-word", "sc.refuse.no-letter", "sc.refuse.on-board", "refuse.too-long"
	for clue, want := range map[string]string{
		"  tide ": "", "well-known": "", "o'clock": "", "007": "", "بحر": "", "ice": "", "icecream": "",
		"oceanic": "", "cean": "", "海洋": "", "cafe": "",
		strings.Repeat("x", 40): "", strings.Repeat("g\u0308", 40): "", "a" + strings.Repeat("👩‍👩‍👧", 39): "",
		strings.Repeat("x", 41): tooLong, strings.Repeat("海", 41): tooLong,
		"two words": oneWord, "two\twords": oneWord, "two\nwords": oneWord, "two\u00a0words": oneWord, "海\u3000山": oneWord, "ice cream": oneWord,
		"": noLetter, " ": noLetter, "--": noLetter, "🌊": noLetter,
		"ocean": onBoard, " OCEAN ": onBoard, "ｏｃｅａｎ": onBoard, "oce\u200ban": onBoard, "STRASSE": onBoard,
		"cafe\u0301": onBoard, "МОРЕ": onBoard, "海": onBoard, "ΚΌΣΜΟΣ": onBoard,
	} {
		t.Run(clue, func(t *testing.T) {
			table := sit(t, 9, "Ocean", "Ice cream", "Straße", "Café", "море", "海", "κόσμος")
			err := table.try(wren, "clue", "word", clue, "number", "1")
			if want == "" {
				gametest.Equal(t, "refusal", err, nil)
				gametest.Equal(t, "Robin reads", table.board(robin).Picks.Word, strings.TrimSpace(clue))
				return
			}
			gametest.Equal(t, "field", gametest.Refused(t, err, want), "word")
			table.score(0, 9)
		})
	}
}

func TestAFoundWordMayBeAClueButAMarkedOneMayNot(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	gametest.Refused(t, table.try(robin, "clue", "word", "word14", "number", "1"), "sc.refuse.on-board")
	table.do(robin, "clue", "word", "word0", "number", "1")
}

func TestTheNumberIsFromZeroToNine(t *testing.T) {
	table := sit(t, 9)
	for _, number := range []string{"", "-1", "10", "two", "1.5"} {
		gametest.Refused(t, table.try(wren, "clue", "word", "hint", "number", number), "sc.refuse.number")
	}
	table.clue(wren, 9)
	gametest.Equal(t, "guesses", table.board(robin).Picks.Left, 10)
}

func TestTheGiversKeyDecides(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 3)
	table.tap(robin, wrensTrap, onlyWrens) // an assassin and a bystander on Robin's own key
	table.expect("guess", robin)
	table.score(2, 8)
	for _, seat := range []game.Seat{wren, robin} {
		gametest.Equal(t, "found", table.board(seat).Cards[wrensTrap].Found, true)
	}
	table.tap(robin, 22) // Robin's agent, and Wren's assassin
	table.expect("over")
	gametest.Equal(t, "outcome", table.match.Status().For(1), game.Lost)
	gametest.Equal(t, "fatal card", table.board(wren).Cards[22].Fatal, true)
}

func TestABystanderEndsTheTurnAndStaysLiveForTheOtherKey(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 3)
	table.tap(robin, onlyRobins)
	table.expect("clue", robin)
	marks := table.board(wren).Cards[onlyRobins].Marks
	if len(marks) != 1 || marks[0].Name != "Wren" {
		t.Fatalf("the card is marked %v", marks)
	}
	table.clue(robin, 1)
	table.tap(wren, onlyRobins)
	table.score(1, 7)
}

func TestTheGuesserHasOneGuessMoreThanTheNumber(t *testing.T) {
	for number := 1; number <= 7; number++ {
		table := sit(t, 9)
		table.clue(wren, number)
		table.tap(robin, wrensAgents[:number]...)
		gametest.Equal(t, "guesses left", table.board(robin).Picks.Left, 1)
		table.tap(robin, wrensAgents[number])
		table.expect("clue", robin)
	}
}

func TestTheGuesserMayStopAfterOneGuess(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	gametest.Refused(t, table.try(robin, "stop"), "sc.refuse.guess-first")
	table.tap(robin, shared)
	table.do(robin, "stop")
	table.expect("clue", robin)
	gametest.Equal(t, "news", table.view(wren).News, game.Message{ID: "sc.news.stopped", Name: "Robin"})
}

func TestFoundAndMarkedCardsAreRefusedAtNoCost(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	table.clue(robin, 1)
	table.tap(wren, nobody) // not yet marked on Robin's key
	table.clue(wren, 1)
	for card, want := range map[string]string{
		strconv.Itoa(shared): "sc.refuse.found", strconv.Itoa(nobody): "sc.refuse.marked",
		"25": "sc.refuse.no-card", "-1": "sc.refuse.no-card", "": "sc.refuse.no-card",
	} {
		gametest.Refused(t, table.try(robin, "guess", "card", card), want)
	}
	gametest.Equal(t, "guesses left", table.board(robin).Picks.Left, 2)
	gametest.Equal(t, "marks", len(table.board(robin).Cards[nobody].Marks), 2)
}

func TestOnceAKeyIsDoneTheOtherPlayerGivesEveryClue(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 0) // no limit
	table.tap(robin, wrensAgents[:8]...)
	gametest.Equal(t, "done too soon", table.board(robin).Meter.Done, "")
	table.tap(robin, wrensAgents[8])
	for turn := range 3 {
		table.expect("clue", robin)
		gametest.Equal(t, "Wren is told", table.board(wren).Meter.Done, "Wren")
		gametest.Equal(t, "Robin is told", table.board(robin).Meter.Done, "Wren")
		table.clue(robin, 1)
		table.tap(wren, nobody+turn)
	}
}

func TestAGuessCanFinishTheGuessersOwnKey(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 7)
	table.tap(robin, wrensAgents[1:]...)
	table.clue(robin, 2)
	table.tap(wren, shared)
	table.expect("guess", wren)
	table.do(wren, "stop")
	table.expect("clue", robin)
}

func TestTheFifteenthAgentWinsAtOnce(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 0)
	table.tap(robin, wrensAgents...)
	table.clue(robin, 9)
	table.tap(wren, robinsOthers...)
	table.expect("over")
	table.score(15, 7)
	for _, side := range game.Sides {
		gametest.Equal(t, "outcome", table.match.Status().For(side), game.Won)
	}
}
