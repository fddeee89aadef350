// Package screens is the toy game as players meet it.
package screens

import (
	"embed"
	"net/url"
	"strconv"

	"hushword/handlers/testdata/higher/computer"
	"hushword/handlers/testdata/higher/rules"
	"hushword/internal/game"
	"hushword/views"
)

//go:embed templates messages assets
var files embed.FS

// Game is Higher or Lower.
var Game = &views.Game{
	Rules: rules.Game.PlayedBy(computer.Player{}), Files: files, Present: present,
	BestFor: views.Sizes{Fewest: 2, Most: 2},
	Moves: map[string]func(url.Values) game.Move{
		"try": func(f url.Values) game.Move { return rules.Try{Number: views.Number(f, "number")} },
	},
	Wordings:    []views.Wording{{Refusal: rules.ErrOutOfRange, Message: "higher.refuse.range", Field: "number"}},
	ReadOptions: func(f url.Values) game.Options { return rules.Options{Tries: views.Choice(f, "tries")} },
	ShowOptions: func(o game.Options) []views.Option {
		choices := views.ListOf(views.OptionChoice{Value: "1", Label: views.Say("higher.one")}, views.OptionChoice{Value: "4", Label: views.Say("higher.four")})
		return []views.Option{{Field: "tries", Label: views.Say("higher.tries"), Chosen: strconv.Itoa(o.(rules.Options).Tries), Choices: choices}}
	},
}

type board struct {
	Secret int
	Try    views.Form
}

func present(c *views.Canvas, observation game.Observation) views.Board {
	o := observation.(*rules.Observation)
	shown := views.Board{
		Main:   views.Region(c, "higher", board{o.Secret, c.Form(o.MayTry, "try", o.Step, o.Step, "number")}),
		Prompt: views.Say("higher.lower"),
	}
	switch {
	case o.Over():
		shown.Prompt = views.Say("over.over")
	case o.Higher:
		shown.Prompt = views.Say("higher.higher")
	}
	shown.Coach = views.Coach{Step: 1, Steps: 2, Says: views.Say("higher.lesson.watch")}
	if o.Taught() {
		shown.Coach.Step, shown.Coach.Says = 2, views.Say("higher.lesson.done")
	}
	return shown
}
