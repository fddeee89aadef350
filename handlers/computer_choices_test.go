package handlers_test

import (
	"net/http"
	"testing"

	"hushword/handlers/hushtest"
)

// decodingBesideAComputer returns Robin, who has given clues, Wren, an opponent, and Jay, who must decode them with a computer.
func decodingBesideAComputer(site *hushtest.Site) hushtest.Party {
	party := site.Lobby(decrypt, 3)
	party[0].Do("bot", "team", "1")
	party[0].Do("bot", "team", "2")
	party[0].Do("start")
	party[0].Do("clues", clues("seldom", "vague", "eager")...)
	return party
}

func TestAComputersPicksWaitUntilThePersonHasPickedOrAsks(t *testing.T) {
	for name, release := range map[string]func(*hushtest.Site, *hushtest.Phone){
		"picked": func(_ *hushtest.Site, jay *hushtest.Phone) { draftDigits(jay, hushtest.Digits("123")...) },
		"asked, twice and before a restart": func(site *hushtest.Site, jay *hushtest.Phone) {
			form := jay.Form("ask-picks")
			jay.Post(form)
			hushtest.Equal(t, "the answer to a repeat", jay.Post(form).Status, http.StatusSeeOther)
			site.Restart()
		},
	} {
		t.Run(name, func(t *testing.T) {
			site := open(t)
			party := decodingBesideAComputer(site)
			jay := party[2]
			picks := func() int {
				site.Think(party...)
				return jay.View().Find(`.vote [class*="a-computer"]`).Length()
			}
			hushtest.Equal(t, "the Encryptor or an opponent may ask", party[0].Can("ask-picks") || party[1].Can("ask-picks"), false)
			party[0].Post(jay.Form("ask-picks"))
			party[1].Post(jay.Form("ask-picks"))
			draftDigits(jay, "digit1", "1")
			hushtest.Equal(t, "its picks while Jay is still thinking", picks(), 0)
			release(site, jay)
			hushtest.Equal(t, "its picks", picks(), 3)
			hushtest.Equal(t, "Jay may still ask", jay.Can("ask-picks"), false)
		})
	}
}

func draftDigits(p *hushtest.Phone, digits ...string) {
	form := p.Form("answer")
	form.Action = p.Room() + "/draft"
	p.Post(form, digits...)
}

func TestAComputerPointsOnlyWhenAskedAndMustBeAskedAgainAtTheNextClue(t *testing.T) {
	site := open(t)
	party := site.Lobby("rival-agents", 4)
	party[0].Do("bot", "team", "1")
	party[0].Do("bot", "team", "2")
	party[0].Do("start")
	for range 3 {
		var guesser *hushtest.Phone
		for _, p := range party {
			if p.Can("clue") {
				p.Do("clue", "word", "seldom", "number", "1")
				break
			}
		}
		for _, p := range party {
			if p.Can("guess") {
				guesser = p
			}
		}
		site.Think(party...)
		hushtest.Equal(t, "pointers before asking", guesser.View().Find(".pointers").Length(), 0)
		guesser.Do("ask-picks")
		site.Think(party...)
		hushtest.Equal(t, "pointers after asking", guesser.View().Find(".pointers").Length(), 1)
		for _, p := range party {
			if bystanders := p.View().Find(`[data-card][data-key="bystander"]:not([data-shown])`); bystanders.Length() > 0 {
				guesser.Do("guess", "card", bystanders.AttrOr("data-card", ""))
				break
			}
		}
	}
}

func TestPlayingAloneTakesAStrengthAndRemembersIt(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	strength := func() string {
		robin.Do("end")
		robin.Do("lobby")
		return robin.View().Find(`select[name="strength"] [selected], [name="strength"][checked]`).AttrOr("value", "")
	}
	robin.Enter(robin.Home().Form("alone"), "game", decrypt, "strength", "sharp")
	hushtest.Equal(t, "the chosen strength", strength(), "sharp")

	hushtest.Equal(t, "what the home page offers next", robin.Home().Find(`[name="strength"][checked]`).AttrOr("value", ""), "sharp")

	refused := robin.Post(robin.Home().Form("alone"), "game", decrypt, "strength", "mighty")
	hushtest.Equal(t, "the answer to an unknown strength", refused.Status, http.StatusUnprocessableEntity)
	robin.Enter(robin.Home().Form("alone"), "game", "rival-agents", "strength", "")
	hushtest.Equal(t, "the strength when none is posted", strength(), "sharp")
}
