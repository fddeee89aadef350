package secretcodes_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

func TestWhoeverCluesFirstIsTheGiver(t *testing.T) {
	for first, second := range map[game.Seat]game.Seat{wren: robin, robin: wren} {
		table := sit(t, 9)
		table.expect(secretcodes.PhaseClue, wren, robin)
		step := table.step()
		table.clue(first, 1)
		hushtest.Refused(t, table.tryAt(step, second, secretcodes.GiveClue{Word: "late", Number: 1}), game.ErrStale)
		table.expect(secretcodes.PhaseGuess, second)
		table.score(0, 8)
	}
}

func TestMovesOutOfTurnAreRefused(t *testing.T) {
	table := sit(t, 9)
	hushtest.Refused(t, table.try(robin, secretcodes.Guess{Card: shared}), game.ErrNotYourMove)
	hushtest.Refused(t, table.try(lark, secretcodes.GiveClue{Word: "hint", Number: 1}), game.ErrNotPlaying)
	table.clue(wren, 1)
	for _, move := range []game.Move{
		secretcodes.GiveClue{Word: "hint", Number: 1}, secretcodes.Guess{Card: shared}, secretcodes.Stop{}, secretcodes.HandOver{},
	} {
		hushtest.Refused(t, table.try(wren, move), game.ErrNotYourMove)
	}
	table.tap(robin, nobody)
	hushtest.Refused(t, table.try(wren, secretcodes.GiveClue{Word: "hint", Number: 1}), game.ErrNotYourMove)
}

func TestWhichCluesAreAllowed(t *testing.T) {
	oneWord, noLetter := grid.ErrNotOneWord, grid.ErrNoLetter
	onBoard, tooLong := grid.ErrOnBoard, grid.ErrClueTooLong
	for clue, want := range map[string]*game.Refusal{
		"  tide ": nil, "well-known": nil, "o'clock": nil, "007": nil, "بحر": nil, "ice": nil,
		"oceanic": nil, "cean": nil, "海洋": nil,
		strings.Repeat("x", 40): nil, strings.Repeat("g\u0308", 40): nil, "a" + strings.Repeat("👩‍👩‍👧", 39): nil,
		strings.Repeat("x", 41): tooLong, strings.Repeat("海", 41): tooLong,
		"two words": oneWord, "two\twords": oneWord, "two\nwords": oneWord, "two\u00a0words": oneWord, "海\u3000山": oneWord, "ice cream": oneWord,
		"": noLetter, " ": noLetter, "--": noLetter, "🌊": noLetter,
		"ocean": onBoard, " OCEAN ": onBoard, "ｏｃｅａｎ": onBoard, "oce\u200ban": onBoard, "STRASSE": onBoard,
		"cafe\u0301": onBoard, "МОРЕ": onBoard, "海": onBoard, "ΚΌΣΜΟΣ": onBoard, "icecream": onBoard, "cafe": onBoard,
	} {
		t.Run(clue, func(t *testing.T) {
			table := sit(t, 9, "Ocean", "Ice cream", "Straße", "Café", "море", "海", "κόσμος")
			err := table.try(wren, secretcodes.GiveClue{Word: clue, Number: 1})
			if want == nil {
				hushtest.Must(t, err)
				hushtest.Equal(t, "Robin reads", table.turn(robin).Word, strings.TrimSpace(clue))
				return
			}
			hushtest.Refused(t, err, want)
			table.score(0, 9)
		})
	}
}

func TestAFoundWordMayBeAClueButAMarkedOneMayNot(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	hushtest.Refused(t, table.try(robin, secretcodes.GiveClue{Word: "word14", Number: 1}), grid.ErrOnBoard)
	table.do(robin, secretcodes.GiveClue{Word: "word0", Number: 1})
}

func TestTheNumberIsFromZeroToNine(t *testing.T) {
	table := sit(t, 9)
	for _, number := range []int{-1, 10} {
		hushtest.Refused(t, table.try(wren, secretcodes.GiveClue{Word: "hint", Number: number}), grid.ErrBadNumber)
	}
	table.clue(wren, 9)
	hushtest.Equal(t, "guesses", table.turn(robin).GuessesLeft(), 10)
}

