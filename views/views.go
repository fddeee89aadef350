// Package views owns what players read: the base layout and the pages, the lobby, the people and
// the endings, and the message catalogues. A presenter describes a room with Region, Layout and Feed,
// and a View renders that. Each game's own presenter, templates and messages are a package below.
package views

import (
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"hushword/internal/game"
	"hushword/static"
	"hushword/views/region"
)

// Config is what views need from the program around them.
type Config struct {
	Base     string // what every path begins with, such as "" or "/games"
	Games    []*Game
	Wordings []Wording // of the caller's own refusals
	Now      func() time.Time
}

// Views renders pages in every language.
type Views struct {
	Config
	Assets    *static.Assets
	Languages []*Language // English first
	wordings  Wordings
	cache     region.Cache
}

// Language renders pages in one language.
type Language struct {
	*Catalogue
	views *Views
	// A region's root element is marked as a replacement in pushes, and not in
	// pages. Each set is parsed on first use, so an unused language costs no memory.
	pages, pushes region.Templates
}

// New returns the views of a site.
func New(config Config) (*Views, error) {
	catalogues, err := Catalogues(config.Games)
	if err != nil {
		return nil, err
	}
	v := &Views{Config: config}
	v.Assets, err = loadAssets(config.Games)
	if err != nil {
		return nil, err
	}
	v.wordings, err = NewWordings(config.Games, config.Wordings)
	if err != nil {
		return nil, err
	}
	for _, c := range catalogues {
		l := &Language{Catalogue: c, views: v}
		l.pages = sync.OnceValues(func() (*template.Template, error) { return l.parse(inPages) })
		l.pushes = sync.OnceValues(func() (*template.Template, error) { return l.parse(inPushes) })
		v.Languages = append(v.Languages, l)
	}
	if _, err := v.Languages[0].sentences(); err != nil {
		return nil, fmt.Errorf("messages: %w", err)
	}
	if _, err := v.Languages[0].pages(); err != nil {
		return nil, fmt.Errorf("templates: %w", err)
	}
	return v, nil
}

// loadAssets bundles the games' assets with those that every game uses.
func loadAssets(games []*Game) (*static.Assets, error) {
	var folders []static.Folder
	for _, c := range contributions(games) {
		assets, _ := fs.Sub(c.Files, "assets") // The path is valid.
		folders = append(folders, static.Folder{Name: c.Name, Files: assets})
	}
	return static.Load(folders...)
}

// Language returns the language with this id, or nil.
func (v *Views) Language(id string) *Language {
	if i := slices.IndexFunc(v.Languages, func(l *Language) bool { return l.ID == id }); i >= 0 {
		return v.Languages[i]
	}
	return nil
}

// Match returns the first language of an Accept-Language header that we have, or English.
// x/text's matcher would prefer a closer match further down, and its parser refuses a
// whole header for one entry that it does not know.
func (v *Views) Match(accepted string) *Language {
	const mostEntries = 20 // Browsers send far fewer, and parsing is not cheap.
	best, bestWeight := v.Languages[0], float32(0)
	entries := strings.SplitN(accepted, ",", mostEntries+1)
	for _, entry := range entries[:min(len(entries), mostEntries)] {
		l, weight := v.matchEntry(entry)
		if l != nil && weight > bestWeight {
			best, bestWeight = l, weight
		}
		if bestWeight >= 1 {
			break
		}
	}
	return best
}

// matchEntry reads one entry, such as "de-AT;q=0.7". A catalogue for that very region comes before its language's.
func (v *Views) matchEntry(entry string) (found *Language, weight float32) {
	const longest = 50
	if len(entry) > longest {
		return nil, 0
	}
	tags, weights, err := language.ParseAcceptLanguage(entry)
	if err != nil || len(tags) == 0 {
		return nil, 0
	}
	wanted, _, _ := tags[0].Raw()
	for _, l := range v.Languages {
		if base, _, _ := l.tag.Raw(); l.tag == tags[0] || found == nil && base == wanted {
			found = l
		}
	}
	return found, weights[0]
}

// Game returns the game with this id, or nil.
func (v *Views) Game(id string) *Game {
	if i := slices.IndexFunc(v.Games, func(g *Game) bool { return g.Rules.ID == id }); i >= 0 {
		return v.Games[i]
	}
	return nil
}

// Complain puts a refusal into words.
func (v *Views) Complain(refusal *game.Refusal) Complaint { return v.wordings.Complain(refusal) }

func (v *Views) asset(name string) string { return v.Base + v.Assets.Path(name) }
