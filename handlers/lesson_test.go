package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// firstLessonCode is the same for every learner.
const firstLessonCode = "312"

// pass lets seconds go by, in which computers move.
func pass(site *hushtest.Site, learner *phone, seconds int) {
	site.Rooms.Think()
	for range seconds {
		site.Advance(time.Second, learner)
		site.Rooms.Think()
	}
}

// takeLesson does as it is told, and returns the steps that the coach went through.
func takeLesson(t *testing.T, site *hushtest.Site, learner *phone) (steps []string) {
	for range 100 {
		view := learner.View()
		steps = append(steps, strings.TrimPrefix(view.Find("#coach b").Text(), "Lesson "))
		switch {
		case view.Find("#coach .btn").Length() > 0:
			return slices.Compact(steps)
		case view.Form("clues") != nil:
			learner.Do("clues", clues("seldom", "vague", "eager")...)
		case view.Form("answer") != nil:
			learner.Do("answer", hushtest.Digits(firstLessonCode)...)
		case view.Form("clue") != nil:
			learner.Do("clue", "word", "animal", "number", "1")
		case view.Form("stop") != nil:
			learner.Do("stop")
		case view.Form("guess") != nil:
			learner.Do("guess", "card", view.Find(`[name="card"]:not([disabled])`).AttrOr("value", ""))
		default:
			pass(site, learner, 1)
		}
	}
	t.Fatalf("the lesson never ended: %q", steps)
	return nil
}

func TestALessonGoesThroughEveryRoleInOrder(t *testing.T) {
	site := open(t)
	for game, want := range map[string]string{decrypt: "1/7 2/7 3/7 4/7 5/7 6/7 7/7", codes: "1/5 2/5 3/5"} {
		got := strings.Join(takeLesson(t, site, site.Phone("Teal").Learn(game)), " ")
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: the steps were %s, want %s", game, got, want)
		}
	}
}

func TestAGuestLearnsInTheLobbyKeepsTheirSeatAndIsCalledBack(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin, wren, home := party[0], party[1], party[0].Room()
	offered := wren.Form("learn")
	lesson := wren.Enter(offered, "game", codes).Room()
	hushtest.Equal(t, "a second tap", wren.Enter(offered, "game", codes).Room(), lesson)
	hushtest.Equal(t, "the way back", wren.View().Find("#coach a").AttrOr("href", ""), home)
	hushtest.Shows(t, wren.View(), "Wren")
	hushtest.Hides(t, site.Phone("Teal").Get(lesson+"/tv"), robin.Code)

	for range 12 {
		site.Advance(10*time.Second, robin, wren)
	}
	hushtest.Equal(t, "people away", robin.View().Find(".roster .away").Length(), 0)
	hushtest.Equal(t, "the lesson, before the game", wren.View().Status, http.StatusOK)
	robin.Do("start")
	hushtest.Equal(t, "the lesson's page leads to", wren.View().Header.Get("Location"), home)
	wren.Header.Set("HX-Request", "true")
	hushtest.Equal(t, "its heartbeat leads to", wren.Post(&hushtest.Form{Action: lesson + "/beat"}).Header.Get("HX-Redirect"), home)
}

func TestTheCoachLeavesTimeToReadAndAnswersAMistake(t *testing.T) {
	site := open(t)
	learner := site.Phone("Teal").Learn(decrypt)
	pass(site, learner, 3)
	hushtest.Equal(t, "after three seconds", learner.View().Find("#coach b").Text(), "Lesson 1/7")

	var remarks string
	for _, answer := range []string{firstLessonCode, "234"} {
		learner := site.Phone("Teal").Learn(decrypt)
		site.Think(learner)
		learner.Do("answer", hushtest.Digits(answer)...)
		view := learner.View()
		said := strings.Contains(view.Find("#coach").Text(), "all three digits must be right")
		hushtest.Equal(t, "a remark on "+answer, said, strings.Contains(view.Find("#live").Text(), "misread it as"))
		hushtest.Equal(t, answer+" is remarked on as wrong", said, answer != firstLessonCode)
		remarks += view.Find("#coach").Text()
	}
	if !strings.Contains(remarks, "A miscommunication") {
		t.Errorf("the coach said only %q", remarks)
	}
}

