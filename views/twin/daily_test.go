package twin_test

import (
	"context"
	"regexp"
	"strings"
	"testing"

	"hushword/db"
	"hushword/handlers/hushtest"
	"hushword/internal/daily"
	"hushword/internal/daily/tries"
	"hushword/internal/game"
	"hushword/internal/room"
)

// onceToken is the random value that tells one copy of a form from another.
var onceToken = regexp.MustCompile(`name="once" value="\w+"`)

func TestOnlyThoseWhoHaveFinishedADailyBoardCanTellARivalsTwinTriesApart(t *testing.T) {
	t.Parallel()
	site := hushtest.Start(t)
	party := site.Lobby("decrypt", 7)
	rival, club := party[0], party[0].Room()
	rival.NameRoom("Thursday Club")
	site.PlayDaily(rival.Daily())
	viewers := map[string]*hushtest.Phone{
		"has finished": party[1].Daily(), "has not begun": party[2], "has begun": party[3].Daily(), "gave up": party[4].Daily(),
		"has finished in German": party[5].Daily("language", "de"), "has practised": party[6].Daily("zone", "Asia/Tokyo", "day", "2027-01-01"),
		"has finished, and is no member": site.Phone("Rook").Daily(),
	}
	for what, p := range viewers {
		if strings.HasPrefix(what, "has finished") || what == "has practised" {
			site.PlayDaily(p)
		}
	}
	viewers["gave up"].Do("end")

	tried, err := site.Store.Read.GetRoom(t.Context(), rival.Code)
	hushtest.Must(t, err)
	seen := func(twin room.DailyWrites) map[string]string {
		hushtest.Must(t, site.Store.Write(func(ctx context.Context, q *db.Queries) error { return tries.Store(ctx, q, tried.ID, twin) }))
		all := map[string]string{}
		for what, p := range viewers {
			for _, path := range []string{"/", "/daily", "/daily?day=2027-01-01", p.Room(), p.Room() + "/view", club, club + "/standings", club + "/tv"} {
				all[what] += onceToken.ReplaceAllString(p.Get(path).Source, "")
			}
		}
		return all
	}
	finished := func(won bool, turns ...game.ScoreTurn) room.DailyWrites {
		return room.DailyWrites{Became: daily.Finished, Score: game.Score{Won: won, Tokens: 9, Agents: 15, Turns: turns}}
	}
	seen(finished(false)) // These visits end the absences that the games have caused.
	first := seen(finished(true, game.ScoreTurn{Clue: "harbour", Number: 9, Found: 9}, game.ScoreTurn{Found: 6}))
	for name, twin := range map[string]room.DailyWrites{
		"another clue":   finished(true, game.ScoreTurn{Clue: "meadow", Number: 9, Found: 9}, game.ScoreTurn{Found: 6}),
		"another result": finished(false, game.ScoreTurn{Clue: "harbour", Number: 9, Miss: "assassin"}),
		"a try given up": {Became: daily.GivenUp},
	} {
		for what, second := range seen(twin) {
			if differs := first[what] != second; differs != (what == "has finished") {
				t.Errorf("with %s, what someone gets who %s differs: %v", name, what, differs)
			}
		}
	}
}
