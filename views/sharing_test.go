package views_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/views"
	decryptviews "hushword/views/decrypt"
)

// counted is a region's data that knows how often it has been rendered.
type counted struct {
	Side       game.Side
	Phase      string
	renderings *int
}

func (c counted) Render() game.Side {
	*c.renderings++
	return c.Side
}

func TestViewersWithEqualDataShareOneRendering(t *testing.T) {
	renderings := 0
	g := hushtest.WithTemplates(t, decryptviews.Game, `{{define "counted"}}<p id="counted"{{template "swap"}}>side {{.Render}}</p>{{end}}`)
	g.Present = func(c *views.Canvas, observation game.Observation) views.Board {
		o, _ := observation.(*decrypt.Observation)
		return views.Board{Main: views.Region(c, "counted", counted{o.Side, o.Phase, &renderings}), Prompt: views.Say("over.ended")}
	}
	all, site := hushtest.NewViews(t, g), hushtest.Start(t)
	party := site.Game(decrypt.Game.ID, 6)
	played, err := site.Rooms.Get(party[0].Code)
	hushtest.Must(t, err)

	callers := callersOf(t, site, party)
	pushToAll := func(screens []views.Screen, language *views.Language) int {
		renderings = 0
		for i, caller := range callers {
			var push bytes.Buffer
			hushtest.Must(t, views.View{Room: played.State().Observe(caller), Language: language}.Update(&push, &screens[i]))
			own := [2]string{">side 1<", ">side 2<"}[i%2]
			hushtest.Equal(t, "the push has the viewer's own side", strings.Contains(push.String(), own), true)
		}
		return renderings
	}
	newScreens := func() []views.Screen { return make([]views.Screen, len(callers)) }
	screens, english := newScreens(), all.Languages[0]
	hushtest.Equal(t, "renderings for two teams", pushToAll(screens, english), 2)
	hushtest.Equal(t, "renderings for more viewers", pushToAll(newScreens(), english), 0)
	hushtest.Equal(t, "renderings in another language", pushToAll(newScreens(), all.Languages[1]), 2)
	party.Steps(1)
	hushtest.Equal(t, "renderings of a changed region", pushToAll(screens, english), 2)
}

func TestARunningClockShowsTheTimeLeftButIsNotPushedForIt(t *testing.T) {
	all, site := hushtest.NewViews(t, decryptviews.Game), hushtest.Start(t)
	party := site.Lobby(decrypt.Game.ID, 4)
	party[0].Do("options", "timer", "60")
	party[0].Do("start")
	played, err := site.Rooms.Get(party[0].Code)
	hushtest.Must(t, err)
	view := views.View{Room: played.State().ObservePublic(), Language: all.Languages[0]}
	var screen views.Screen
	for passed, left := range []string{"60", "59"} {
		all.Now = func() time.Time { return site.Now().Add(time.Duration(passed) * time.Second) }
		whole, err := view.Whole()
		hushtest.Must(t, err)
		hushtest.Equal(t, "seconds left", hushtest.Parse(string(whole.HTML)).Find("[data-left]").AttrOr("data-left", ""), left)
		var push bytes.Buffer
		hushtest.Must(t, view.Update(&push, &screen))
		hushtest.Equal(t, "something is pushed", push.Len() > 0, passed == 0)
	}
}
