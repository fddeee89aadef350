package handlers_test

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// What a newcomer with a phone takes. Nothing is counted as done during a computer's pause.
const (
	perWordRead    = 300 * time.Millisecond // 200 words a minute
	perTap         = time.Second
	perLetter      = 333 * time.Millisecond // 36 words a minute
	perClueThought = 4 * time.Second
	perChoice      = 2 * time.Second
)

func TestALessonTakesLessThanTwoMinutes(t *testing.T) {
	site := open(t)
	for _, game := range []string{decrypt, codes} {
		learner := site.Phone("Teal").Learn(game)
		began, said := site.Now(), ""
		var words, taps, letters, written, chosen int
		for done := false; !done && site.Now().Sub(began) < 5*time.Minute; {
			view := learner.View()
			if now := view.Find("#coach p").First().Text() + " " + view.Find("#coach li").AppendHtml(" ").Text(); now != said {
				said, words = now, words+len(strings.Fields(now))-len(strings.Fields(view.Find("#coach b").Text()))
			}
			switch {
			case view.Find("#coach li").Length() > 0:
				done = true
			case view.Form("clues") != nil:
				learner.Do("clues", clues("seldom", "vague", "eager")...)
				taps, letters, written = taps+5, letters+16, written+3
			case view.Form("answer") != nil:
				learner.Do("answer", hushtest.Digits(firstLessonCode)...)
				taps, chosen = taps+4, chosen+3
			case view.Form("clue") != nil:
				learner.Do("clue", "word", "water", "number", "2")
				taps, letters, written = taps+4, letters+5, written+1
			case view.Form("stop") != nil:
				learner.Do("stop")
				taps++
			case view.Form("guess") != nil:
				learner.Do("guess", "card", view.Find(`[name="card"]:not([disabled])`).AttrOr("value", ""))
				taps, chosen = taps+2, chosen+1
			default:
				site.Rooms.Think()
				site.Advance(500*time.Millisecond, learner)
				site.Rooms.Think()
			}
		}
		pauses := site.Now().Sub(began)
		sum := pauses + time.Duration(words)*perWordRead + time.Duration(taps)*perTap + time.Duration(letters)*perLetter +
			time.Duration(written)*perClueThought + time.Duration(chosen)*perChoice
		t.Logf("%s: %d words, %d taps, %d letters, %d clues, %d choices and %v of pauses make %v", game, words, taps, letters, written, chosen, pauses, sum)
		if sum >= 2*time.Minute {
			t.Errorf("the lesson of %s takes %v", game, sum)
		}
	}
}

func TestNoFirstClueLosesTheLessonEvenOneThatPointsAtAnAssassin(t *testing.T) {
	site := open(t)
	first := site.Phone("Teal").Learn(codes).View()
	given := []string{"water", "ocean"}
	for _, card := range first.Cards("assassin") {
		given = append(given, strings.ReplaceAll(first.Find("#c"+card).AttrOr("data-word", ""), " ", "")+"s")
	}
	for _, clue := range given {
		learner := site.Phone("Teal").Learn(codes)
		learner.Do("clue", "word", clue, "number", "2")
		site.Think(learner)
		hushtest.Equal(t, "after "+clue+", the learner may guess", learner.Can("guess"), true)
	}
}

func TestAComputerNeverLosesTheDecryptLessonByASecondMiscommunication(t *testing.T) {
	site := open(t)
	learner := site.Phone("Teal").Learn(decrypt)
	site.Think(learner)
	learner.Do("answer", hushtest.Digits(hushtest.Wrong(firstLessonCode))...)
	site.Think(learner)
	learner.Do("clues", clues("seldom", "vague", "eager")...)
	site.Think(learner)
	hushtest.Equal(t, "the phase", learner.View().State("phase"), "intercept")
}
