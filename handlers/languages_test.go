package handlers_test

import (
	"net/http"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
)

func spoken(p *page) string { return p.Find("html").AttrOr("lang", "") }

func dealtFrom(t *testing.T, site *hushtest.Site, party hushtest.Party, language string) {
	t.Helper()
	party[0].Do("start")
	for _, word := range dealt(party) {
		hushtest.Equal(t, word+" is on the list for "+language, slices.Contains(site.Rooms.Library.Words(language), word), true)
	}
	party[0].Do("end")
	party[0].Do("lobby")
}

func TestEachPlayerGetsTheirBrowsersLanguageInPagesPushesAndRefusals(t *testing.T) {
	site := open(t)
	robin := site.Game(codes, 2)[0]
	prompts, refusals := map[string]bool{}, map[string]bool{}
	for accepts, want := range map[string]string{
		"de-AT,de;q=0.9,en;q=0.5": "de", "ko,fr-CA;q=0.8": "fr", "es-419": "es", "ko": "en", ";;q=": "en",
		"en-GB,de-DE;q=0.7,en-US;q=0.3": "en", "de-DE,de;q=0.9,xx-XX;q=0.8": "de", "fr;q=0.2, ES;q=0.5": "es", "de;q=0,*": "en",
	} {
		robin.Header.Set("Accept-Language", accepts)
		view := robin.View()
		hushtest.Equal(t, accepts, spoken(view), want)
		hushtest.Equal(t, "the pushed prompt", robin.Listen().Next().Find("#prompt").Text(), view.Find("#prompt").Text())
		prompts[view.Find("#prompt").Text()], refusals[robin.Try("clue", "word", "two words").Alert()] = true, true
	}
	hushtest.Equal(t, "different prompts", len(prompts), 4)
	hushtest.Equal(t, "different refusals", len(refusals), 4)
}

func TestAWordOfTheBoardIsRefusedAsItsListsLanguageComparesIt(t *testing.T) {
	site := open(t)
	for _, game := range []string{codes, "rival-agents"} {
		for language, refused := range map[string]bool{"pl": false, "es": true} {
			party := site.Lobby(game, 4)
			party[0].Do("options", "language", language)
			party[0].Do("words", "words", "Lód\n"+hushtest.WordList("Own", 24))
			party[0].Do("start")
			hushtest.Equal(t, game+" in "+language+" refuses lod", party.Who("clue").Try("clue", "word", "lod", "number", "1").Alert() != "", refused)
		}
	}
}

func TestAPlayerSwitchesLanguageAndComesBackToTheSamePage(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	robin := party[0]
	robin.Header.Set("Accept-Language", "de")
	for _, path := range []string{"/", robin.Room(), robin.Room() + "/tv", "/how/secret-codes?room=" + robin.Code} {
		hushtest.Equal(t, "the way back", robin.Post(robin.Get(path).Form("locale"), "locale", "fr").Header.Get("Location"), path)
		hushtest.Equal(t, path, spoken(robin.Get(path)), "fr")
	}
	hushtest.Equal(t, "Wren's language", spoken(party[1].View()), "en")
	hushtest.Answers(t, robin.Try("locale", "locale", "tlh"), http.StatusUnprocessableEntity, "")
	for _, back := range []string{"//elsewhere.example", `/\elsewhere.example`, "https://elsewhere.example/", ""} {
		hushtest.Equal(t, back, robin.Try("locale", "locale", "es", "back", back).Header.Get("Location"), "/")
	}
}

func TestTheRoomsWordsAreAChoiceApartFromAnyonesLanguage(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	robin.Header.Set("Accept-Language", "de")
	party := hushtest.Party{robin.Create(codes), site.Phone("Wren").Join(robin.Code)}
	dealtFrom(t, site, party, "de")

	party[1].Join(robin.Create(codes, "language", "fr").Code)
	hushtest.Accepted(t, robin.Try("locale", "locale", "en"))
	dealtFrom(t, site, party, "fr")
	robin.Do("options", "language", "es")
	dealtFrom(t, site, party, "es")
	hushtest.Equal(t, "the language of the pages", spoken(robin.View())+spoken(party[1].View()), "enen")
}
