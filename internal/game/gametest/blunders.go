package gametest

import (
	"math"
	"math/rand/v2"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/grid"
	"hushword/internal/game/secretcodes"
)

var (
	anyName   = []string{"clue", "guess", "stop", "handover", "clues", "answer", "pass", "draft", "note", "unseal", "pencil", "point", "prepare", "", "dance"}
	anyText   = []string{"", " ", "0", "1", "-1", "99999999999999999999", "Word1", "two words", "\xff", "٣", "🐦"}
	anyNumber = []int{0, 1, 2, 3, 4, 5, -1, 25, math.MaxInt, math.MinInt}
)

// Blunder returns a move of any game or of none, filled with anything, and its name.
func Blunder(rng *rand.Rand) (string, game.Move) {
	text := func() string { return anyText[rng.IntN(len(anyText))] }
	number := func() int { return anyNumber[rng.IntN(len(anyNumber))] }
	switch name := anyName[rng.IntN(len(anyName))]; name {
	case "clue":
		return name, secretcodes.GiveClue{Word: text(), Number: number()}
	case "prepare":
		return name, secretcodes.Prepare{Word: text(), Number: number(), Meant: grid.Set(rng.Uint32())}
	case "pencil":
		return name, secretcodes.Pencil{Card: number(), On: true}
	case "point":
		return name, grid.Point{Card: number(), On: true}
	case "guess":
		return name, secretcodes.Guess{Card: number()}
	case "clues":
		return name, decrypt.GiveClues{Clues: [3]string{text(), text(), text()}}
	case "answer":
		return name, decrypt.Answer{Code: decrypt.Code{number(), number(), number()}}
	case "draft":
		return name, decrypt.Draft{Picks: decrypt.Code{number(), number(), number()}}
	case "note":
		return name, decrypt.Note{Column: number(), Text: text()}
	case "dance":
		return name, name
	default: // The move has no contents, or is nil.
		return name, Player{}.Move(name, nil, nil)
	}
}