func TestALessonEndsWithTipsAndAtTheUsualPace(t *testing.T) {
	site := open(t)
	learner := site.Phone("Teal").Learn(decrypt)
	takeLesson(t, site, learner)
	hushtest.Equal(t, "tips", learner.View().Find("#coach li").Length(), 3)
	hushtest.Equal(t, "the phase", learner.View().Find("#state").AttrOr("data-phase", ""), "clues")
	pass(site, learner, 6)
	hushtest.Equal(t, "the phase after six seconds", learner.View().Find("#state").AttrOr("data-phase", ""), "intercept")
}

func TestEveryLearnerIsCalledBackAtOnceAndToldWhy(t *testing.T) {
	party := open(t).Lobby(codes, 3)
	home := party[0].Room()
	var streams []*hushtest.Stream
	for _, learner := range party[1:] { // one with a seat, and one without
		streams = append(streams, listen(learner.Enter(learner.Form("learn"), "game", codes)))
	}
	party[0].Do("start")
	for i, learner := range party[1:] {
		way := streams[i].Until("data-called-back").Find("[data-called-back]").AttrOr("href", "")
		hushtest.Equal(t, "where the push leads", learner.Get(way).Header.Get("Location"), home)
		hushtest.Shows(t, learner.Get(home), "brought back from your lesson")
	}
}

func TestALessonsEndLeadsToFriendsARealGameOrTheLessonAgain(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	home, wren := party[0].Room(), party[1]
	offered := wren.Form("learn")
	first := wren.Enter(offered, "game", codes).Code
	end := wren.Form("end")
	wren.Do("end")
	for _, action := range []string{"rematch", "lobby", "game", "redeal"} {
		hushtest.Equal(t, action+" is offered", wren.Can(action), false)
		hushtest.Answers(t, wren.Post(aimed(end, action), "game", decrypt), http.StatusConflict, "")
	}
	hushtest.Equal(t, "the way on", wren.View().Find("#coach a.primary").AttrOr("href", ""), home)
	again := wren.Enter(wren.Form("learn"), "game", codes).Code
	hushtest.Equal(t, "the lesson is a new one", again != first && wren.View().Find("#coach b").Text() == "Lesson 1/5", true)
	hushtest.Equal(t, "the lobby's form leads to it too", wren.Enter(offered, "game", codes).Code, again)

	alone := site.Phone("Teal").Learn(decrypt)
	taught := alone.Code
	takeLesson(t, site, alone)
	realGame := alone.Form("alone")
	hushtest.Equal(t, "a lesson that has been taught is taken up again", alone.Learn(decrypt).Code == taught, false)
	view := alone.Enter(realGame, "game", decrypt).View()
	hushtest.Equal(t, "a real game", view.State("phase") == "clues" && view.Find("#coach").Length() == 0, true)
}

func TestPostingLearnTwiceFromTheRulesMakesOneRoom(t *testing.T) {
	teal := open(t).Phone("Teal")
	rules := teal.Get("/how/" + codes)
	hushtest.Equal(t, "the rules give a cookie before either post", rules.Header.Get("Set-Cookie") != "", true)
	first := teal.Enter(rules.Form("learn"), "game", codes).Code
	hushtest.Equal(t, "a second tap", teal.Enter(rules.Form("learn"), "game", codes).Code, first)
	hushtest.Equal(t, "a second tab", teal.Learn(codes).Code, first)
}

func TestALessonBegunOutsideTheLobbyCallsBackToo(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 3)
	home := party[0].Room()
	party[1].Learn(decrypt)
	party[2].Enter(party[2].Home().Form("learn"), "game", decrypt)
	party[0].Do("start")
	for _, learner := range party[1:] {
		hushtest.Equal(t, "where the lesson leads", learner.View().Header.Get("Location"), home)
	}

	lastWeek := site.Lobby(codes, 2)
	site.Advance(7 * day)
	hushtest.Equal(t, "ways back to a room that nobody is in", lastWeek[1].Learn(codes).View().Find("#coach a").Length(), 0)
}
