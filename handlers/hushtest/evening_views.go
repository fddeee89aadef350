package hushtest

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"time"

	"hushword/views"
)

// NewViews returns the views of some games, for rendering with no server. Their
// clock stands still, so that a running timer's HTML follows from its data alone.
func NewViews(t testing.TB, games ...*views.Game) *views.Views {
	t.Helper()
	all, err := views.New(views.Config{Games: games, Now: func() time.Time { return Epoch }})
	Must(t, err)
	return all
}

// WithTemplates returns a copy of a game that has one more file of templates.
func WithTemplates(t testing.TB, g *views.Game, source string) *views.Game {
	t.Helper()
	files := fstest.MapFS{"templates/added.html": {Data: []byte(source)}}
	paths, err := fs.Glob(g.Files, "*/*.*")
	Must(t, err)
	for _, path := range paths {
		data, err := fs.ReadFile(g.Files, path)
		Must(t, err)
		files[path] = &fstest.MapFile{Data: data}
	}
	changed := *g
	changed.Files = files
	return &changed
}
