package views

import (
	"io/fs"
	"net/url"
	"slices"

	"hushword/internal/game"
)

// Game is a game as players meet it: its rules, its forms and its screens.
type Game struct {
	Rules *game.Game

	// Files holds messages/LANGUAGE.toml for every language, and templates/*.html.
	// The templates define ID-art for the game's picture, ID-rules, which is told whether to give an example,
	// and ID-help for what to do in each phase.
	// It may also hold assets/, with the game's styles, script and art: see static.Folder.
	Files fs.FS
	// Tiles are the squares that Board.Tiles may name.
	Tiles []Tile
	// Uses lists what the game has in common with others.
	Uses []*Shared
	// Present describes what one seat knows. It is given the game's own type of observation.
	Present func(*Canvas, game.Observation) Board

	// Moves reads each of the game's forms, by its action. The rules judge what was read.
	Moves    map[string]func(url.Values) game.Move
	Wordings []Wording

	// These are nil for a game without options. ReadOptions returns a change, in which only what was posted is set.
	ShowOptions func(game.Options) []Option
	ReadOptions func(url.Values) game.Options

	// Advise, if set, may suggest other options to the lobby, given how many people are present.
	Advise func(options game.Options, present int) Advice
	// BestFor is the sizes of party that enjoy the game most.
	BestFor Sizes
	// MostSeats is how many the game seats under its roomiest options. It is 0 if options make no difference.
	MostSeats int
}

// Advice is a suggestion in the lobby, which the host can follow with one tap. The zero Advice is none.
type Advice struct {
	Says, Button Message
	Field, Value string // what the button posts to the form "options"
}

// Shared is what several games use, such as the grid of cards.
type Shared struct {
	Name     string // what script imports its modules by
	Files    fs.FS  // as a Game's
	Wordings []Wording
}

// contributions returns what games add to the site: first what they share, once each, and then what is their own.
func contributions(games []*Game) (all []*Shared) {
	for _, g := range games {
		for _, shared := range g.Uses {
			if !slices.Contains(all, shared) {
				all = append(all, shared)
			}
		}
	}
	for _, g := range games {
		all = append(all, &Shared{Name: g.Rules.ID, Files: g.Files, Wordings: g.Wordings})
	}
	return all
}

// OptionsIn reports whether a posted form has any of this game's own options.
func (g *Game) OptionsIn(fields url.Values) bool {
	return g.ShowOptions != nil && slices.ContainsFunc(g.ShowOptions(g.Rules.Options), func(o Option) bool { return fields.Has(o.Field) })
}

// RulesOf returns the games' rules, for the rooms to play by.
func RulesOf(games []*Game) []*game.Game {
	rules := make([]*game.Game, len(games))
	for i, g := range games {
		rules[i] = g.Rules
	}
	return rules
}

// Board is a presenter's result: the game's own part of the page, and what is to be said around it.
type Board struct {
	Main     Part     // the game itself
	News     Message  // what has just happened
	Then     Message  // what came of the News
	Prompt   Message  // whose move it is, and what this viewer should do
	Progress Message  // how far the game has come, if it counts rounds
	Busy     bool     // the viewer has something to do, although the game is not waiting for them
	Spoken   string   // what has just appeared on the board, for those who cannot see it
	Need     Message  // who is missing, when play cannot go on without them
	Writing  bool     // whoever is awaited is writing a clue
	Chat     SideChat // of the viewer's side, if it has one
	Moment   Moment
	Counts   List[Count]
	Coach    Coach // in a lesson

	NewsShown bool // the board itself shows the News, so the status line only speaks it

	Above  Part // stands above all else, even the verdict
	Finale Part // stands between the way to the next game and the story of this one

	// These are of a game that is over.
	Honours List[Honour]
	Tiles   []string // for the picture of its link: see Tile
}

// Moment is a public event, such as a guess, that the page may mark with an animation and a sound.
type Moment struct {
	Kind      string // "good", "bad" or "plain"
	Animation string // its name in the stylesheet
	ID        int    // tells one moment from the next; 0 for none
}

// Count is a public number that a game adds to the page's #state element.
type Count struct {
	Name string
	N    int
}

// Option is one of a game's own settings in the lobby.
type Option struct {
	Field   string
	Label   Message
	Chosen  string
	Choices List[OptionChoice]
}

// OptionChoice is one of an option's values, and its name.
type OptionChoice struct {
	Value string
	Label Message
}
