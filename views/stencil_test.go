package views

import (
	"bytes"
	"html/template"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
	"hushword/static"
)

// awkward is what a hole must survive: markup, quotes, another direction, and what looks like a marker.
var awkward = []string{"", `<b>"x"</b> & 'y' {{.}}`, " مرحبا", numberMarker + "0000", "WWWWWWWWWWWW"}

// spoil adds text to every hole that a player could have typed.
func spoil(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		spoil(v.Elem(), text)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			spoil(v.Index(i), text)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			_, hole := field.Tag.Lookup("hole")
			if hole && value.Kind() == reflect.String && !value.IsZero() && !slices.Contains([]string{"Room", "Code", "Closed"}, field.Name) {
				value.SetString(value.String() + text)
			}
			spoil(value, text)
		}
	default:
	}
}

func languages(t *testing.T, stencilled bool) []*Language {
	assets, err := static.Load()
	roomtest.Must(t, err)
	v, err := New("/games", assets)
	roomtest.Must(t, err)
	for _, l := range v.Languages {
		templates, err := l.templates()
		if roomtest.Must(t, err); !stencilled {
			templates.Funcs(template.FuncMap{"stamp": l.part})
		}
	}
	return v.Languages
}

// A template that branches on a hole, or a translation that makes one choose a plural, fails here.
func TestStencilsGiveWhatTheTemplatesWould(t *testing.T) {
	fast, plain := languages(t, true), languages(t, false)
	store, _ := roomtest.Database(t)
	for seed, g := range []*game.Game{secretcodes.Game, decrypt.Game} {
		evening, err := roomtest.Begin(roomtest.Serve(t, store, uint64(seed), g), uint64(seed), g, 2*g.MinSide+3, 0.9)
		roomtest.Must(t, err)
		phases := map[string]bool{}
		for step := 0; step < 250 || len(phases) < 4; step++ {
			roomtest.Must(t, evening.Step())
			for i, browser := range evening.Browsers {
				view, language := evening.Room.View(rooms.Lens{Caller: browser.Caller}), (step+i)%len(fast)
				spoil(reflect.ValueOf(view), awkward[step%len(awkward)])
				phases[view.State.Phase] = true
				var got, want bytes.Buffer
				roomtest.Must(t, fast[language].Render(&got, "live", view))
				roomtest.Must(t, plain[language].Render(&want, "live", view))
				// html/template also escapes "+", which no browser of today needs.
				plus := strings.NewReplacer("&#43;", "+")
				if plus.Replace(got.String()) != plus.Replace(want.String()) {
					t.Fatalf("%s, step %d: stencils give\n%s\nand templates\n%s", g.ID, step, &got, &want)
				}
			}
		}
	}
	if len(fast[0].stencils.byShape) == 0 || len(plain[0].stencils.byShape) > 0 {
		t.Error("the two ways of rendering were the same way")
	}
}
