package db_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"testing"

	"hushword/handlers/hushtest"
)

func TestGamesOfEarlierFormatsAreInTheStandings(t *testing.T) {
	for _, version := range []int{1, 4} {
		t.Run(fmt.Sprint("format ", version), func(t *testing.T) {
			site, rooms := thaw(t, version, copyOfFixture(t, version))
			standings := func(p *hushtest.Phone) *hushtest.Page { return p.Get(p.Room() + "/standings") }
			pair := rooms["codes won"]
			robin, wren := pair[0], pair[1]
			robin.Do("keep", "title", "Old hands")
			link := robin.View().Find("[data-invitation]").AttrOr("href", "")
			robin.Do("lobby")
			wren.Do("leave") // before anything has been worked out
			hushtest.Equal(t, "a win", standings(robin).Standings(), "Robin 1/1, Wren 1/1")
			hushtest.Shows(t, robin.Get(standings(robin).Find(".past").AttrOr("href", "")), "All fifteen agents")

			wren.Enter(wren.Get(link).Form("join"), "name", "Finch")
			robin.Do("start")
			pair.Finish()
			site.Restart()
			hushtest.Equal(t, "with a new one", standings(wren).Standings(), "Robin 2/2, Finch 2/2")
			hushtest.Equal(t, "the pair's best", len(wren.View().Values("data-best")), 1)
			hushtest.Equal(t, "evenings", standings(wren).Find(".evening").Length(), map[int]int{1: 2, 4: 1}[version])

			hushtest.Equal(t, "a draw", standings(rooms["decrypt drawn"][2]).Standings(), "Robin 0/1, Wren 0/1, Jay 0/1, Lark 0/1")
			half := rooms["codes half played"]
			hushtest.Equal(t, "a half-played game", standings(half[0]).Standings(), "Robin 0/0, Wren 0/0")
			half.Finish()
			hushtest.Equal(t, "once it is finished", standings(half[0]).Standings(), "Robin 1/1, Wren 1/1")
			hushtest.Equal(t, "a stranger", standings(site.Phone("Teal").Visit(robin.Code)).Status, http.StatusForbidden)
		})
	}
}

func TestGamesOfEarlierFormatsAreListedWithoutOpeningTheStandings(t *testing.T) {
	_, rooms := thaw(t, 1, copyOfFixture(t, 1))
	robin := rooms["codes won"][0]
	robin.Do("lobby")
	hushtest.Equal(t, "games listed", robin.Get(robin.Room()+"/games").Find(".past").Length(), 1)
}

func TestSomeoneWhoLeftUnderFormat4IsKnownFromTheirGames(t *testing.T) {
	path := copyOfFixture(t, 4)
	execute(t, path, `UPDATE players SET joined = 3, name = 'Finch' WHERE joined = 2 AND room_id = (SELECT id FROM rooms WHERE code = 'TPTT')`,
		`UPDATE rooms SET settings = json_set(settings, '$.playing', json('false'), '$.arrivals', 3) WHERE code = 'TPTT'`)
	robin := hushtest.Open(t, path).Phone("Robin").Visit("TPTT")
	giveFrozenCookie(t, robin, 4, "codes won")
	hushtest.Equal(t, "the standings", robin.Get(robin.Room()+"/standings").Standings(), "Robin 1/1, Finch 1/1")
}

func execute(t *testing.T, path string, statements ...string) {
	file, err := sql.Open("sqlite", path)
	must(t, err)
	for _, statement := range statements {
		_, err := file.ExecContext(t.Context(), statement)
		must(t, err)
	}
	must(t, file.Close())
}

// giveFrozenCookie makes a phone the host of one of a fixture's rooms.
func giveFrozenCookie(t *testing.T, phone *hushtest.Phone, version int, room string) {
	var frozen map[string][]frozenPhone
	data, err := os.ReadFile(fixture(version, "json"))
	must(t, err)
	must(t, json.Unmarshal(data, &frozen))
	phone.Header.Set("Cookie", "hushword="+frozen[room][0].Cookie)
}
