package handlers_test

import (
	"fmt"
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

func TestTheLobbyNamesWhomASwitchOfGameBenches(t *testing.T) {
	party := open(t).Lobby(decrypt, 4)
	hushtest.Shows(t, party[0].View(), "Seats everyone here", "Seats 2 of the 4 here")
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
