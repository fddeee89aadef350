package handlers_test

import (
	"net/http"
	"testing"

	"hushword/handlers/hushtest"
)

func TestTheHostsToolsAreTheHostsAlone(t *testing.T) {
	party := open(t).Lobby(decrypt, 4)
	robin, wren := party[0], party[1]
	tries := func(actions ...string) {
		t.Helper()
		hushtest.ChangesNothing(t, party, func() {
			for _, action := range actions {
				hushtest.Equal(t, "Wren is offered "+action, wren.Can(action), false)
				hushtest.Answers(t, wren.Post(robin.Form(action), "player", "p2", "game", codes, "words", hushtest.WordList("moss", 50)), http.StatusForbidden, "Only the host")
			}
		})
	}
	tries("start", "shuffle", "game", "words", "options", "lock", "host", "remove")
	robin.Do("start")
	tries("redeal", "end")
	robin.Do("end")
	tries("rematch", "lobby")
	choose(robin, "host", wren)
	hushtest.Equal(t, "Robin is still the host", robin.Can("rematch"), false)
	wren.Do("rematch")
}

func TestTheHostRemovesSomeoneAndLocksTheRoom(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 5)
	robin, finch := party[0], party[4]
	stream := listen(finch)
	choose(robin, "remove", finch)
	push := stream.Next()
	hushtest.Shows(t, push, "removed you")
	public(t, push)
	robin.Do("readmit")
	door := finch.Form("join")
	robin.Do("lock")
	site.Restart()
	hushtest.Equal(t, "a locked room's door", finch.Can("join"), false)
	hushtest.Answers(t, finch.Post(door, "name", "Finch"), http.StatusForbidden, "locked")
	hushtest.Answers(t, finch.Post(finch.Home().Form("join"), "name", "Finch", "code", finch.Code), http.StatusForbidden, "locked")
	party[:4].Steps(2)
	robin.Do("unlock")
	finch.Do("join", "name", "Finch")
}

func TestAnotherPlayerTakesOverOnlyFromAnAwayHost(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 5)
	robin, wren := party[0], party[1]
	hushtest.Answers(t, wren.Post(aimed(wren.Form("leave"), "takeover")), http.StatusConflict, "")
	dies(site, party, robin)
	wren.Do("takeover")
	hushtest.Shows(t, wren.View(), "Robin is away and would be dealt in")
	wren.Do("drop")
	wren.Do("start")
	hushtest.Equal(t, "Robin is the host on returning", robin.Can("end"), false)
	public(t, robin.View())
	party[1:].Steps(2)
}

func TestTheGameGoesOnWhenTheHostAndEncryptorLeavesForGood(t *testing.T) {
	party := open(t).Game(decrypt, 5)
	robin, rest := party[0], party[1:]
	sun := keywords(robin)
	robin.Do("leave")
	hushtest.Shows(t, robin.View(), "You have left")
	public(t, robin.View())
	hushtest.Equal(t, "the new host", rest.Who("end"), party[1])
	hushtest.Equal(t, "the new Encryptor", rest.Who("clues"), party[2])
	hushtest.Equal(t, "keywords", keywords(party[2]), sun)
	rest.Steps(7)
}

func TestTeammatesPassAnAbsentEncryptorsTurnOn(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 6)
	robin, jay := party[0], party[2]
	old := robin.Form("clues")
	hushtest.Equal(t, "passing while Robin is here", jay.Can("pass"), false)
	dies(site, party, robin)
	hushtest.Shows(t, party[1].View(), "Waiting for Robin")
	hushtest.Answers(t, party[1].Post(jay.Form("pass")), http.StatusConflict, "only by teammates")
	twice(t, party[1:], jay, "pass")
	hushtest.Equal(t, "the Encryptor", party[1:].Who("clues"), jay)
	hushtest.Answers(t, robin.Post(old, clues("xa", "xb", "xc")...), http.StatusConflict, "moved on")
	hushtest.Hides(t, robin.View(), "data-code")
	party.Steps(2)
}

func TestATeamBelowTwoSaysWhoItNeedsAndLetsALatecomerIn(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, jay := party[0], party[1], party[2]
	jay.Do("leave")
	for _, view := range []*page{robin.View(), wren.View(), jay.Get(jay.Room() + "/tv")} {
		hushtest.Shows(t, view, "Sun needs 1 more player")
	}
	hushtest.Equal(t, "clues while the game waits", robin.Can("clues"), false)

	finch := site.Phone("Finch").Join(robin.Code)
	hushtest.Shows(t, finch.View(), "already playing?")
	finch.Do("new")
	finch.Do("enter", "team", "1")
	public(t, finch.View())
	hushtest.Equal(t, "the other team is asked", wren.Can("approve"), false)
	robin.Do("deny")
	hushtest.Shows(t, finch.View(), "turned down")
	site.Advance(2*minute, robin, wren, party[3], finch)
	finch.Do("enter", "team", "1")
	hushtest.Shows(t, robin.View(), "Finch asks to join")
	robin.Do("approve")
	hushtest.Equal(t, "keywords", keywords(finch), keywords(robin))
	hushtest.Hides(t, wren.View(), "needs 1 more")
	append(party.Without(jay), finch).Steps(7)
}

func TestANewcomerTakesAnAbandonedKey(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, jay := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	party.Steps(2)
	abandoned := key(wren)
	wren.Do("leave")
	hushtest.Shows(t, robin.View(), "Wren has left")
	hushtest.Shows(t, jay.View(), "already playing?")
	jay.Do("join", "name", "Jay")
	public(t, jay.View())
	jay.Do("enter", "team", "2")
	robin.Do("approve")
	hushtest.Equal(t, "the key", key(jay), abandoned)
	hushtest.Party{robin, jay}.Finish()
	hushtest.Equal(t, "outcome", jay.View().State("outcome"), "won")
}

func TestALatecomerWatchesAndTakesASeatForTheNextGame(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	finch := site.Phone("Finch").Visit(party[0].Code)
	finch.Do("join", "name", "Finch")
	stream := listen(finch)
	party[0].Do("clues", clues("lantern", "xb", "xc")...)
	hushtest.Shows(t, stream.Next(), "lantern")
	hushtest.Shows(t, party[1].View(), "Watching: Finch")
	hushtest.Answers(t, finch.Post(party[1].Form("chat"), "text", "psst"), http.StatusForbidden, "watching")
	finch.Do("sit")
	public(t, finch.View())
	party[0].Do("end")
	party[0].Do("rematch")
	hushtest.Equal(t, "keywords", len(finch.View().Values("data-keyword")), 4)
}

func TestAnyoneCorrectsTheirName(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party[1].Do("rename", "name", "Jenny Wren")
	site.Restart()
	hushtest.Shows(t, party[0].View(), "Jenny Wren")
	answer := party[1].Try("rename", "name", "A name that goes on and on")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "at most 20")
	hushtest.Equal(t, "the name", typed(answer, "rename", "name"), "A name that goes on and on")
}
