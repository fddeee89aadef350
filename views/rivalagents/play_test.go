package rivalagents_test

import (
	"bytes"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func TestOnlyTheGiversSeeTheKeyUntilTheEnd(t *testing.T) {
	tb := sit(t)
	keys := func(page *hushtest.Page) int { return page.Find("[data-card][data-key]").Length() }
	for i, view := range tb.party.Views() {
		hushtest.Equal(t, "cards with a key", keys(view), map[bool]int{true: 25}[i < 2])
		hushtest.Equal(t, "has the team's chat", view.Form("chat") != nil, i >= 2)
		hushtest.Equal(t, "turn and team", view.State("turn")+view.State("team"), []string{"11", "12"}[i%2])
	}
	television := tb.jay.Get(tb.jay.Room() + "/tv")
	hushtest.Equal(t, "cards with a key on the television", keys(television), 0)
	hushtest.Equal(t, "the television's team", television.State("team"), "")

	tb.party.Finish()
	for i, view := range tb.party.Views() {
		hushtest.Equal(t, "cards with a key at the end", keys(view), 25)
		hushtest.Equal(t, "outcome", view.State("outcome"), []string{"won", "lost"}[i%2])
	}
}

func TestEachKindOfCardIsShownAndTold(t *testing.T) {
	for role, want := range map[string]struct{ news, state, score string }{
		"team1":     {"an agent for Sun!", "guess 1", "Sun: 8 left"},
		"team2":     {"that one counts for Moon.", "clue 2", "Moon: 7 left"},
		"bystander": {"a bystander.", "clue 2", "Sun: 9 left"},
		"assassin":  {"the assassin!", "over 1", "Sun: 9 left"},
	} {
		tb := sit(t)
		tb.robin.Do("clue", "word", "hint", "number", "any")
		hushtest.Equal(t, "number", tb.lark.View().Find("[data-clue=hint]").AttrOr("data-number", ""), "any")
		word := tb.guess(tb.jay, role)
		view := tb.lark.View()
		hushtest.Equal(t, "the card that is turned over", view.Find("[data-shown="+role+"]").AttrOr("data-word", ""), word)
		hushtest.Equal(t, "state", view.State("phase")+" "+view.State("turn"), want.state)
		tb.reads(view, "#news", "Jay guessed “"+word+"”: "+want.news)
		tb.reads(view, "#race", want.score)
	}
}

func TestARefusedMoveSaysWhyAndChangesNothing(t *testing.T) {
	tb := sit(t)
	card, word := tb.card("team1")
	rival, _ := tb.card("team2")
	hushtest.ChangesNothing(t, tb.party, func() {
		refused := tb.robin.Try("clue", "word", word, "number", "any")
		hushtest.Answers(t, refused, http.StatusUnprocessableEntity, "is on the board")
		hushtest.Equal(t, "the number that is kept", refused.Find("[name=number] [selected]").AttrOr("value", ""), "any")
		hushtest.Answers(t, tb.robin.Try("clue", "word", "hint", "number", "10"), http.StatusUnprocessableEntity, "0 to 9")
		hushtest.Answers(t, tb.robin.Try("clue", "word", "hint", "number", "1", "meant", rival), http.StatusUnprocessableEntity, "your own agents")
	})
	tb.robin.Do("clue", "word", "hint", "number", "3")
	late := tb.finch.Form("guess")
	tb.jay.Do("guess", "card", card)
	hushtest.ChangesNothing(t, tb.party, func() {
		hushtest.Answers(t, tb.finch.Post(late, "card", rival), http.StatusConflict, "Jay was quicker, and guessed “"+word+"”")
		hushtest.Answers(t, tb.finch.Try("guess", "card", card), http.StatusUnprocessableEntity, "already turned over")
		hushtest.Answers(t, tb.robin.Post(tb.jay.Form("guess"), "card", rival), http.StatusForbidden, "You have seen the key")
	})
	late = tb.finch.Form("guess")
	tb.jay.Do("stop")
	hushtest.Answers(t, tb.finch.Post(late, "card", rival), http.StatusConflict, "Jay was quicker, and ended the turn")
}

func TestEveryoneSeesWhoPointsUntilTheTurnEnds(t *testing.T) {
	site := hushtest.Start(t)
	party := site.Game(id, 12)
	tb := table{t: t, wren: party[1]}
	party[0].Do("clue", "word", "hint", "number", "1")
	for i := 2; i < len(party); i += 2 {
		party[i].Do("point", "on", "7")
	}
	television := func() *hushtest.Page { return party[3].Get(party[3].Room() + "/tv") }
	tb.reads(television(), "#c7 .pointers", "Jay points here", "5", "and 2 more")

	party[2].Do("point", "off", "7")
	party[2].Do("point", "card", "8") // as a page without script does
	hushtest.Equal(t, "the count", television().Find("#c7 .pointers b").Text(), "4")
	tb.reads(party[3].View(), "#c8 .pointers", "Jay points here")

	tb.guess(party[2], "bystander")
	hushtest.Equal(t, "cards with pointers", television().Find(".pointers").Length(), 0)
}

func TestAnAwayGiversKeyIsPassedOn(t *testing.T) {
	tb := sit(t)
	hushtest.Equal(t, "offered while the giver is here", tb.jay.Can("pass-key"), false)
	tb.robin.Beat()
	tb.site.Advance(time.Minute, tb.party.Without(tb.robin)...)
	hushtest.Equal(t, "offered to the other team", tb.lark.Can("pass-key"), false)
	hushtest.Equal(t, "a computer is offered too", tb.jay.Can("stand-in"), true)
	tb.jay.Do("pass-key", "player", tb.jay.View().Find(`#heirs option:contains("Finch")`).AttrOr("value", ""))
	tb.finch.Do("clue", "word", "hint", "number", "1")

	former := tb.robin.View()
	tb.reads(former, "#prompt", "You have seen the key")
	tb.reads(former, "#race .team1", "Clues: Finch")
	hushtest.Equal(t, "who guesses", tb.party.Who("guess"), tb.jay)
}

func TestATeamIsToldWhomItLacks(t *testing.T) {
	tb := sit(t)
	tb.robin.Do("leave")
	tb.reads(tb.lark.View(), "#need", "Team Sun has no giver")
	tb.jay.Do("pass-key", "player", tb.jay.View().Find(`#heirs option:contains("Jay")`).AttrOr("value", ""))
	tb.jay.Do("clue", "word", "hint", "number", "1")
	tb.finch.Do("leave")
	tb.reads(tb.lark.View(), "#need", "Team Sun has nobody left to guess")
}

func TestAReturningPlayerIsToldWhatWasTurnedOver(t *testing.T) {
	tb := sit(t)
	tb.robin.Do("clue", "word", "hint", "number", "2")
	seen := tb.guess(tb.jay, "team1")
	tb.lark.View()
	tb.site.Advance(10 * time.Second)
	agent, bystander := tb.guess(tb.jay, "team1"), tb.guess(tb.finch, "bystander")
	tb.wren.Do("clue", "word", "riddle", "number", "1")
	view := tb.lark.View()
	tb.reads(view, "#news", "Since you left", agent, bystander, "Wren says “riddle”, 1.")
	hushtest.Equal(t, "an earlier card is repeated", strings.Contains(view.Find("#news").Text(), seen), false)
}

func TestTheSharedRecapSaysWhatEachClueMeant(t *testing.T) {
	tb := sit(t)
	card, word := tb.card("team1")
	tb.robin.Do("clue", "word", "hint", "number", "1", "meant", card)
	tb.guess(tb.jay, "team1")
	tb.guess(tb.finch, "team2")
	hushtest.Hides(t, tb.jay.View(), "Meant:")
	tb.wren.Do("clue", "word", "riddle", "number", "1")
	tb.guess(tb.lark, "assassin")
	tb.jay.Do("share")

	stranger := tb.site.Phone("Teal")
	recap := stranger.Get(tb.jay.View().Find("[data-recap]").AttrOr("href", ""))
	hushtest.Shows(t, recap, "Meant: "+word, "Team Moon met the assassin, so Team Sun wins.")
	tb.reads(recap, "#honours", "Robin’s “hint” found 1 agent", "Jay: 1 agent found", "Finch: 1 agent for the other team")
	picture, err := png.Decode(bytes.NewReader([]byte(stranger.Get(recap.Find(`[property="og:image"]`).AttrOr("content", "")).Source)))
	hushtest.Must(t, err)
	hushtest.Equal(t, "the preview's width", picture.Bounds().Dx(), 1200)
}

func TestTheLessonGoesThroughItsStepsInEveryLanguage(t *testing.T) {
	site := hushtest.Start(t)
	for _, language := range []string{"en", "de", "fr", "es"} {
		tb, learner := table{t: t}, site.Phone("Teal")
		learner.Header.Set("Accept-Language", language)
		tb.reads(learner.Learn(id).View(), "#coach", "1/5")
		site.Think(learner)
		tb.reads(learner.View(), "#coach", "2/5")

		// The deal is fixed, so a lesson that is given up shows its key.
		cheat := site.Phone("Rook")
		cheat.Header = learner.Header
		site.Think(cheat.Learn(id))
		cheat.Do("end")
		key := cheat.View()

		learner.Do("guess", "card", key.Cards("team1")[0])
		tb.reads(learner.View(), "#coach", "3/5")
		learner.Do("stop")
		tb.reads(learner.View(), "#coach", "4/5")
		site.Think(learner)
		view := learner.View()
		tb.reads(view, "#coach", "5/5")
		hushtest.Equal(t, "tips", view.Find("#coach li").Length(), 4)
		hushtest.Equal(t, "phase after the lesson", view.State("phase"), "guess")
	}
}
