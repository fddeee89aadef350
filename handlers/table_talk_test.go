package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room/talk"
)

func TestTableTalkStaysTextThroughADealAndARestart(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	const hostile = `</bdi><script>alert("x")</script> {{.}}`
	party[0].Do("say", "text", hostile)
	party[0].Do("start")
	site.Restart()
	view := party[1].View()
	hushtest.Equal(t, "the line", view.Find("#said p > bdi").Text(), hostile)
	hushtest.Equal(t, "scripts in the room", view.Find("#live script").Length(), 0)

	long := strings.Repeat("a", 201)
	refused := party[1].Try("say", "text", long)
	hushtest.Answers(t, refused, http.StatusUnprocessableEntity, "200")
	hushtest.Equal(t, "what was typed", typed(refused, "say", "text"), long)
}

func TestTheTelevisionGetsReactionsAndNoOutsiderGetsText(t *testing.T) {
	site := open(t)
	robin := site.Lobby(decrypt, 2)[0]
	tv, stranger := television(site, robin.Code), site.Phone("Ibis").Visit(robin.Code)
	screen := func() string { return stranger.Get(robin.Room() + "/tv").Find("#live").Text() }
	before := screen()
	hushtest.ChangesNothing(t, hushtest.Party{stranger}, func() { robin.Do("say", "text", "whispered") })
	hushtest.Equal(t, "the television", screen(), before)
	for _, reaction := range talk.Reactions {
		robin.Do("say", "reaction", string(reaction))
		push := tv.Next()
		hushtest.Hides(t, push, "whispered")
		if shown := push.Find("#talk-latest .emoji").Last(); shown.Text() == "" || shown.AttrOr("aria-label", "") == "" {
			t.Errorf("the television has no emoji or no name for %q", reaction)
		}
	}
}

func TestWhoeverKnowsTheAnswerIsToldWhyTheyCannotTalk(t *testing.T) {
	party := open(t).Game(codes, 2)
	giver := party.Who("clue")
	form := giver.Form("say")
	giver.Do("clue", "word", "zzyzx", "number", "1")
	hushtest.Equal(t, "may talk", giver.Can("say"), false)
	hushtest.Shows(t, giver.View(), "You know the answer")
	hushtest.Answers(t, giver.Post(form, "text", "top left"), http.StatusForbidden, "You know the answer")
}

func TestTurningTableTalkOffDeletesIt(t *testing.T) {
	party := open(t).Lobby(decrypt, 2)
	party[1].Do("say", "text", "regrettable")
	hushtest.Equal(t, "a guest may turn it off", party[1].Can("table-talk"), false)
	party[0].Do("table-talk")
	hushtest.Equal(t, "may talk", party[1].Can("say"), false)
	party[0].Do("table-talk")
	party[1].Do("say", "text", "sorry")
	hushtest.Hides(t, party[0].View(), "regrettable")
}

func TestAPrivateRoomHasNoTableTalk(t *testing.T) {
	robin := open(t).Phone("Robin").Daily()
	hushtest.Equal(t, "may talk", robin.Can("say") || robin.Can("table-talk"), false)
}
