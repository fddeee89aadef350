package views_test

import (
	"bytes"
	"net/url"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"hushword/internal/hushtest"
	"hushword/internal/rooms"
	"hushword/static"
	"hushword/views"
)

func english(t testing.TB) *views.Language {
	assets, err := static.Load()
	hushtest.Must(t, err)
	all, err := views.New("", assets)
	hushtest.Must(t, err)
	return all.Languages[0]
}

// recordGame plays a game, and returns each phone's view after each move.
func recordGame(t testing.TB, game string, players int) (moves [][]*rooms.View) {
	site := hushtest.Start(t)
	party := site.Lobby(game, players)
	address, err := url.Parse(site.URL)
	hushtest.Must(t, err)
	room, err := site.Rooms.Get(party[0].Code)
	hushtest.Must(t, err)
	record := func() {
		var seen []*rooms.View
		for _, phone := range party {
			seen = append(seen, room.View(rooms.Lens{Caller: rooms.NewCaller(phone.Client.Jar.Cookies(address)[0].Value)}))
		}
		moves = append(moves, seen)
	}
	record()
	party[0].Do("start")
	for record(); party.Step(); {
		record()
	}
	return moves
}

var tables = map[string]int{"secret-codes": 2, "decrypt": 4}

func TestPushesAddUpToTheWholeView(t *testing.T) {
	language := english(t)
	for game, players := range tables {
		screens, pages, patched := make([]views.Screen, players), make([]*hushtest.Page, players), 0
		for move, seen := range recordGame(t, game, players) {
			for i, view := range seen {
				var push, again, whole bytes.Buffer
				hushtest.Must(t, language.Update(&push, &screens[i], view))
				hushtest.Must(t, language.Update(&again, &screens[i], view))
				hushtest.Must(t, language.Render(&whole, "live", view))
				if again.Len() > 0 {
					t.Fatalf("%s: an unchanged view was pushed again", game)
				}
				if regions := hushtest.Parse(push.String()).Find("[hx-swap-oob]"); regions.Length() == 0 {
					pages[i] = hushtest.Parse(push.String())
				} else {
					patched++
					regions.RemoveAttr("hx-swap-oob").Each(func(_ int, region *goquery.Selection) {
						pages[i].Find("#" + region.AttrOr("id", "")).ReplaceWithSelection(region)
					})
				}
				got, _ := pages[i].Html()
				if want, _ := hushtest.Parse(whole.String()).Html(); got != want {
					t.Fatalf("%s, move %d, phone %d: the pushes give\n%s\nand the whole view is\n%s", game, move, i, got, want)
				}
			}
		}
		if patched < 20 {
			t.Errorf("%s: only %d pushes were partial", game, patched)
		}
	}
}

// BenchmarkUpdate reports the rendering that one move costs, for all the phones in its room.
func BenchmarkUpdate(b *testing.B) {
	for game, players := range tables {
		b.Run(game, func(b *testing.B) {
			language, moves, screens := english(b), recordGame(b, game, players), make([]views.Screen, players)
			var out bytes.Buffer
			b.ReportAllocs()
			for move := 0; b.Loop(); move++ {
				for i, view := range moves[1+move%(len(moves)-1)] {
					out.Reset()
					hushtest.Must(b, language.Update(&out, &screens[i], view))
				}
			}
		})
	}
}
