// Package secretcodes is Secret Codes as players meet it: its forms, presenter, templates and messages.
package secretcodes

import (
	"embed"
	"net/url"
	"slices"
	"strconv"

	computer "hushword/internal/computer/secretcodes"
	"hushword/internal/game"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
	gridviews "hushword/views/grid"
)

//go:embed templates messages assets
var files embed.FS

// Game is Secret Codes.
var Game = &views.Game{
	Rules: rules.Game.PlayedBy(computer.Player{}), Files: files, Uses: []*views.Shared{gridviews.Shared}, Present: present,
	Tiles: []views.Tile{{Name: "blank", Ground: "#fff2"}, {Name: "agent", Ground: "#5ce39a"}, {Name: "bystander"}, {Name: "assassin", Ground: "#b81638"}},
	Moves: map[string]func(url.Values) game.Move{
		"clue":    func(f url.Values) game.Move { return rules.GiveClue(gridviews.ReadClue(f)) },
		"prepare": func(f url.Values) game.Move { return rules.Prepare(gridviews.ReadClue(f)) },
		"pencil": func(f url.Values) game.Move {
			if f.Has("off") {
				return rules.Pencil{Card: views.Number(f, "off")}
			}
			return rules.Pencil{Card: views.Number(f, "on"), On: true}
		},
		"point":    func(f url.Values) game.Move { return gridviews.ReadPoint(f) },
		"guess":    func(f url.Values) game.Move { return rules.Guess{Card: views.Number(f, "card")} },
		"stop":     func(url.Values) game.Move { return rules.Stop{} },
		"invite":   func(url.Values) game.Move { return rules.Invite{} },
		"handover": func(url.Values) game.Move { return rules.HandOver{} },
	},
	Wordings: []views.Wording{
		{Refusal: rules.ErrManyNotes, Message: "sc.refuse.many-notes"},
		{Refusal: rules.ErrAlreadyFound, Message: "sc.refuse.found", Field: "card"},
		{Refusal: rules.ErrKnownBystander, Message: "sc.refuse.marked", Field: "card"},
		{Refusal: rules.ErrHuntStays, Message: "sc.refuse.hunt-stays"},
		{Refusal: rules.ErrBeatenToHunt, Message: "sc.refuse.beaten-to-hunt"},
	},
	ShowOptions: showOptions, Advise: adviseSides, MostSeats: rules.SeatsInTeams, BestFor: views.Sizes{Fewest: 2, Most: 3},
	ReadOptions: func(f url.Values) game.Options {
		return rules.Options{Tokens: views.Choice(f, "tokens"), Sides: rules.Sides(f.Get("sides"))}
	},
}

var difficulties = map[int]string{6: "sc.level.6", 7: "sc.level.7", 8: "sc.level.8", 9: "sc.level.9", 10: "sc.level.10", 11: "sc.level.11"}

func showOptions(chosen game.Options) []views.Option {
	options, _ := chosen.(rules.Options)
	tokens := views.Option{Field: "tokens", Label: views.Say("sc.option.tokens"), Chosen: strconv.Itoa(options.Tokens)}
	for _, n := range slices.Backward(rules.TokenChoices[:]) {
		tokens.Choices.Add(views.OptionChoice{Value: strconv.Itoa(n), Label: views.Say(difficulties[n])})
	}
	return []views.Option{tokens, sidesOption(options.Sides)}
}
