// Package decrypt is Decrypt as players meet it: its forms, presenter, templates and messages.
package decrypt

import (
	"embed"
	"net/url"
	"strings"

	computer "hushword/internal/computer/decrypt"
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

//go:embed templates messages assets
var files embed.FS

// Game is Decrypt.
var Game = &views.Game{
	Rules: rules.Game.PlayedBy(computer.Player{}), Files: files, Present: present,
	Tiles: []views.Tile{{Name: "team1"}, {Name: "team2"}, {Name: "intercept"}, {Name: "miss"}, {Name: "trophy"}},
	Moves: map[string]func(url.Values) game.Move{
		"clues": func(f url.Values) game.Move {
			return rules.GiveClues{Clues: [3]string{f.Get("clue1"), f.Get("clue2"), f.Get("clue3")}}
		},
		"answer": func(f url.Values) game.Move { return rules.Answer{Code: readDigits(f)} },
		"unseal": func(url.Values) game.Move { return rules.Unseal{} },
		"pass":   func(url.Values) game.Move { return rules.Pass{} },
		"draft":  func(f url.Values) game.Move { return rules.Draft{Picks: readDigits(f)} },
		"note":   readNote,
		"erase":  readNote,
		"name": func(f url.Values) game.Move {
			return rules.Name{Guesses: [rules.Keywords]string{f.Get("keyword1"), f.Get("keyword2"), f.Get("keyword3"), f.Get("keyword4")}}
		},
	},
	Wordings: []views.Wording{
		{Refusal: rules.ErrHeld, Message: "dc.refuse.held"},
		{Refusal: rules.ErrNoClue, Message: "dc.refuse.empty", Field: "clue"},
		{Refusal: rules.ErrClueTooLong, Message: "refuse.too-long", Field: "clue"},
		{Refusal: rules.ErrClueStacked, Message: "refuse.stacked", Field: "clue"},
		{Refusal: rules.ErrClueHasKeyword, Message: "dc.refuse.keyword", Field: "clue"},
		{Refusal: rules.ErrClueUsed, Message: "dc.refuse.used", Field: "clue"},
		{Refusal: rules.ErrUnreadable, Message: "computer.unreadable", Field: "clue"},
		{Refusal: rules.ErrKnowsCode, Message: "dc.refuse.knows"},
		{Refusal: rules.ErrBadDigits, Message: "dc.refuse.digits", Field: "digits"},
		{Refusal: rules.ErrAlreadyAnswered, Message: "dc.refuse.answered"},
		{Refusal: rules.ErrCannotPass, Message: "dc.refuse.pass"},
		{Refusal: rules.ErrNoteStacked, Message: "refuse.stacked", Field: "note"},
		{Refusal: rules.ErrManyPicks, Message: "dc.refuse.many-picks", Field: "digits"},
		{Refusal: rules.ErrManyNotes, Message: "dc.refuse.many-notes", Field: "note"},
		{Refusal: rules.ErrNoColumn, Message: "dc.refuse.column", Field: "note"},
		{Refusal: rules.ErrNoteChanged, Message: "dc.refuse.note-changed"},
		{Refusal: rules.ErrGuessTooLong, Message: "refuse.too-long", Field: "keyword"},
		{Refusal: rules.ErrGuessStacked, Message: "refuse.stacked", Field: "keyword"},
		{Refusal: rules.ErrNoteTooLong, Message: "refuse.too-long", Field: "note"},
	},
	ShowOptions: showOptions, Advise: adviseTogether, BestFor: views.Sizes{Fewest: 4, Most: 8},
	ReadOptions: func(f url.Values) game.Options { return rules.Options{Pace: rules.Pace(f.Get("pace"))} },
}

func showOptions(chosen game.Options) []views.Option {
	options, _ := chosen.(rules.Options)
	return []views.Option{{Field: "pace", Label: views.Say("dc.option.pace"), Chosen: string(options.Pace), Choices: views.ListOf(
		views.OptionChoice{Value: string(rules.InTurns), Label: views.Say("dc.pace.turns")},
		views.OptionChoice{Value: string(rules.Together), Label: views.Say("dc.pace.together")},
	)}}
}

// longWaitFrom is the number of players from which writing in turns keeps too many waiting.
const longWaitFrom = 6

func adviseTogether(chosen game.Options, present int) views.Advice {
	if options, _ := chosen.(rules.Options); options.Pace == rules.Together || present < longWaitFrom {
		return views.Advice{}
	}
	return views.Advice{Says: views.Say("dc.advice.together"), Button: views.Say("dc.advice.together.take"), Field: "pace", Value: string(rules.Together)}
}

// readNote takes an emptied field as erasing the note that the player saw there.
func readNote(f url.Values) game.Move {
	if strings.TrimSpace(f.Get("note")) == "" && f.Get("seen") != "" {
		return rules.Note{Column: views.Number(f, "column"), Text: f.Get("seen"), Erase: true}
	}
	return rules.Note{Column: views.Number(f, "column"), Text: f.Get("note")}
}

func readDigits(f url.Values) rules.Code {
	return rules.Code{views.Choice(f, "digit1"), views.Choice(f, "digit2"), views.Choice(f, "digit3")}
}
