package handlers_test

import (
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func reading(phone *hushtest.Phone, language string) *hushtest.Phone {
	phone.Header.Set("Accept-Language", language)
	return phone
}

func TestEachWayToPlayWithComputersSaysWhichWordsItWillUse(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party[0].Do("end")
	party[0].Do("share")
	shared := party[0].View().Find("[data-recap]").AttrOr("href", "")
	for language, notes := range map[string]bool{"pl": true, "de": false} {
		robin := reading(site.Phone("Robin"), language).Create(codes)
		for path, places := range map[string][]string{
			"/": {".alone ", ".daily-tile ", ".quiet + "}, "/daily": {`[data-action="daily"] `}, "/how/decrypt": {".learn + "}, shared: {"#play "},
			robin.Room(): {".learn + "},
		} {
			for _, place := range places {
				hushtest.Equal(t, language+": a note at "+path+" "+place, robin.Get(path).Find(place+"[data-other-words]").Text() != "", notes)
			}
		}
	}
}

func TestAReaderWhoseLanguageNoComputerKnowsPlaysItInEnglish(t *testing.T) {
	site := open(t)
	robin := reading(site.Phone("Robin"), "ja")
	hushtest.Equal(t, "the daily board's list", robin.Get("/daily").Find(`[name="language"] [selected]`).Text(), "English")
	for name, start := range map[string]func() *hushtest.Phone{
		"alone": func() *hushtest.Phone { return robin.Alone(codes) }, "lesson": func() *hushtest.Phone { return robin.Learn(codes) },
		"daily": func() *hushtest.Phone { return robin.Daily() },
	} {
		view := start().View()
		hushtest.Equal(t, name+": the page's language", spoken(view), "ja")
		hushtest.Equal(t, name+": cards marked as English", view.Find(`[data-card] [lang="en"]`).Length(), 25)
		hushtest.Equal(t, name+": an English card", slices.Contains(site.Rooms.Library.Words("en", "standard", "easy"), view.Values("data-word")[0]), true)
	}
}

func TestALobbySaysWhyItOffersNoComputerAndWhatToDo(t *testing.T) {
	robin := open(t).Phone("Robin").Create(codes, "language", "ru")
	said := robin.View().Find("#no-computer").Text()
	hushtest.Equal(t, "a computer is offered", robin.Can("bot"), false)
	hushtest.Equal(t, said, strings.Contains(said, "Русский") && strings.Contains(said, "English, Deutsch, Español, Français"), true)

	robin.Do("options", "language", "fr")
	hushtest.Equal(t, "what is said with French words", robin.View().Find("#no-computer").Text(), "")
	robin.Do("bot")
	robin.Do("options", "language", "ar")
	hushtest.Equal(t, "it can start, or says nothing", robin.Can("start") || robin.View().Find("#no-computer").Text() == "", false)
}
