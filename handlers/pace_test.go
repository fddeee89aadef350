package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func timed(site *hushtest.Site, game string, players int) hushtest.Party {
	party := site.Lobby(game, players)
	party[0].Do("options", "timer", "60")
	party[0].Do("start")
	return party
}

func clock(p *phone) string { return p.View().Find(`[role="timer"]`).Text() }

func TestTimersAreOffUnlessChosen(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party.Steps(1)
	hushtest.ChangesNothing(t, party, func() { site.Advance(60*minute, party...) })
	hushtest.Equal(t, "the clock", clock(party[0]), "")
	hushtest.Equal(t, "pause", party[0].Can("pause"), false)
}

func TestAClueRunsIntoOvertimeAndAGuessingTurnEnds(t *testing.T) {
	site := open(t)
	party := timed(site, codes, 2)
	robin, wren := party[0], party[1]
	site.Advance(minute, party...)
	hushtest.Shows(t, wren.View(), "Overtime")
	robin.Do("clue", "word", "hint", "number", "1")
	late, stream := wren.Form("guess"), listen(wren)
	site.Advance(59*second, party...)
	hushtest.Equal(t, "the clock", clock(wren), "0:01")
	site.Advance(second, party...)
	hushtest.Shows(t, stream.Until(`data-phase="clue"`), "Time ran out")
	hushtest.Answers(t, wren.Post(late, "card", "0"), http.StatusConflict, "moved on")
	hushtest.Equal(t, "the giver", party.Who("clue"), wren)
}

func TestNobodyLosesATurnToAnOutage(t *testing.T) {
	site := open(t)
	party := timed(site, codes, 2)
	party.Steps(1)
	site.Advance(20*second, party...)
	site.Stop()
	site.Advance(60 * minute)
	site.Resume()
	site.Advance(0, party...)
	hushtest.Equal(t, "the clock", clock(party[1]), "0:40")
	hushtest.Equal(t, "Wren is still guessing", party[1].Can("guess"), true)
	site.Advance(40*second, party...)
	hushtest.Equal(t, "phase", party[1].View().State("phase"), "clue")
}

func TestAPausedClockStaysPausedAcrossARestart(t *testing.T) {
	site := open(t)
	party := timed(site, codes, 2)
	robin, wren := party[0], party[1]
	party.Steps(1)
	site.Advance(13*second, party...)
	hushtest.Answers(t, wren.Post(robin.Form("pause")), http.StatusForbidden, "Only the host")
	twice(t, party, robin, "pause")
	site.Advance(2*minute, party...)
	site.Restart()
	site.Advance(2*minute, party...)
	hushtest.Shows(t, wren.View(), "Paused")
	hushtest.Equal(t, "the clock", clock(wren), "0:47")
	twice(t, party, robin, "resume")
	site.Advance(46*second, party...)
	hushtest.Equal(t, "Wren is still guessing", wren.Can("guess"), true)
	site.Advance(second, party...)
	hushtest.Equal(t, "phase", wren.View().State("phase"), "clue")
}

func TestWhenTimeRunsOutOnlyACompleteDraftIntercepts(t *testing.T) {
	site := open(t)
	party := timed(site, decrypt, 4)
	robin, wren := party[0], party[1]
	party.Steps(5)
	hushtest.Accepted(t, wren.Post(drafting(wren), hushtest.Digits(party.Code())...))
	site.Advance(minute, party...)
	hushtest.Shows(t, robin.View(), "so Team Moon’s draft")
	site.Advance(minute, party...)
	hushtest.Shows(t, robin.View(), "Overtime")
	party.Steps(1)
	hushtest.Shows(t, robin.View(), "Moon intercepted")

	party.Steps(1)
	hushtest.Accepted(t, robin.Post(drafting(robin), "digit1", "1"))
	site.Advance(minute, party...)
	hushtest.Shows(t, wren.View(), "no attempt")
	hushtest.Equal(t, "phase", wren.View().State("phase"), "decode")
}

func TestARoomMayChooseSixToElevenTokens(t *testing.T) {
	site := open(t)
	robin := site.Lobby(codes, 2)[0]
	for _, bad := range [][]string{{"tokens", "12"}, {"tokens", "5"}, {"pace", "together"}, {"writing", "7"}, {"timer", "1"}, {"language", "tlh"}, {"use", "alone"}} {
		hushtest.Answers(t, robin.Try("options", bad...), http.StatusUnprocessableEntity, "one of the choices")
	}
	for _, tokens := range []string{"6", "11"} {
		robin.Do("options", "tokens", tokens)
		site.Restart()
		robin.Do("start")
		hushtest.Equal(t, "tokens", robin.View().State("tokens"), tokens)
		robin.Do("end")
		robin.Do("lobby")
	}
}