func TestTheGiversKeyDecides(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 3)
	table.tap(robin, wrensTrap, onlyWrens) // an assassin and a bystander on Robin's own key
	table.expect(secretcodes.PhaseGuess, robin)
	table.score(2, 8)
	for _, seat := range []game.Seat{wren, robin} {
		hushtest.Equal(t, "found", table.seenBy(seat).Cards[wrensTrap].Found, true)
	}
	table.tap(robin, 22) // Robin's agent, and Wren's assassin
	table.expect(game.PhaseOver)
	hushtest.Equal(t, "outcome", table.match.Status().For(1), game.Lost)
	hushtest.Equal(t, "the fatal guess", table.seenBy(wren).Last, game.Event(secretcodes.Guessed{Key: 1, Card: 22, Role: secretcodes.Assassin}))
}

func TestABystanderEndsTheTurnAndStaysLiveForTheOtherKey(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 3)
	table.tap(robin, onlyRobins)
	table.expect(secretcodes.PhaseClue, robin)
	hushtest.Equal(t, "marked on Wren's key alone", table.seenBy(wren).Cards[onlyRobins].Marked, [2]bool{true, false})
	table.clue(robin, 1)
	table.tap(wren, onlyRobins)
	table.score(1, 7)
}

func TestTheGuesserHasOneGuessMoreThanTheNumber(t *testing.T) {
	for number := 1; number <= 7; number++ {
		table := sit(t, 9)
		table.clue(wren, number)
		table.tap(robin, wrensAgents[:number]...)
		hushtest.Equal(t, "guesses left", table.turn(robin).GuessesLeft(), 1)
		table.tap(robin, wrensAgents[number])
		table.expect(secretcodes.PhaseClue, robin)
	}
}

func TestTheGuesserMayStopAfterOneGuess(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 2)
	hushtest.Refused(t, table.try(robin, secretcodes.Stop{}), grid.ErrGuessFirst)
	table.tap(robin, shared)
	table.do(robin, secretcodes.Stop{})
	table.expect(secretcodes.PhaseClue, robin)
	hushtest.Equal(t, "what happened", table.seenBy(wren).Last, game.Event(secretcodes.TurnEnded{Why: secretcodes.Stopped, Giver: 2}))
	hushtest.Equal(t, "who stopped", table.seenBy(wren).LastBy.Seat, robin)
}

func TestFoundAndMarkedCardsAreRefusedAtNoCost(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 1)
	table.tap(robin, shared, nobody)
	table.clue(robin, 1)
	table.tap(wren, nobody) // not yet marked on Robin's key
	table.clue(wren, 1)
	for card, want := range map[int]*game.Refusal{
		shared: secretcodes.ErrAlreadyFound, nobody: secretcodes.ErrKnownBystander,
		25: grid.ErrNoCard, -1: grid.ErrNoCard,
	} {
		hushtest.Refused(t, table.try(robin, secretcodes.Guess{Card: card}), want)
	}
	hushtest.Equal(t, "guesses left", table.turn(robin).GuessesLeft(), 2)
	hushtest.Equal(t, "marks", table.seenBy(robin).Cards[nobody].Marked, [2]bool{true, true})
}

// done says which keys a seat is told have no agent left.
func (t *table) done(seat game.Seat) [2]bool {
	holders := t.seenBy(seat).Holders
	return [2]bool{holders[0].Done, holders[1].Done}
}

func TestOnceAKeyIsDoneTheOtherPlayerGivesEveryClue(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 0) // no limit
	table.tap(robin, wrensAgents[:8]...)
	hushtest.Equal(t, "done too soon", table.done(robin), [2]bool{})
	table.tap(robin, wrensAgents[8])
	for turn := range 3 {
		table.expect(secretcodes.PhaseClue, robin)
		hushtest.Equal(t, "Wren is told", table.done(wren), [2]bool{true, false})
		hushtest.Equal(t, "Robin is told", table.done(robin), [2]bool{true, false})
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
	table.expect(secretcodes.PhaseGuess, wren)
	table.do(wren, secretcodes.Stop{})
	table.expect(secretcodes.PhaseClue, robin)
}

func TestTheFifteenthAgentWinsAtOnce(t *testing.T) {
	table := sit(t, 9)
	table.clue(wren, 0)
	table.tap(robin, wrensAgents...)
	table.clue(robin, 9)
	table.tap(wren, robinsOthers...)
	table.expect(game.PhaseOver)
	table.score(15, 7)
	for _, side := range game.Sides {
		hushtest.Equal(t, "outcome", table.match.Status().For(side), game.Won)
	}
}
