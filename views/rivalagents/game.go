// Package rivalagents is Rival Agents as players meet it: its forms, presenter, templates and messages.
package rivalagents

import (
	"embed"
	"net/url"

	computer "hushword/internal/computer/rivalagents"
	"hushword/internal/game"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
	gridviews "hushword/views/grid"
)

//go:embed templates messages assets
var files embed.FS

// Game is Rival Agents.
var Game = &views.Game{
	Rules: rules.Game.PlayedBy(computer.Player{}), Files: files, Uses: []*views.Shared{gridviews.Shared}, Present: present,
	BestFor: views.Sizes{Fewest: 6, Most: 40},
	Tiles: []views.Tile{
		{Name: blankTile, Ground: "#fff2"}, {Name: string(rules.FirstTeams), Ground: "#ffe6a3"}, {Name: string(rules.SecondTeams), Ground: "#34b"},
		{Name: string(rules.Bystander)}, {Name: string(rules.Assassin), Ground: "#b81638"},
	},
	Moves: map[string]func(url.Values) game.Move{
		"clue":     readClue,
		"point":    func(f url.Values) game.Move { return gridviews.ReadPoint(f) },
		"guess":    func(f url.Values) game.Move { return rules.Guess{Card: views.Number(f, "card")} },
		"stop":     func(url.Values) game.Move { return rules.Stop{} },
		"pass-key": func(f url.Values) game.Move { return rules.PassKey{To: game.Seat(f.Get("player"))} },
	},
	Wordings: []views.Wording{
		{Refusal: rules.ErrTurnedOver, Message: "ra.refuse.turned", Field: "card"},
		{Refusal: rules.ErrKnowsKey, Message: "ra.refuse.knows-key"},
		{Refusal: rules.ErrKeyStays, Message: "ra.refuse.key-stays"},
	},
}

func readClue(f url.Values) game.Move {
	clue := gridviews.ReadClue(f)
	return rules.GiveClue{Word: clue.Word, Number: clue.Number, Any: f.Get("number") == "any", Meant: clue.Meant}
}
