package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers"
	higher "hushword/handlers/testdata/higher/screens"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/views"

	"hushword/handlers/hushtest"
)

// withThirdGame is the one line that registers a game.
func withThirdGame(_ *live.Config, c *handlers.Config) {
	c.Games = append(slices.Clip(c.Games), higher.Game)
}

func TestAThirdGameNeedsOnlyItsOwnPackages(t *testing.T) {
	site := open(t, withThirdGame)
	party := site.Lobby("higher", 2)
	keeper, guesser := party[0], party[1]
	hushtest.Shows(t, keeper.Home(), "Higher or Lower")
	hushtest.Shows(t, keeper.Get("/how/higher"), "Find your partner’s number.")
	keeper.Do("start")
	secret := keeper.View().Values("data-secret")[0]
	hushtest.Hides(t, guesser.View(), "data-secret")
	hushtest.Hides(t, keeper.Get(keeper.Room()+"/tv"), "data-secret")

	answer := guesser.Try("try", "number", "99")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "from 1 to 8")
	hushtest.Equal(t, "what was typed", typed(answer, "try", "number"), "99")
	hushtest.Answers(t, keeper.Post(guesser.Form("try"), "number", secret), http.StatusForbidden, "your move")

	for low, high := 1, 8; guesser.Can("try"); {
		stream, middle := listen(keeper), (low+high)/2
		guesser.Do("try", "number", strconv.Itoa(middle))
		if strings.Contains(guesser.View().Find("#prompt").Text(), "Higher") {
			low = middle + 1
		} else {
			high = middle - 1
		}
		if strconv.Itoa(middle) == secret {
			stream.Until(`data-outcome="won"`)
		}
		site.Restart()
	}
	hushtest.Equal(t, "outcome", guesser.View().State("outcome"), "won")

	keeper.Do("lobby")
	hushtest.Shows(t, guesser.View(), "Higher or Lower: 1 won, 0 lost")
	hushtest.Answers(t, keeper.Try("options", "tries", "2"), http.StatusUnprocessableEntity, "one of the choices")
	hushtest.Answers(t, keeper.Try("options", "tokens", "9"), http.StatusUnprocessableEntity, "one of the choices")
	keeper.Do("options", "tries", "1")
	keeper.Do("game", "game", codes)
	keeper.Do("game", "game", "higher")
	site.Restart()
	keeper.Do("start")
	wrong := map[bool]string{true: "2", false: "1"}[keeper.View().Values("data-secret")[0] == "1"]
	guesser.Do("try", "number", wrong)
	hushtest.Equal(t, "outcome with one try", guesser.View().State("outcome"), "lost")
}

func TestAMoveCannotTakeTheNameOfARoomsAction(t *testing.T) {
	site := open(t)
	for _, name := range []string{"lock", "options", "beat"} {
		clashing := *higher.Game
		clashing.Moves = map[string]func(url.Values) game.Move{name: higher.Game.Moves["try"]}
		_, err := handlers.New(handlers.Config{Rooms: site.Rooms, Games: []*views.Game{&clashing}})
		if err == nil || !strings.Contains(err.Error(), strconv.Quote(name)) {
			t.Errorf("a move named %s gave %v", name, err)
		}
	}
}
