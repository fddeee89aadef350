package views_test

import (
	"bytes"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

// tab is a browser's page, as its pushes have made it.
type tab struct {
	screen  views.Screen
	page    *hushtest.Page
	whole   string // what a reload gave last
	partial int    // how many pushes held only regions
}

// follow pushes a view, and requires that the page is then what a reload would give.
func (tb *tab) follow(t *testing.T, view views.View) error {
	var push, again bytes.Buffer
	hushtest.Must(t, view.Update(&push, &tb.screen))
	hushtest.Must(t, view.Update(&again, &tb.screen))
	if again.Len() > 0 {
		return fmt.Errorf("an unchanged view was pushed again:\n%s", &again)
	}
	drawn, err := view.Whole()
	hushtest.Must(t, err)
	whole, before := string(drawn.HTML), tb.whole
	tb.whole = whole
	switch {
	case push.Len() == 0 && whole == before:
		return nil
	case push.String() == whole:
		tb.page = hushtest.Parse(whole)
		return nil
	}
	if err := tb.patch(push.String()); err != nil {
		return err
	}
	got, _ := tb.page.Html()
	if want, _ := hushtest.Parse(whole).Html(); got != want {
		return fmt.Errorf("the pushes give\n%s\nand the whole view is\n%s", got, want)
	}
	return nil
}

// patch swaps in a push of regions, as htmx does.
func (tb *tab) patch(push string) error {
	tb.partial++
	for _, region := range hushtest.Parse(push).Find("body").Children().EachIter() {
		how, marked := region.Attr("hx-swap-oob")
		id := region.AttrOr("id", "")
		place := tb.page.Find(`[id="` + id + `"]`)
		if !marked || place.Length() != 1 {
			return fmt.Errorf("the page has %d places for the region %q (marked as a swap: %t) of\n%s", place.Length(), id, marked, push)
		}
		if how == "beforeend" {
			place.AppendSelection(region.Children())
		} else {
			place.ReplaceWithSelection(region.RemoveAttr("hx-swap-oob"))
		}
	}
	return nil
}

// recording is a flawless game: the room in the lobby, and then after each move.
type recording struct {
	states  []*room.State
	callers []access.Caller
	view    views.View // but for the viewer
}

// recordGame puts the room's code into names and clues, so that rooms have no more in common than real ones.
func recordGame(t testing.TB, all *views.Views, site *hushtest.Site, game string, players int) (r recording) {
	party := site.Lobby(game, players)
	for _, phone := range party {
		phone.Do("rename", "name", phone.Name+phone.Code)
	}
	r.callers = callersOf(t, site, party)
	r.view = views.View{Address: all.Address(site.URL, party[0].Code), Language: all.Languages[0]}
	played, err := site.Rooms.Get(party[0].Code)
	hushtest.Must(t, err)
	r.states = append(r.states, played.State())
	party[0].Do("start")
	for {
		r.states = append(r.states, played.State())
		move, ok := party.NextMove(party.Views())
		if !ok {
			return r
		}
		for i, field := range move.Fields {
			move.Fields[i] = strings.Replace(field, "hint", "hint"+party[0].Code, 1)
		}
		hushtest.Accepted(t, move.Phone.Post(move.Form, move.Fields...))
	}
}

func callersOf(t testing.TB, site *hushtest.Site, party hushtest.Party) (callers []access.Caller) {
	address, err := url.Parse(site.URL)
	hushtest.Must(t, err)
	for _, phone := range party {
		callers = append(callers, access.NewCaller(phone.Client.Jar.Cookies(address)[0].Value))
	}
	return callers
}

func (r recording) look(state *room.State, phone int) views.View {
	view := r.view
	view.Room = state.Observe(r.callers[phone])
	return view
}

func TestPushesAddUpToTheWholeViewOfAFlawlessGame(t *testing.T) {
	for game, players := range map[string]int{"secret-codes": 2, "decrypt": 4} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			recorded := recordGame(t, hushtest.NewViews(t, hushtest.Games...), hushtest.Start(t), game, players)
			tabs, partial := make([]tab, players), 0
			for move, state := range recorded.states {
				for i := range tabs {
					if err := tabs[i].follow(t, recorded.look(state, i)); err != nil {
						t.Fatalf("move %d, phone %d: %v", move, i, err)
					}
				}
			}
			for _, tb := range tabs {
				partial += tb.partial
			}
			if partial < 20 {
				t.Errorf("only %d pushes were partial", partial)
			}
		})
	}
}
