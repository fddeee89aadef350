package handlers_test

import (
	"fmt"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestTheLobbyNamesWhomASwitchOfGameBenches(t *testing.T) {
	party := open(t).Lobby(decrypt, 4)
	party[0].Do("game", "game", codes)
	for _, p := range party {
		hushtest.Shows(t, p.View(), "No seat in the next game: "+party[2].Name, "Decrypt seats everyone.")
	}
}

func TestAJoinPushesLittleToTheHostOfForty(t *testing.T) {
	site := open(t)
	host := site.Lobby(decrypt, 1)[0]
	for _, g := range hushtest.Games {
		if g.Rules.Seats >= 40 {
			host.Do("game", "game", g.Rules.ID)
		}
	}
	stream := listen(host)
	for i := 2; i <= 40; i++ {
		name := fmt.Sprintf("%s%02d", strings.Repeat("W", 18), i)
		site.Phone(name).Join(host.Code)
		if size := len(stream.Until(name).Source); size > 12<<10 {
			t.Errorf("person %d's join pushed %d bytes", i, size)
		}
	}
}

func TestThreeFaceATeamOfComputersInOneTap(t *testing.T) {
	party := open(t).Lobby(decrypt, 3)
	hushtest.Equal(t, "a guest may", party[1].Can("face-computers"), false)
	party[0].Do("face-computers")
	view := party[0].View()
	hushtest.Equal(t, "the first team", view.Find("#roster1 li:not(:has(.computer))").Length(), 3)
	hushtest.Equal(t, "computers on the second", view.Find("#roster2 .computer").Length(), 2)
	party[0].Do("start")
}
