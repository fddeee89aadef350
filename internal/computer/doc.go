// Package computer holds the computer players: one package for each game, and meaning, which judges how well a clue fits a word.
// Each player turns its seat's observation into a move, and knows no match, page or database.
package computer
