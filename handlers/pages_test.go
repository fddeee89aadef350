package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestALinksPreviewNamesThePageAndItsType(t *testing.T) {
	site := open(t, at("http://games.example/play"))
	for _, path := range []string{"/", "/daily", "/how/decrypt", "/tv"} {
		head := direct(site, home, http.MethodGet, "/play"+path, "")
		hushtest.Equal(t, "og:url", head.Find(`[property="og:url"]`).AttrOr("content", ""), "http://games.example/play"+path)
		hushtest.Equal(t, "og:type", head.Find(`[property="og:type"]`).AttrOr("content", ""), "website")
	}
}

func TestPastGamesDifferInTimePlayersAndResult(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin := party[0]
	for party[0].View().State("phase") != "over" { // The first team decodes wrongly, and loses.
		if phone := party.Who("answer"); phone != nil && phone.View().Team() == "1" {
			phone.Do("answer", hushtest.Digits(hushtest.Wrong(party.Code()))...)
		} else {
			party.Steps(1)
		}
	}
	site.Advance(7*time.Minute, party...)
	robin.Do("lobby")
	robin.Do("game", "game", codes)
	robin.Do("start")
	robin.Do("end")
	rows := robin.Get(robin.Room() + "/games").Find("a.past")
	together, teams := rows.First(), rows.Last()

	hushtest.Equal(t, "the earlier time", teams.Find("time").Text(), "2027-01-01 20:00 UTC")
	hushtest.Equal(t, "the later time", together.Find("time").AttrOr("datetime", ""), "2027-01-01T20:07:00Z")
	hushtest.Equal(t, "the pair", together.Find("bdi").Text(), "Robin, Wren")
	hushtest.Equal(t, "the first team", teams.Find(".a-team1 + bdi").Text(), "Robin, "+party[2].Name)
	hushtest.Equal(t, "the second team", teams.Find(".a-team2 + bdi").Text(), "Wren, "+party[3].Name)
	hushtest.Equal(t, "the result", teams.Find("b").Text(), "Team Moon wins!")
	hushtest.Equal(t, "the winners", teams.Find(".won bdi").Text(), "Wren, "+party[3].Name)
}
