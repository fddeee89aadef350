// Package computer lists the computer players. Each turns its seat's observation into a move, and knows no match, page or database.
package computer

import (
	"hushword/internal/computer/decrypt"
	"hushword/internal/computer/secretcodes"
	"hushword/internal/game"
)

// Players has one for each game that can be played with a computer, by the game's id.
var Players = map[string]game.Computer{
	"decrypt":      decrypt.Player{},
	"secret-codes": secretcodes.Player{},
}
