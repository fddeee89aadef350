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

func TestAThirdGameBringsItsOwnHelpLessonAndComputer(t *testing.T) {
	site := open(t, withThirdGame)
	learner := site.Phone("Robin").Learn("higher")
	hushtest.Shows(t, learner.View(), "Watch your partner try a number.")
	help := learner.View().Find(`#help [data-during="` + learner.View().State("phase") + `"]`)
	hushtest.Equal(t, "the help", help.Text(), "Try the middle of the numbers that are left.")
	site.Think(learner)
	hushtest.Shows(t, learner.View(), "That is the whole game.")

	keeper := site.Phone("Wren").Alone("higher")
	for range 8 {
		site.Think(keeper)
		hushtest.Equal(t, "the computer's outcome", keeper.View().State("outcome"), "won")
		keeper.Do("rematch")
	}
}

func TestAThirdGamesAssetsAreServedOnlyWhereItIsRegistered(t *testing.T) {
	for site, registered := range map[*hushtest.Site]bool{open(t, withThirdGame): true, hushtest.Start(t): false} {
		phone := site.Phone("Robin")
		home := phone.Home()
		styles := phone.Get(home.Find(`[rel="stylesheet"]`).AttrOr("href", "")).Source
		script := phone.Get(home.Find("script").AttrOr("src", "")).Source
		hushtest.Equal(t, "its styles", strings.Contains(styles, "#higher{"), registered)
		hushtest.Equal(t, "its art", strings.Contains(styles, ".a-cover-higher{"), registered)
		hushtest.Equal(t, "its script", strings.Contains(script, "#higher input"), registered)
	}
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