func TestTheRecapOpensEverySecret(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	all := strings.Split(keywords(party[0])+","+keywords(party[1]), ",")
	party[0].Do("clues", clues("lantern", "xb", "xc")...)
	party.Steps(1)
	party[1].Do("clues", clues("thimble", "xb", "xc")...)
	party.Steps(1)
	party[0].Do("end")
	site.Restart()
	for _, view := range party.Views() {
		hushtest.Equal(t, "outcome", view.State("outcome"), "ended")
		hushtest.Shows(t, view, append(all, "Turn by turn", "lantern", "thimble")...)
	}
	hushtest.Shows(t, party[0].Get(party[0].Room()+"/tv"), all...)

	pair := site.Game(codes, 2)
	pair.Steps(2)
	keys := map[string][]string{"Robin": pair[0].View().Values("data-key"), "Wren": pair[1].View().Values("data-key")}
	pair[0].Do("end")
	for _, view := range pair.Views() {
		hushtest.Shows(t, view, "Turn by turn", "hint")
		for i, card := range view.Find("[data-card]").EachIter() {
			for name, roles := range keys {
				hushtest.Equal(t, card.Text()+" shows the key of "+name, strings.Contains(card.Text(), roles[i]+" for "+name), true)
			}
		}
	}
}

func TestTheLobbyKeepsTheEveningsTally(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 4)
	robin := party[0]
	party[:2].Finish()
	robin.Do("rematch")
	robin.Do("clue", "word", "hint", "number", "1")
	party[1].Do("guess", "card", robin.View().Cards("assassin")[0])
	robin.Do("rematch")
	robin.Do("end") // which counts for nothing
	robin.Do("game", "game", decrypt)
	robin.Do("start")
	for turn := range 3 {
		party.Steps(1 + turn/2)
		answer := party.Code()
		if turn != 1 {
			answer = hushtest.Wrong(answer)
		}
		party.Who("answer").Do("answer", hushtest.Digits(answer)...)
	}
	robin.Do("lobby")
	site.Restart()
	hushtest.Shows(t, party[2].View(), "1 won, 1 lost", "Sun 0, Moon 1", "Wren: 2 wins", "Robin: 1 win", "Lark: 1 win")
}

func TestTheClockWaitsWhileATeamIsShortOfPlayers(t *testing.T) {
	site := open(t)
	party := timed(site, decrypt, 4)
	robin, wren, lark := party[0], party[1], party[3]
	party.Steps(5)
	wren.Beat()
	site.Advance(31*second, party.Without(wren)...)
	hushtest.Shows(t, robin.View(), "Moon needs 1 more", "Paused")
	site.Advance(10*minute, party.Without(wren)...)
	hushtest.Equal(t, "phase", lark.View().State("phase"), "intercept")

	wren.Beat()
	hushtest.Shows(t, robin.View(), "0:29")
	site.Advance(29*second, party...)
	hushtest.Equal(t, "phase", lark.View().State("phase"), "decode")
}

func TestWithoutScriptTheSlowerTeammatesPageGoesOnRefreshing(t *testing.T) {
	party := open(t).Game(decrypt, 6)
	party.Steps(1)
	late := party[4].Form("answer")
	party[2].Do("answer", hushtest.Digits("123")...)
	answer := party[4].Post(late, hushtest.Digits("124")...)
	hushtest.Answers(t, answer, http.StatusConflict, "first one counts")
	if !strings.Contains(answer.Source, `content="5; url=`+party[4].Room()+`"`) {
		t.Error("the page does not return to the room by itself")
	}
}

func TestWritingAndAnsweringEachHaveTheirOwnTimer(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	party[0].Do("options", "timer", "60")
	party[0].Do("options", "writing", "180")
	party[0].Do("start")
	left := func() string { return party[0].View().Find(`[role="timer"]`).Text() }
	hushtest.Equal(t, "to write", left(), "3:00")
	party.Steps(1)
	hushtest.Equal(t, "to answer", left(), "1:00")
	party[0].Do("end")
	party[0].Do("lobby")
	party[0].Do("options", "writing", "0")
	party[0].Do("start")
	hushtest.Equal(t, "to write, untimed", left(), "")
	party.Steps(1)
	hushtest.Equal(t, "to answer", left(), "1:00")
}

func TestAGameWrittenTogetherIsPlayedOutThroughRestartsWithComputers(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	party[0].Do("options", "pace", "together", "timer", "60")
	party[0].Do("start")
	for party.Step() {
		site.Restart()
	}
	hushtest.Equal(t, "outcome", party[0].View().State("outcome"), "draw")

	robin := site.Lobby(decrypt, 1)[0]
	robin.Do("options", "pace", "together")
	for range 3 {
		robin.Do("bot")
	}
	robin.Do("start")
	site.Think(robin)
	hushtest.Shows(t, robin.View(), "is ready")
	robin.Do("clues", clues("seldom", "vague", "eager")...)
	site.Think(robin)
	hushtest.Shows(t, robin.View(), "Round 2 of 8")
}
