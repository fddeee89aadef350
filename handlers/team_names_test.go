package handlers_test

import (
	"regexp"
	"testing"

	"hushword/handlers/hushtest"
)

func nameTeams(party hushtest.Party, first, second string) {
	party[0].Do("team-name", "team", "1", "team-name", first)
	party[1].Do("team-name", "team", "2", "team-name", second)
}

func TestANamedTeamIsNeverCalledByItsEmblem(t *testing.T) {
	emblem := regexp.MustCompile(`.{0,60}\b(Sun|Moon)\b.{0,60}`)
	for _, game := range []string{decrypt, "rival-agents"} {
		t.Run(game, func(t *testing.T) {
			party := open(t).Lobby(game, 4)
			nameTeams(party, "Owls", "Wombats")
			party[0].Do("options", "language", "de") // The English list has both emblems among its words.
			party[0].Do("start")
			for moved := true; moved; {
				moved = party.Step()
				for _, page := range append(party.Views(), party[0].Get(party[0].Room()+"/tv")) {
					page.Find("#help").Remove() // It has an example with teams of its own.
					markup, err := page.Find("#live").Html()
					hushtest.Equal(t, "error", err, nil)
					if found := emblem.FindString(markup); found != "" {
						t.Fatalf("a page says %q", found)
					}
				}
			}
		})
	}
}
