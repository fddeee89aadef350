// Package secretcodes is Secret Codes as players meet it: its forms, presenter, templates and messages.
package secretcodes

import (
	"embed"
	"net/url"

	"hushword/internal/game"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

//go:embed templates messages
var files embed.FS

// Game is Secret Codes.
var Game = &views.Game{
	Rules: rules.Game, Files: files, Present: present,
	Moves: map[string]func(url.Values) game.Move{
		"clue": func(f url.Values) game.Move {
			return rules.GiveClue{Word: f.Get("word"), Number: views.Number(f, "number")}
		},
		"guess":    func(f url.Values) game.Move { return rules.Guess{Card: views.Number(f, "card")} },
		"stop":     func(url.Values) game.Move { return rules.Stop{} },
		"invite":   func(url.Values) game.Move { return rules.Invite{} },
		"handover": func(url.Values) game.Move { return rules.HandOver{} },
	},
	Wordings: []views.Wording{
		{Refusal: rules.ErrClueTooLong, Message: "refuse.too-long", Field: "word"},
		{Refusal: rules.ErrClueStacked, Message: "refuse.stacked", Field: "word"},
		{Refusal: rules.ErrNotOneWord, Message: "sc.refuse.one-word", Field: "word"},
		{Refusal: rules.ErrNoLetter, Message: "sc.refuse.no-letter", Field: "word"},
		{Refusal: rules.ErrOnBoard, Message: "sc.refuse.on-board", Field: "word"},
		{Refusal: rules.ErrUnreadable, Message: "computer.unreadable", Field: "word"},
		{Refusal: rules.ErrNotAgents, Message: "refuse.no-option"},
		{Refusal: rules.ErrBadNumber, Message: "sc.refuse.number", Field: "number"},
		{Refusal: rules.ErrNoCard, Message: "sc.refuse.no-card", Field: "card"},
		{Refusal: rules.ErrAlreadyFound, Message: "sc.refuse.found", Field: "card"},
		{Refusal: rules.ErrKnownBystander, Message: "sc.refuse.marked", Field: "card"},
		{Refusal: rules.ErrGuessFirst, Message: "sc.refuse.guess-first"},
		{Refusal: rules.ErrHuntStays, Message: "sc.refuse.hunt-stays"},
	},
	ShowOptions: showOptions,
	ReadOptions: func(f url.Values) game.Options { return rules.Options{Tokens: views.Choice(f, "tokens")} },
}

func showOptions(chosen game.Options) []views.Option {
	options, _ := chosen.(rules.Options)
	return []views.Option{
		{Field: "tokens", Label: views.Say("sc.option.tokens"), Chosen: options.Tokens, Choices: views.ListOf(rules.TokenChoices[:]...)},
	}
}
