package views_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/views"
	"hushword/views/secretcodes"
)

// An evening lasts at least this long, and then until it has shown all of situations.
const fewestSteps, mostSteps = 120, 2000

var (
	situations   = []string{"lobby", "running", "over", "door", "claim", "need", "takeover", "partial push"}
	awkwardNames = []string{`<script>x`, `</div><b id=x>`, `"O'Hara" & co`, `{{.}} {name}`, "שלום עולם", "مرحبا", "影🦉", `&lt;\`}
)

// audience is every screen at an evening. The television is the one with no guest.
type audience struct {
	*hushtest.Evening
	t        *testing.T
	views    *views.Views
	tabs     map[*hushtest.Guest]*tab
	language map[*hushtest.Guest]*views.Language
	shown    map[string]bool
}

func TestPushesAddUpToTheWholeViewAllEvening(t *testing.T) {
	all := hushtest.NewViews(t, hushtest.Games...)
	for _, g := range hushtest.Games {
		t.Run(g.Rules.ID, func(t *testing.T) {
			if g.Rules.Compete {
				hushtest.Slow(t, "it takes a long evening to show every situation")
			}
			t.Parallel()
			const seed = 2
			store, _ := hushtest.Database(t)
			e := hushtest.NewVenue(t, store, seed, g.Rules).Evening(t, seed, g.Rules, 0.5)
			e.Names = awkwardNames
			watchEvening(t, all, e)
		})
	}
}

func TestPushesAddUpToTheWholeViewAllEveningInSides(t *testing.T) {
	t.Parallel()
	const seed = 2
	store, _ := hushtest.Database(t)
	e := hushtest.NewVenue(t, store, seed, secretcodes.Game.Rules).Evening(t, seed, secretcodes.Game.Rules, 0.8)
	e.Names = awkwardNames
	e.PlayInSides()
	watchEvening(t, hushtest.NewViews(t, hushtest.Games...), e)
	hushtest.Equal(t, "someone pointed", slices.ContainsFunc(e.Diary, func(a hushtest.Act) bool { return a.Action == "point" && a.Refusal == nil }), true)
}

func watchEvening(t *testing.T, all *views.Views, e *hushtest.Evening) {
	a := &audience{
		Evening: e, t: t, views: all, shown: map[string]bool{},
		tabs: map[*hushtest.Guest]*tab{}, language: map[*hushtest.Guest]*views.Language{},
	}
	for len(e.Diary) < fewestSteps || len(a.missing()) > 0 {
		if len(e.Diary) == mostSteps {
			t.Fatalf("the evening never showed %q", a.missing())
		}
		if err := a.step(); err != nil {
			t.Fatalf("after step %d, %v: %v", len(e.Diary), e.Last(), err)
		}
	}
	t.Log(len(e.Diary), "steps")
}

func (a *audience) missing() []string {
	return slices.DeleteFunc(slices.Clone(situations), func(situation string) bool { return a.shown[situation] })
}

func (a *audience) step() error {
	if err := a.Step(); err != nil {
		return err
	}
	stuck := !slices.ContainsFunc(a.Guests, func(g *hushtest.Guest) bool { return !g.Sees.You.Away && hushtest.CanMoveOn(g.Sees) })
	for _, g := range a.Guests {
		if err := a.show(g, g.Sees, stuck); err != nil {
			return fmt.Errorf("a browser that %s: %w", g.Story, err)
		}
	}
	return a.show(nil, a.Room.State().ObservePublic(), stuck)
}

// show gives each new screen the next language.
func (a *audience) show(g *hushtest.Guest, o *room.Observation, stuck bool) error {
	if a.tabs[g] == nil {
		a.language[g] = a.views.Languages[len(a.tabs)%len(a.views.Languages)]
		a.tabs[g] = new(tab)
	}
	view := views.View{Address: a.views.Address("https://example.com", a.Room.Code()), Room: o, Language: a.language[g], TV: g == nil}
	tb := a.tabs[g]
	if err := tb.follow(a.t, view); err != nil {
		return err
	}
	needsSomeone := stuck && o.Running() && o.Door == nil
	for situation, now := range map[string]bool{
		"lobby": o.InLobby(), "running": o.Running(), "over": o.Status.Over(), "door": o.Door != nil, "claim": o.Claims != nil,
		"need": needsSomeone, "takeover": o.May.To(room.TakeOver{}), "partial push": tb.partial > 0,
	} {
		a.shown[situation] = a.shown[situation] || now
	}
	keeps := o.Running() && !o.Timed && o.Door == nil && strings.Contains(tb.page.Find("#prompt").Text(), strings.Join(o.People.Names(o.Played.Awaited()), view.Language.Profile().Separator))
	switch {
	case needsSomeone && tb.page.Find("#need").Text() == "" && (o.Game.Compete || !keeps):
		return errors.New("nobody present can move, and the page does not say who is needed")
	case o.May.To(room.TakeOver{}) && tb.page.Form("takeover") == nil:
		return errors.New("the host is away, and the page has no way to take over")
	case strings.Contains(tb.whole, "<script") || strings.Contains(tb.whole, "<b id=x"):
		return fmt.Errorf("a name has become markup:\n%s", tb.whole)
	}
	return nil
}
