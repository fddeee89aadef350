// Package views owns what players read: the shell of every page, the lobby and
// the people, the message catalogues, and the regions by which a page is kept up
// to date. Each game's own presenter, templates and messages are a package below.
package views

import (
	"fmt"
	"html/template"
	"slices"
	"sync"
	"time"

	"golang.org/x/text/language"

	"hushword/internal/game"
	"hushword/static"
)

// Config is what views need from the program around them.
type Config struct {
	Base     string // what every path begins with, such as "" or "/games"
	Assets   *static.Assets
	Games    []*Game
	Wordings []Wording // of the caller's own refusals
	Now      func() time.Time
}

// Views renders pages in every language.
type Views struct {
	Config
	Languages []*Language // English first
	matcher   language.Matcher
	wordings  Wordings
}

// Language renders pages in one language.
type Language struct {
	*Catalogue
	views *Views
	// A region's root element is marked as a replacement in pushes, and not in
	// pages. Each set is parsed on first use, so an unused language costs no memory.
	pages, pushes templateSet
	fixed         fixedParts
}

// New returns the views of a site.
func New(config Config) (*Views, error) {
	catalogues, err := Catalogues(config.Games)
	if err != nil {
		return nil, err
	}
	v := &Views{Config: config}
	v.wordings, err = NewWordings(config.Games, config.Wordings)
	if err != nil {
		return nil, err
	}
	var tags []language.Tag
	for _, c := range catalogues {
		l := &Language{Catalogue: c, views: v}
		l.pages = sync.OnceValues(func() (*template.Template, error) { return l.parse(inPages) })
		l.pushes = sync.OnceValues(func() (*template.Template, error) { return l.parse(inPushes) })
		v.Languages, tags = append(v.Languages, l), append(tags, c.tag)
	}
	v.matcher = language.NewMatcher(tags)
	if _, err := v.Languages[0].pages(); err != nil {
		return nil, fmt.Errorf("templates: %w", err)
	}
	return v, nil
}

// Language returns the language with this id, or nil.
func (v *Views) Language(id string) *Language {
	if i := slices.IndexFunc(v.Languages, func(l *Language) bool { return l.ID == id }); i >= 0 {
		return v.Languages[i]
	}
	return nil
}

// Match returns the best language for an Accept-Language header.
func (v *Views) Match(accepted string) *Language {
	const longest = 200 // Browsers send far less, and parsing is not cheap.
	if accepted == "" || len(accepted) > longest {
		return v.Languages[0]
	}
	_, i := language.MatchStrings(v.matcher, accepted)
	return v.Languages[i]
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
