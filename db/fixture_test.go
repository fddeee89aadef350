package db_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"hushword/db"
	"hushword/handlers/hushtest"
)

var (
	freeze = flag.Bool("freeze", false, "write the fixture of a new format version")
	must   = hushtest.Must
)

// frozenPhone is a browser of the evening that a fixture holds, and what it showed.
type frozenPhone struct {
	Name, Code, Cookie string
	Shown              map[string]string
}

// shown reads only the markup that clients may rely on, so that wording and layout can change.
func shown(view *hushtest.Page) map[string]string {
	facts := map[string]string{}
	for _, name := range []string{"game", "phase", "outcome", "tokens", "word", "key", "keyword", "code"} {
		if values := view.Values("data-" + name); len(values) > 0 {
			facts[name] = strings.Join(values, ",")
		}
	}
	if found := view.State("found"); found != "" {
		facts["found"] = found
	}
	return facts
}

func fixture(version int, extension string) string {
	return filepath.Join("testdata", fmt.Sprintf("format-%d.%s", version, extension))
}

func copyOfFixture(t *testing.T, version int) string {
	data, err := os.ReadFile(fixture(version, "db"))
	must(t, err)
	path := filepath.Join(t.TempDir(), "hushword.db")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

// thaw opens a copy of a fixture, and requires each phone to show what it did when it was frozen.
func thaw(t *testing.T, version int, path string) (*hushtest.Site, map[string]hushtest.Party) {
	site := hushtest.Open(t, path)
	home, err := url.Parse(site.URL)
	must(t, err)

	var frozen map[string][]frozenPhone
	data, err := os.ReadFile(fixture(version, "json"))
	must(t, err)
	must(t, json.Unmarshal(data, &frozen))
	parties := map[string]hushtest.Party{}
	for room, phones := range frozen {
		for _, was := range phones {
			phone := site.Phone(was.Name).Visit(was.Code)
			phone.Client.Jar.SetCookies(home, []*http.Cookie{{Name: "hushword", Value: was.Cookie}})
			if now := shown(phone.View()); !reflect.DeepEqual(now, was.Shown) {
				t.Errorf("%s: %s sees\n%v, and saw\n%v", room, was.Name, now, was.Shown)
			}
			parties[room] = append(parties[room], phone)
		}
	}
	return site, parties
}

func TestAnEveningInEveryFormatPlaysOn(t *testing.T) {
	for version := 1; version <= db.FormatVersion; version++ {
		t.Run(fmt.Sprint("format ", version), func(t *testing.T) {
			if version > 1 {
				hushtest.Slow(t, "the first format passes through every migration")
			}
			site, rooms := thaw(t, version, copyOfFixture(t, version))
			state := func(room, name, want string) {
				t.Helper()
				if got := rooms[room][0].View().State(name); got != want {
					t.Errorf("%s: the %s is %q, want %q", room, name, got, want)
				}
			}
			state("codes won", "found", "15")
			state("decrypt drawn", "outcome", "draw")
			state("codes half played", "found", "4")
			state("decrypt half played", "phase", "intercept")

			huddle := rooms["decrypt half played"]
			for _, said := range []string{"the second smells of the sea", "salty things"} {
				if !strings.Contains(huddle[0].View().Source, said) || strings.Contains(huddle[1].View().Source, said) {
					t.Errorf("%q is not for Robin's team alone", said)
				}
			}
			timed := rooms["codes half played"]
			if left := timed[0].View().Find(`[role="timer"]`).Text(); left != "1:10" {
				t.Errorf("the clock shows %q, want 1:10", left)
			}
			site.Advance(70 * time.Second)
			state("codes half played", "phase", "clue")

			if version >= 3 {
				playDailyOn(t, site, rooms["daily"][0])
				delete(rooms, "daily")
			}

			if version >= 4 {
				playTogetherOn(t, rooms["together"])
				hushtest.Shows(t, site.Phone("Teal").Get(rooms["decrypt drawn"][0].View().Find("[data-recap]").AttrOr("href", "")), "named 0 of")
				hushtest.Equal(t, "pencil marks", timed[0].View().Find(".pencilled").Length(), 1)
			}
			if version >= 6 {
				playNamedRoomOn(t, site, rooms["named"], rooms["second device"][0])
				delete(rooms, "second device")
			}
			won := rooms["codes won"][0]
			won.Do("share")
			hushtest.Shows(t, site.Phone("Teal").Get(won.View().Find("[data-recap]").AttrOr("href", "")), "All fifteen agents")

			timed.Finish()
			state("codes half played", "outcome", "won")
			huddle.Finish()
			state("decrypt half played", "outcome", "draw")
			for room, party := range rooms {
				party[0].Do("rematch")
				party.Steps(3)
				state(room, "outcome", "")
			}
			if board := strings.Join(timed[0].View().Values("data-word"), " "); strings.Count(strings.ToLower(board), "fern") != 25 {
				t.Errorf("the rematch is not from the room's own list: %s", board)
			}
		})
	}
}

// playDailyOn takes up a first try in which the computer is due to give a clue.
func playDailyOn(t *testing.T, site *hushtest.Site, phone *hushtest.Phone) {
	code := phone.Code
	hushtest.Equal(t, "the room of the first try", phone.Daily().Code, code)
	site.Rooms.Think()
	site.Advance(3 * time.Second)
	site.Rooms.Think()
	hushtest.Equal(t, "the computer has given its clue", phone.Can("guess"), true)
}

// playTogetherOn takes up a round whose second clues are sealed.
func playTogetherOn(t *testing.T, party hushtest.Party) {
	hushtest.Shows(t, party[1].View(), "under seal")
	hushtest.Hides(t, party[3].View(), "under seal")
	party.Steps(2)
	hushtest.Shows(t, party[3].View(), "under seal")
	party.Finish()
}

// playNamedRoomOn takes up the second game of Rival Agents in a room with a name, whose host has two devices.
func playNamedRoomOn(t *testing.T, site *hushtest.Site, party hushtest.Party, second *hushtest.Phone) {
	hushtest.Shows(t, second.View(), "Thursdays", "Night Owls")
	hushtest.Equal(t, "a stranger's standings", site.Phone("Teal").Get(second.Room()+"/standings").Status, http.StatusForbidden)
	party.Finish()
	played := second.Get(second.Room() + "/standings").Find(`[data-standing="Robin"]`)
	hushtest.Equal(t, "games played", played.AttrOr("data-played", ""), "2")
}

// A fixture is frozen once, with its format's migration, and never again:
//
//	go test ./db -run TestFreeze -freeze
func TestFreeze(t *testing.T) {
	if !*freeze {
		t.Skip("needs -freeze")
	}
	site := hushtest.Start(t)
	rooms := map[string]hushtest.Party{
		"codes won": site.Game("secret-codes", 2), "codes half played": site.Lobby("secret-codes", 2),
		"decrypt drawn": site.Game("decrypt", 4), "decrypt half played": site.Game("decrypt", 5),
	}
	rooms["codes won"].Finish()
	rooms["decrypt drawn"].Finish()
	rooms["decrypt drawn"][0].Do("name", "keyword1", "no idea")
	rooms["decrypt drawn"][0].Do("share")

	together := site.Lobby("decrypt", 4)
	together[0].Do("options", "pace", "together", "writing", "300")
	together[0].Do("start")
	together[1].Do("clues", "clue1", "under seal", "clue2", "xb", "clue3", "xc")
	rooms["together"] = together

	huddle := rooms["decrypt half played"]
	huddle.Steps(8)
	for huddle[0].View().State("phase") != "intercept" || !huddle[0].Can("answer") {
		huddle.Steps(1)
	}
	huddle[0].Do("chat", "text", "the second smells of the sea")
	huddle[2].Do("note", "column", "2", "note", "salty things")
	draft := huddle[2].Form("answer")
	draft.Action = huddle[2].Room() + "/draft"
	if answer := huddle[2].Post(draft, "digit1", "2"); answer.Status != http.StatusSeeOther {
		t.Fatal(answer.Alert())
	}

	timed, list := rooms["codes half played"], ""
	for i := range 60 {
		list += fmt.Sprintf("fern%c%c\n", 'a'+i/26, 'a'+i%26)
	}
	timed[0].Do("words", "words", list)
	timed[0].Do("options", "timer", "90", "tokens", "10")
	timed[0].Do("start")
	timed.Steps(6)
	timed[0].Do("pencil", "on", timed[0].View().Cards("assassin")[0])
	site.Advance(20 * time.Second)

	rooms["daily"] = hushtest.Party{site.Phone("Robin").Daily()}
	rooms["daily"][0].Do("invite")

	named := site.Lobby("rival-agents", 4)
	named[0].Do("keep", "title", "Thursdays")
	named[0].Do("team-name", "team", "1", "team-name", "Night Owls")
	named[0].Do("animal", "animal", "player17")
	named[0].Do("start")
	named.Finish()
	named[0].Do("rematch")
	named.Steps(3)
	rooms["named"], rooms["second device"] = named, hushtest.Party{named[0].SecondDevice().Visit(named[0].Code)}

	frozen := map[string][]frozenPhone{}
	for room, party := range rooms {
		for _, phone := range party {
			cookie := phone.Client.Jar.Cookies(phone.Request(http.MethodGet, "/", nil).URL)[0].Value
			frozen[room] = append(frozen[room], frozenPhone{phone.Name, phone.Code, cookie, shown(phone.View())})
		}
	}
	must(t, db.Backup(t.Context(), site.Path, fixture(db.FormatVersion, "db"))) // It refuses to replace one.
	data, err := json.MarshalIndent(frozen, "", "  ")
	must(t, err)
	must(t, os.WriteFile(fixture(db.FormatVersion, "json"), append(data, '\n'), 0o644))
}
