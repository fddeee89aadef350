package handlers_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func picks(p *page) string {
	return strings.ReplaceAll(p.Find("[data-draft]").AttrOr("data-draft", "000"), "0", "-")
}

// drafting returns the form that shares picks. It is the answer's own, sent to another address.
func drafting(p *phone) *hushtest.Form {
	if p.Can("draft") {
		return p.Form("draft")
	}
	return aimed(p.Form("answer"), "draft")
}

func TestTheHuddleCausesNoPushOutsideTheTeam(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 6)
	party[0].Do("options", "timer", "300") // A running clock must not turn a whisper into a push.
	party[0].Do("start")
	party.Steps(1)
	jay, finch := party[2], party[4]
	outsiders := hushtest.Party{party[1], site.Phone("Kite").Join(jay.Code), site.Phone("Ibis").Visit(jay.Code)}
	streams := []*hushtest.Stream{television(site, jay.Code)}
	for _, p := range outsiders {
		streams = append(streams, listen(p))
	}
	teammate := listen(finch)

	site.Advance(second)
	hushtest.ChangesNothing(t, outsiders, func() {
		jay.Do("chat", "text", "whispered")
		hushtest.Shows(t, teammate.Next(), "whispered")
		jay.Do("note", "column", "2", "note", "something chilly")
		hushtest.Shows(t, teammate.Next(), "something chilly")
		hushtest.Accepted(t, jay.Post(drafting(jay), "digit2", "4"))
		hushtest.Equal(t, "pushed picks", picks(teammate.Next()), "-4-")
	})
	finch.Do("answer", hushtest.Digits(party.Code())...)
	for _, stream := range streams {
		push := stream.Next()
		hushtest.Equal(t, "the phase in an outsider's very next push", push.State("phase"), "clues")
		hushtest.Hides(t, push, "whispered", "chilly")
	}
	site.Restart()
	hushtest.Shows(t, party[0].View(), "whispered", "something chilly")
}

func TestBothTeamsDraftAtOnceAndSeeOnlyTheirOwn(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 6)
	party.Steps(5)
	robin, wren, lark, finch := party[0], party[1], party[3], party[4]
	hushtest.Equal(t, "Sun may answer before Moon", robin.Can("answer"), false)
	hushtest.Accepted(t, robin.Post(drafting(robin), "digit1", "3"))
	hushtest.Accepted(t, finch.Post(drafting(finch), "digit3", "1"))
	hushtest.Accepted(t, wren.Post(drafting(wren), "digit1", "2", "digit2", "4"))
	hushtest.Answers(t, wren.Post(drafting(wren), "digit1", "2", "digit2", "2"), http.StatusUnprocessableEntity, "a different column")
	site.Restart()
	hushtest.Equal(t, "Sun's draft", picks(robin.View()), "3-1")
	hushtest.Equal(t, "Moon's draft", picks(lark.View()), "24-")
	party.Steps(1)
	hushtest.Equal(t, "Sun's draft once Moon has answered", picks(finch.View()), "3-1")
	party.Steps(2)
	hushtest.Equal(t, "the next turn's draft", picks(finch.View())+picks(wren.View()), "------")
}

func TestTheEncryptorStaysOutOfTheHuddleUntilTheReveal(t *testing.T) {
	party := open(t).Game(decrypt, 4)
	robin, jay := party[0], party[2]
	for range 2 {
		hushtest.Equal(t, "Robin has a huddle form", robin.Can("chat") || robin.Can("note") || robin.Can("draft"), false)
		hushtest.ChangesNothing(t, party, func() {
			for _, action := range []string{"chat", "note", "draft"} {
				answer := robin.Post(aimed(jay.Form("chat"), action), "text", "psst", "column", "1", "note", "psst", "digit1", "1")
				hushtest.Answers(t, answer, http.StatusForbidden, "seen the code")
			}
		})
		party.Steps(1)
	}
	robin.Do("chat", "text", "well done")
	hushtest.Shows(t, jay.View(), "well done")
}

func TestTheHuddleHasLimitsOnLengthAndRate(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	wren, lark := party[1], party[3]
	long := strings.Repeat("é", 201)
	answer := wren.Try("chat", "text", long)
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "at most 200")
	hushtest.Equal(t, "the line", typed(answer, "chat", "text"), long)
	hushtest.Answers(t, wren.Try("chat", "text", " "), http.StatusUnprocessableEntity, "message")
	hushtest.Answers(t, wren.Try("note", "column", "1", "note", strings.Repeat("x", 41)), http.StatusUnprocessableEntity, "at most 40")
	hushtest.Answers(t, wren.Try("note", "column", "5", "note", "cold"), http.StatusUnprocessableEntity, "1 to 4")

	// Saying the same thing again on purpose is not a double tap.
	for range 2 {
		lark.Do("chat", "text", "<i>yes</i>")
	}
	hushtest.Equal(t, "lines", strings.Count(wren.View().Find("#chat").Text(), "<i>yes</i>"), 2)

	form := wren.Form("chat")
	for n := range 20 {
		hushtest.Accepted(t, wren.Post(form, "text", "line "+strconv.Itoa(n)))
	}
	answer = wren.Try("chat", "text", "one too many")
	limited(t, answer)
	hushtest.Equal(t, "the line", typed(answer, "chat", "text"), "one too many")
	lark.Do("chat", "text", "slow down")
	site.Advance(second)
	wren.Do("chat", "text", "one too many")
}
